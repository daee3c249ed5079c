import { describe, expect, it } from 'vitest';
import { colorAt, guessSheet, guessTransparentColor, type Pixels } from './guess-sheet.ts';

type Rgba = readonly [number, number, number, number];
const CLEAR: Rgba = [0, 0, 0, 0];
const MAGENTA: Rgba = [255, 0, 255, 255];

/** Five by four speckled tiles, each of its own colour, on a background. */
function sheetOf(size: number, margin: number, spacing: number, background: Rgba): Pixels {
  const side = (count: number) => 2 * margin + count * (size + spacing) - spacing;
  const [width, height] = [side(5), side(4)];
  const data = new Uint8ClampedArray(4 * width * height);
  const tileAt = (at: number, length: number) =>
    at < margin || at >= length - margin || (at - margin) % (size + spacing) >= size
      ? null
      : Math.floor((at - margin) / (size + spacing));
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [row, col] = [tileAt(y, height), tileAt(x, width)];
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
  ])('finds tiles of %i px with a margin of %i and a spacing of %i', (size, margin, spacing) => {
    for (const background of [CLEAR, MAGENTA]) {
      const sheet = { tileWidth: size, tileHeight: size, margin, spacing };
      expect(guessSheet(sheetOf(size, margin, spacing, background))).toEqual(sheet);
    }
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
