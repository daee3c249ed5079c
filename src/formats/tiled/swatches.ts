import { gridOf, type GridSpec } from '../../grid/grid.ts';
import { colorChannels } from '../../model/color.ts';
import { LIMITS } from '../../model/limits.ts';
import { Refusal } from '../../model/refusal.ts';
import type { Color } from '../../model/values.ts';
import { encodePng } from '../picture/png.ts';

/** Tiled's cells have no colour of their own, so each colour becomes a tile in the cell's shape. */
export function swatchSheet(colors: readonly Color[], spec: GridSpec) {
  const { cellWidth, cellHeight } = spec;
  const columns = Math.ceil(Math.sqrt(colors.length));
  const width = columns * cellWidth;
  const height = Math.ceil(colors.length / columns) * cellHeight;
  if (Math.max(width, height) > LIMITS.pictureSide) {
    throw new Refusal('The map has too many colours to make a sheet of tiles from them.');
  }
  const inside = cellPixels(spec);
  const data = new Uint8ClampedArray(width * height * 4);
  colors.forEach((color, at) => {
    const channels = colorChannels(color);
    const [left, top] = [(at % columns) * cellWidth, Math.floor(at / columns) * cellHeight];
    for (const { x, y } of inside) data.set(channels, ((top + y) * width + left + x) * 4);
  });
  return { png: encodePng({ width, height, data }), width, height, columns };
}

/** The pixels of a cell's box that are in the cell. Neighbours' pixels fit without gaps. */
function cellPixels(spec: GridSpec): { x: number; y: number }[] {
  const grid = gridOf(spec);
  const centre = grid.centre({ row: 0, col: 0 });
  const pixels: { x: number; y: number }[] = [];
  for (let y = 0; y < spec.cellHeight; y++) {
    for (let x = 0; x < spec.cellWidth; x++) {
      const { row, col } = grid.cellAt({
        x: centre.x + (x + 0.5 - spec.cellWidth / 2) / grid.unit,
        y: centre.y + (y + 0.5 - spec.cellHeight / 2) / grid.unit,
      });
      if (row === 0 && col === 0) pixels.push({ x, y });
    }
  }
  return pixels;
}
