import type { Box, Cell } from '../../../grid/cell.ts';
import { shapeOf, type Grid } from '../../../grid/grid.ts';
import { tileRect } from '../../../model/pictures.ts';
import type { Picture } from '../../../model/records.ts';
import { SLOT_STEPS } from '../../../model/terrain/labels.ts';
import { HEX_LAYOUTS, LAYOUTS, type Layout } from '../../../model/terrain/layouts.ts';
import { quartersOf } from '../../../model/terrain/quarters.ts';
import { bitmaps, createContext } from '../../../ui/stage/browser-bitmaps.ts';

/** A way to read a block of a sheet. */
export interface BlockLayout {
  readonly title: string;
  readonly height: number;
  readonly width: number;
  readonly layout: Layout;
  /** Whether its tiles have to be put together from quarters first, in a sheet of their own. */
  readonly isQuartered?: boolean;
}

const BLOCK_LAYOUTS: readonly BlockLayout[] = [
  ...Object.values({ ...LAYOUTS, ...HEX_LAYOUTS }).map((layout) => ({
    title: layout.title,
    height: layout.masks.length,
    width: layout.masks[0]!.length,
    layout,
  })),
  { title: 'RPG Maker A2', height: 3, width: 2, layout: LAYOUTS.blobInOrder, isQuartered: true },
];

export const blockLayouts = (grid: Grid): BlockLayout[] =>
  BLOCK_LAYOUTS.filter(({ layout }) => !layout.hexes || layout.hexes === shapeOf(grid));

/** Each tile of a block is shrunk to this many pixels a side, to compare its rim with a layout. */
const SAMPLES = 7;
/** Colours that differ by less than this, out of 255, say little about a layout. */
const GRAIN = 8;

function shrunk(picture: Picture, block: Box): ImageData {
  const context = createContext(block.width * SAMPLES, block.height * SAMPLES);
  const image = bitmaps.get(picture);
  context.imageSmoothingQuality = 'high';
  for (let row = 0; row < block.height; row++) {
    for (let col = 0; col < block.width; col++) {
      const { x, y, width, height } = tileRect(picture, {
        row: block.row + row,
        col: block.col + col,
      });
      const place = [col * SAMPLES, row * SAMPLES, SAMPLES, SAMPLES] as const;
      if (image) context.drawImage(image, x, y, width, height, ...place);
    }
  }
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}

/** Opaque tiles show the ground that their terrain lies on. */
export function isOpaque(picture: Picture, block: Box): boolean {
  return shrunk(picture, block).data.every((value, at) => at % 4 < 3 || value > 127);
}

function spread(colors: readonly ArrayLike<number>[]): number {
  return [0, 1, 2, 3].reduce((sum, channel) => {
    const mean = colors.reduce((total, color) => total + color[channel]!, 0) / colors.length;
    return colors.reduce((total, color) => total + (color[channel]! - mean) ** 2, sum);
  }, 0);
}

/** Near 0 if the slots that a layout fills look alike and so do the others, and 1 if it tells nothing. */
function misfit({ data, width }: ImageData, { kind, masks }: Layout): number {
  const colors: [Uint8ClampedArray[], Uint8ClampedArray[]] = [[], []];
  const middle = SAMPLES >> 1;
  masks.forEach((row, down) =>
    row.forEach((mask, across) => {
      SLOT_STEPS.forEach((step, slot) => {
        const isBetween = kind === 'corner' && slot % 2 === 0;
        if (mask === null || isBetween) return;
        const y = down * SAMPLES + middle * (1 + step.row);
        const at = 4 * (y * width + across * SAMPLES + middle * (1 + step.col));
        colors[(mask >> slot) & 1]!.push(data.subarray(at, at + 4));
      });
    }),
  );
  const all = colors.flat();
  const grain = all.length * GRAIN ** 2;
  return (spread(colors[0]) + spread(colors[1]) + grain) / (spread(all) + grain);
}

/** Of the layouts that have a block's size, the one that its pixels agree with best. */
export function guessLayout(picture: Picture, block: Box, grid: Grid): BlockLayout | undefined {
  const sized = blockLayouts(grid).filter(
    (it) => it.height === block.height && it.width === block.width,
  );
  if (sized.length < 2) return sized[0];
  const pixels = shrunk(picture, block);
  return sized.toSorted((a, b) => misfit(pixels, a.layout) - misfit(pixels, b.layout))[0];
}

/** A new sheet of whole tiles, put together from the quarters of an A2 block. */
export function joinQuarters(picture: Picture, corner: Cell, { masks }: Layout): Picture {
  const { tileWidth, tileHeight } = picture.sheet!;
  const [width, height] = [masks[0]!.length * tileWidth, masks.length * tileHeight];
  const context = createContext(width, height);
  const image = bitmaps.get(picture);
  const [left, top] = [tileWidth >> 1, tileHeight >> 1];
  masks.forEach((row, down) =>
    row.forEach((mask, across) => {
      if (mask === null || !image) return;
      for (const { from, to } of quartersOf(mask)) {
        const tile = { row: corner.row + (from.y >> 1), col: corner.col + (from.x >> 1) };
        const source = tileRect(picture, tile);
        const [x, y] = [to.x * left, to.y * top];
        const size = [to.x ? tileWidth - left : left, to.y ? tileHeight - top : top] as const;
        const place = [across * tileWidth + x, down * tileHeight + y] as const;
        context.drawImage(image, source.x + x, source.y + y, ...size, ...place, ...size);
      }
    }),
  );
  return {
    fileName: 'terrain.png',
    mediaType: 'image/png',
    data: context.canvas.toDataURL().split(',')[1]!,
    width,
    height,
    sheet: { tileWidth, tileHeight, margin: 0, spacing: 0 },
    transparentColor: null,
    properties: [],
  };
}
