import { colorFrom } from '../../../model/color.ts';
import type { Picture } from '../../../model/records.ts';
import type { Color } from '../../../model/values.ts';

export type Sheet = NonNullable<Picture['sheet']>;

/** Red, green, blue and alpha, row by row, as a canvas gives them. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
}

const USUAL_SIZES = [8, 12, 16, 18, 20, 24, 32, 40, 48, 64, 70, 96, 128, 256];
const GAPS = [0, 1, 2, 3, 4];
/** Looking through more would hold up the dialog. */
const MAX_PIXELS = 2048 * 2048;
const LEAST_CONTRAST = 1.2;
/** With fewer, one strong line across the picture would pass for a seam. */
const FEWEST_TILES = 6;

function squareTiles(size: number, margin: number, spacing: number): Sheet {
  return { tileWidth: size, tileHeight: size, margin, spacing };
}

/** What each column, or each row, of a picture is like. */
interface Lines {
  /** How far its colours are from those of the line before it. */
  readonly change: Float64Array;
  /** How far its colours are from each other: zero in a gutter. */
  readonly detail: Float64Array;
}

function linesOf({ width, height, data }: Pixels): [Lines, Lines] {
  const distance = (a: number, b: number) => {
    const [alpha, otherAlpha] = [data[a + 3]!, data[b + 3]!];
    let sum = Math.abs(alpha - otherAlpha);
    if (alpha === 0 || otherAlpha === 0) return sum;
    for (let at = 0; at < 3; at++) sum += Math.abs(data[a + at]! - data[b + at]!);
    return sum;
  };
  const blank = (count: number) => ({
    change: new Float64Array(count),
    detail: new Float64Array(count),
  });
  const [columns, rows] = [blank(width), blank(height)];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const at = 4 * (y * width + x);
      const across = x > 0 ? distance(at, at - 4) : 0;
      const down = y > 0 ? distance(at, at - 4 * width) : 0;
      columns.change[x]! += across / height;
      columns.detail[x]! += down;
      rows.change[y]! += down / width;
      rows.detail[y]! += across;
    }
  }
  return [columns, rows];
}

/** How many tiles lie along a side, if they and their gutters fill it and the gutters are blank. */
function tilesAlong({ detail }: Lines, { tileWidth: size, margin, spacing }: Sheet): number {
  const pitch = size + spacing;
  const count = Math.floor((detail.length - margin + spacing) / pitch);
  const rest = detail.length - margin + spacing - count * pitch;
  const isGutter = (at: number) => at < margin || (at - margin) % pitch >= size;
  const fits = [0, margin, spacing].includes(rest);
  return fits && detail.every((amount, at) => amount === 0 || !isGutter(at)) ? count : 0;
}

const mean = (values: readonly number[]) =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** How much more the colour changes across the seams of a size than halfway between them. */
function seamContrast(axes: readonly Lines[], size: number): number {
  const changeAt = (phase: number) =>
    mean(axes.flatMap(({ change }) => [...change].filter((_, at) => at && at % size === phase)));
  const inside = mean([changeAt(size / 2), changeAt(size >> 2), changeAt(size - (size >> 2))]);
  return changeAt(0) / (inside + 1);
}

/** The slicing that a picture's gutters or seams suggest, or else a usual one to start from. */
export function guessSheet(pixels: Pixels): Sheet {
  const usual = squareTiles([32, 16, 24, 8].find((size) => pixels.width % size === 0) ?? 32, 0, 0);
  if (pixels.width * pixels.height > MAX_PIXELS) return usual;
  const axes = linesOf(pixels);
  const fitting = USUAL_SIZES.flatMap((size) =>
    GAPS.flatMap((spacing) => GAPS.map((margin) => squareTiles(size, margin, spacing))),
  ).filter((sheet) => tilesAlong(axes[0], sheet) * tilesAlong(axes[1], sheet) >= FEWEST_TILES);
  const gapless = fitting.filter(({ margin, spacing }) => margin + spacing === 0);
  const spaced = fitting.find(({ spacing }) => spacing > 0);
  if (spaced) {
    // Blank edges round each sprite belong to its tile, where that makes a usual size.
    const pitch = spaced.tileWidth + spaced.spacing;
    return gapless.find(({ tileWidth }) => tileWidth === pitch) ?? spaced;
  }
  // Smaller and larger periods are more often the art's own than the sheet's.
  const likely = gapless.filter(({ tileWidth }) => tileWidth >= 16 && tileWidth <= 64);
  const contrasts = likely.map(({ tileWidth }) => seamContrast(axes, tileWidth));
  const clearest = Math.max(LEAST_CONTRAST, ...contrasts);
  return likely[contrasts.indexOf(clearest)] ?? usual;
}

/** Sheets without alpha have pure magenta for their background, which no art has much of. */
export function guessTransparentColor({ data }: Pixels): Color | null {
  let magenta = 0;
  for (let at = 0; at < data.length; at += 4) {
    const isMagenta = data[at] === 255 && data[at + 1] === 0 && data[at + 2] === 255;
    if (isMagenta && data[at + 3] === 255) magenta++;
  }
  return magenta > data.length / 4 / 50 ? '#ff00ff' : null;
}

/** Null where the picture is clear already. */
export function colorAt({ width, data }: Pixels, x: number, y: number): Color | null {
  const [red, green, blue, alpha] = data.subarray(4 * (y * width + x));
  return alpha ? colorFrom(red!, green!, blue!, 255) : null;
}
