import { describe, expect, it } from 'vitest';
import { cases, pixelsOf } from '../../../formats/fixtures/files.ts';
import { colorAt, guessSheet, guessTransparentColor } from './guess-sheet.ts';
import type { Pixels } from './sheet-lines.ts';

type Rgba = readonly [number, number, number, number];
const CLEAR: Rgba = [0, 0, 0, 0];
const MAGENTA: Rgba = [255, 0, 255, 255];

/** Five by four speckled tiles, each of its own colour, on a background. */
function sheetOf(
  size: number,
  margin: number,
  spacing: number,
  background: Rgba,
  tall = size,
): Pixels {
  const side = (count: number, tile: number) => 2 * margin + count * (tile + spacing) - spacing;
  const [width, height] = [side(5, size), side(4, tall)];
  const data = new Uint8ClampedArray(4 * width * height);
  const tileAt = (at: number, length: number, tile: number) =>
    at < margin || at >= length - margin || (at - margin) % (tile + spacing) >= tile
      ? null
      : Math.floor((at - margin) / (tile + spacing));
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [row, col] = [tileAt(y, height, tall), tileAt(x, width, size)];
      const isGutter = row === null || col === null;
      const color = isGutter ? background : [60 * row, 50 * col, (7 * x + 13 * y) % 20, 255];
      data.set(color, 4 * (y * width + x));
    }
  }
  return { width, height, data };
}

describe('guessing how a sheet is sliced', () => {
  it.each([
    [32, 1, 1],
    [16, 0, 1],
    [8, 1, 2],
    [70, 0, 2],
    [16, 0, 0],
    [24, 0, 0],
    [32, 0, 0],
    [48, 0, 0],
    [64, 0, 0],
    [70, 0, 0],
    [128, 0, 0],
    [21, 2, 2],
    [32, 4, 8],
  ])('finds tiles of %i px with a margin of %i and a spacing of %i', (size, margin, spacing) => {
    for (const background of [CLEAR, MAGENTA]) {
      const sheet = { tileWidth: size, tileHeight: size, margin, spacing };
      expect(guessSheet(sheetOf(size, margin, spacing, background))).toEqual(sheet);
    }
  });

  it.each([
    [16, 32, 0],
    [32, 48, 0],
    [64, 32, 0],
    [16, 24, 1],
  ])('finds tiles of %i by %i px with a spacing of %i', (tileWidth, tileHeight, spacing) => {
    const pixels = sheetOf(tileWidth, 0, spacing, CLEAR, tileHeight);
    expect(guessSheet(pixels)).toEqual({ tileWidth, tileHeight, margin: 0, spacing });
  });

  it('finds tiles whose edges were extruded into their gutters', async () => {
    const pixels = await pixelsOf(cases('extruded-sheet.png')['extruded-sheet.png']);
    expect(guessSheet(pixels)).toEqual({ tileWidth: 16, tileHeight: 16, margin: 1, spacing: 2 });
  });

  it('takes the blank edge round each sprite for part of its tile', () => {
    expect(guessSheet(sheetOf(12, 2, 4, CLEAR))).toMatchObject({ tileWidth: 16, spacing: 0 });
  });

  it('clears a magenta background and no other', () => {
    expect(guessTransparentColor(sheetOf(16, 1, 1, MAGENTA))).toBe('#ff00ff');
    expect(guessTransparentColor(sheetOf(16, 1, 1, [0, 0, 0, 255]))).toBeNull();
  });

  it('reads the colour of a pixel, and none where it is clear', () => {
    expect(colorAt(sheetOf(16, 1, 1, MAGENTA), 0, 5)).toBe('#ff00ff');
    expect(colorAt(sheetOf(16, 1, 1, CLEAR), 0, 5)).toBeNull();
  });
});
