import { colorFrom } from '../../../model/color.ts';
import type { Picture } from '../../../model/records.ts';
import type { Color } from '../../../model/values.ts';
import { linesOf, type Lines, type Pixels } from './sheet-lines.ts';

export type Sheet = NonNullable<Picture['sheet']>;

/** The most common first. */
const USUAL_SIZES = [16, 32, 64, 48, 24, 128, 70, 8, 96, 256, 20, 18, 12, 40];
const ALL_SIZES = Array.from({ length: 249 }, (_, at) => at + 8);
const GAPS = [0, 1, 2, 3, 4, 5, 6, 8, 10];
/** With fewer, one strong line across the picture would pass for a seam. */
const FEWEST_TILES = 6;
const LONGEST_OBLONG = 2;
/** Sprites stand apart where art crosses the seams this much less than it crosses other lines. */
const MAX_JOINS = 0.2;
/** Below this, seams are no clearer than the art's own lines. */
const LEAST_EVIDENCE = 0.5;
/** Tiles are taken for oblong only if that explains the seams this many times better. */
const OBLONG_DOUBT = 1.12;
/** The same for very small and very large tiles, whose period is more often the art's own. */
const RARE_DOUBT = 1.2;
/** One very strong line, such as the border of a terrain's block, counts for no more than this. */
const MAX_JUMP = 3;

/** One way to cut a picture's width or its height. */
interface Cut {
  readonly size: number;
  readonly margin: number;
  readonly spacing: number;
}
type Axes = readonly [across: Lines, down: Lines];
type Test = (lines: Lines, cut: Cut) => boolean;

const NO_GAPS = { margin: 0, spacing: 0 };
const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);
const mean = (values: readonly number[]) => sum(values) / Math.max(1, values.length);
const rarity = (size: number) => (USUAL_SIZES.includes(size) ? USUAL_SIZES.indexOf(size) : 99);
const rarityOf = ({ tileWidth, tileHeight }: Sheet) => rarity(tileWidth) + rarity(tileHeight);
const pitchOf = ({ tileWidth, tileHeight, spacing }: Sheet) => tileWidth + tileHeight + 2 * spacing;
const phaseOf = ({ size, margin, spacing }: Cut, at: number) =>
  (at - margin + size + spacing) % (size + spacing);

/** How many tiles lie along a side, or none if they and their gutters do not fill it. */
function tilesAlong({ change: { length } }: Lines, { size, margin, spacing }: Cut): number {
  const count = Math.floor((length - margin + spacing) / (size + spacing));
  const rest = length - margin + spacing - count * (size + spacing);
  return [0, margin, spacing || 1].includes(rest) ? count : 0;
}

/** Every slicing that fills the picture, and whose two sides both pass a test. */
function sheetsWhere(axes: Axes, sizes: readonly number[], gaps: Omit<Cut, 'size'>, holds: Test) {
  const [across, down] = axes.map((lines) =>
    sizes
      .map((size) => ({ size, count: tilesAlong(lines, { size, ...gaps }) }))
      .filter(({ size, count }) => count > 0 && holds(lines, { size, ...gaps })),
  );
  return across!.flatMap((x) =>
    down!
      .filter((y) => x.count * y.count >= FEWEST_TILES)
      .filter((y) => Math.max(x.size / y.size, y.size / x.size) <= LONGEST_OBLONG)
      .filter((y) => x.size === y.size || Math.min(x.count, y.count) > 1)
      .map((y): Sheet => ({ tileWidth: x.size, tileHeight: y.size, ...gaps })),
  );
}

const hasBlankGutters: Test = ({ detail }, cut) =>
  detail.every((amount, at) => amount === 0 || (at >= cut.margin && phaseOf(cut, at) < cut.size));

