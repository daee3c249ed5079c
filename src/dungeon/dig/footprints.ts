import { middleCell, type Box, type Cell } from '../../grid/cell.ts';
import type { Grid } from '../../grid/grid.ts';
import { countCells, patternFromBits, patternHas, type Pattern } from '../../grid/pattern.ts';
import {
  NOWHERE,
  placePattern,
  regionCells,
  regionHas,
  subtract,
  type Region,
} from '../../grid/region.ts';
import { ellipseRegion, floodRegion } from '../../grid/shapes.ts';
import type { Random } from '../../model/random.ts';
import type { DungeonSettings, ShapeName } from '../settings.ts';

/** A room's shape and size, before it has a place. */
export interface Footprint {
  readonly height: number;
  readonly width: number;
  /** Whether it fills its box, so that a neighbour can share a whole wall. */
  readonly isPlain: boolean;
  /** On hexes, keeps its form only at an even row and column. */
  readonly isStaggered?: boolean;
  /** Which cells it covers when it stands in a box of its size. */
  within(box: Box): (row: number, col: number) => boolean;
}

/** Draws a room's footprint. `snap` may move a side's length to one that suits the style. */
export type FootprintSource = (random: Random, snap?: (size: number) => number) => Footprint;

const always = () => true;
const everywhere = () => always;

export function rectangle(height: number, width: number): Footprint {
  return { height, width, isPlain: true, within: everywhere };
}

type Shaper = (height: number, width: number, random: Random, grid: Grid) => Footprint;

/** By diameter. On squares a circle has the same cells wherever it stands. */
const circles: Pattern[] = [];

/** The cells of a round room in a square box. */
export function circleRegion(grid: Grid, box: Box): Region {
  if (grid.kind === 'hex') return ellipseRegion(grid, box);
  return placePattern((circles[box.width] ??= ellipseRegion(grid, box)), box);
}

const round: Shaper = (height, width, _random, grid) => {
  const size = Math.min(height, width);
  const within = (box: Box) => {
    if (grid.kind === 'hex' && size % 2 === 1) {
      const middle = middleCell(box);
      return (row: number, col: number) => grid.distance(middle, { row, col }) <= size >> 1;
    }
    const ellipse = circleRegion(grid, box);
    return (row: number, col: number) => regionHas(ellipse, row, col);
  };
  return { height: size, width: size, isPlain: false, within };
};

const cross: Shaper = (height, width) => {
  const cutRows = Math.max(1, Math.floor((height + 1) / 4));
  const cutCols = Math.max(1, Math.floor((width + 1) / 4));
  const inMiddle = (at: number, size: number, cut: number) => at >= cut && at < size - cut;
  const within = (box: Box) => (row: number, col: number) =>
    inMiddle(row - box.row, height, cutRows) || inMiddle(col - box.col, width, cutCols);
  return { height, width, isPlain: false, within };
};

const ell: Shaper = (height, width, random) => {
  const [top, left] = [random.chance(0.5), random.chance(0.5)];
  const inCut = (at: number, size: number, atStart: boolean) =>
    (atStart ? at : size - 1 - at) < (size - 1) >> 1;
  const within = (box: Box) => (row: number, col: number) =>
    !inCut(row - box.row, height, top) || !inCut(col - box.col, width, left);
  return { height, width, isPlain: false, within };
};

const SHAPERS: Record<ShapeName, Shaper> = { rectangle, round, cross, ell };

/** Below this, a shape cannot be told from a rectangle with a bite out of it. */
const SMALLEST_SHAPED = 5;
/** Plain rooms are this many times as common as each other shape. */
const RECTANGLE_WEIGHT = 5;

/** Small rooms are the more common, as in anything built. */
function drawSize(random: Random, min: number, max: number): number {
  const even = random.fraction();
  return min + Math.floor(even * (0.55 + 0.45 * even) * (max - min + 1));
}

const unchanged = (size: number) => size;

export function footprintSource(settings: DungeonSettings, grid: Grid): FootprintSource {
  const { minRoomSize, maxRoomSize, shapes, patterns } = settings;
  const allowsPlain = shapes.includes('rectangle');
  const sized = (name: ShapeName): FootprintSource => {
    const isShaped = name !== 'rectangle';
    const least = isShaped
      ? Math.max(minRoomSize, Math.min(SMALLEST_SHAPED, maxRoomSize))
      : minRoomSize;
    const isTooSmall = least < (allowsPlain ? SMALLEST_SHAPED : 3);
    const shape = SHAPERS[isTooSmall ? 'rectangle' : name];
    return (random, snap = unchanged) => {
      const height = drawSize(random, least, maxRoomSize);
      // No room is more than twice as long as it is wide.
      const width =
        name === 'round'
          ? height
          : drawSize(random, Math.max(least, (height + 1) >> 1), Math.min(maxRoomSize, 2 * height));
      return shape(snap(height), snap(width), random, grid);
    };
  };
  const weight = (name: ShapeName) => (name === 'rectangle' ? RECTANGLE_WEIGHT : 1);
  const sources = [
    ...shapes.flatMap((name) => Array.from({ length: weight(name) }, () => sized(name))),
    ...patterns
      .map((text) => patternFootprint(text, grid))
      .flatMap((footprint) => [() => footprint, () => footprint]),
  ];
  return (random, snap) => random.pick(sources)(random, snap);
}

/** A room is one floor, so of a Pattern in several pieces only the largest is used. */
function patternFootprint(text: string, grid: Grid): Footprint {
  const pattern = patternFromBits(text.split('/'));
  const whole = placePattern(pattern, { row: 0, col: 0 });
  const flood = (start: Cell) =>
    floodRegion(grid, whole, start, (_row, _col, _side, row, col) => patternHas(pattern, row, col));
  let largest: Region = NOWHERE;
  for (let rest = whole; countCells(rest) > countCells(largest);) {
    const piece = flood(regionCells(rest)[0]!);
    if (countCells(piece) > countCells(largest)) largest = piece;
    rest = subtract(rest, piece);
  }
  return {
    height: pattern.height,
    width: pattern.width,
    isPlain: false,
    isStaggered: grid.kind === 'hex',
    within: (box) => (row, col) => regionHas(largest, row - box.row, col - box.col),
  };
}