/** Game engines want each tile's edge repeated outwards, so such a gutter changes only at its middle. */
const hasExtrudedEdges: Test = ({ change }, cut) => {
  const { size, margin, spacing } = cut;
  const isSeam = (at: number) => phaseOf(cut, at) === size + margin;
  const repeats = (at: number) =>
    !isSeam(at) && (phaseOf(cut, at) >= size || phaseOf(cut, at) === 0);
  return (
    spacing === 2 * margin &&
    // Enlarged pixel art repeats its lines too.
    rarity(size) < rarity(size + spacing) &&
    change.every((amount, at) => amount === 0 || !repeats(at)) &&
    change.some((amount, at) => amount > 0 && isSeam(at))
  );
};

const seamsOf = (values: Float64Array, size: number) =>
  Array.from({ length: Math.floor(values.length / size) - 1 }, (_, at) => (at + 1) * size);

const hasSpritesApart: Test = ({ joins }, { size }) =>
  mean(seamsOf(joins, size).map((at) => joins[at]!)) < MAX_JOINS * mean([...joins]);

/** The slicing that blank gutters, extruded edges or the clear space round sprites show. */
function partedSheet(axes: Axes): Sheet | undefined {
  const hasGutters: Test = (lines, cut) =>
    hasBlankGutters(lines, cut) || hasExtrudedEdges(lines, cut);
  const sheets = [
    ...sheetsWhere(axes, USUAL_SIZES, NO_GAPS, hasSpritesApart),
    ...GAPS.slice(1).flatMap((spacing) =>
      GAPS.flatMap((margin) => sheetsWhere(axes, ALL_SIZES, { margin, spacing }, hasGutters)),
    ),
  ];
  // Every other gutter makes a slicing too, and blank edges of tiles can pass for a wider gutter.
  const closest = sheets.reduce((least, sheet) => Math.min(least, pitchOf(sheet)), Infinity);
  return sheets
    .filter((sheet) => pitchOf(sheet) < 1.2 * closest)
    .toSorted((a, b) => rarityOf(a) - rarityOf(b) || b.spacing - a.spacing)[0];
}

/**
 * How surely the colours jump at the seams of a size. It grows with the root of their number, so
 * that it falls both for twice the true size and for half of it.
 */
function seamEvidence({ change }: Lines, size: number): number {
  const usual = mean([...change]);
  const jumps = seamsOf(change, size).map((at) => {
    const beside = mean([-2, -1, 1, 2].map((step) => change[at + step] ?? 0));
    return Math.min(MAX_JUMP, (change[at]! - beside) / (usual + beside + 1));
  });
  return sum(jumps) / Math.sqrt(jumps.length || 1);
}

function seamedSheet(axes: Axes): Sheet | undefined {
  const sheets = sheetsWhere(axes, USUAL_SIZES, NO_GAPS, () => true);
  const scores = sheets.map(({ tileWidth, tileHeight }) => {
    const evidence = mean([seamEvidence(axes[0], tileWidth), seamEvidence(axes[1], tileHeight)]);
    const isRare = Math.min(tileWidth, tileHeight) < 16 || Math.max(tileWidth, tileHeight) > 70;
    return evidence / (tileWidth === tileHeight ? 1 : OBLONG_DOUBT) / (isRare ? RARE_DOUBT : 1);
  });
  return sheets[scores.indexOf(Math.max(LEAST_EVIDENCE, ...scores))];
}

function usualSheet({ width, height }: Pixels): Sheet {
  const sizes = [32, 16, 70, 24, 18, 8];
  const fitsAcross = sizes.filter((size) => width % size === 0);
  const size = fitsAcross.find((each) => height % each === 0) ?? fitsAcross[0] ?? 32;
  return { tileWidth: size, tileHeight: size, ...NO_GAPS };
}

/** The slicing that a picture's gutters or seams suggest, or else a usual one to start from. */
export function guessSheet(pixels: Pixels): Sheet {
  const axes = linesOf(pixels);
  return partedSheet(axes) ?? seamedSheet(axes) ?? usualSheet(pixels);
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
