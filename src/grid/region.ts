import { boxesOverlap, encloseBoxes, intersectBoxes, type Box, type Cell } from './cell.ts';
import { fullPattern, patternHas, patternWhere, type Pattern } from './pattern.ts';
import { boundsUpTo, combineRuns, NO_RUNS, runsFromColumns, shiftRuns, type Runs } from './runs.ts';

/** A Pattern with a place: a set of cells. The functions here return it trimmed to its ones. */
export interface Region extends Pattern, Box {}

export const NOWHERE: Region = { row: 0, col: 0, height: 0, width: 0, rows: [] };

export function placePattern({ height, width, rows }: Pattern, { row, col }: Cell): Region {
  return { row, col, height, width, rows };
}

export function boxRegion(box: Box): Region {
  return placePattern(fullPattern(box.height, box.width), box);
}

export function cellRegion({ row, col }: Cell): Region {
  return boxRegion({ row, col, height: 1, width: 1 });
}

export function regionWhere(box: Box, isSet: (row: number, col: number) => boolean): Region {
  const pattern = patternWhere(box.height, box.width, (row, col) =>
    isSet(box.row + row, box.col + col),
  );
  return trimRegion(placePattern(pattern, box));
}

export function regionFromCells(cells: readonly Cell[]): Region {
  if (cells.length === 0) return NOWHERE;
  let top = Infinity;
  let left = Infinity;
  let bottom = -Infinity;
  let right = -Infinity;
  for (const { row, col } of cells) {
    top = Math.min(top, row);
    bottom = Math.max(bottom, row);
    left = Math.min(left, col);
    right = Math.max(right, col);
  }
  const columns = Array.from({ length: bottom - top + 1 }, (): number[] => []);
  for (const { row, col } of cells) columns[row - top]!.push(col - left);
  const rows = columns.map((list) => runsFromColumns(list.toSorted((a, b) => a - b)));
  return { row: top, col: left, height: rows.length, width: right - left + 1, rows };
}

export function isEmptyRegion(region: Region): boolean {
  return region.rows.every((runs) => runs.length === 0);
}

export function regionHas(region: Region, row: number, col: number): boolean {
  return patternHas(region, row - region.row, col - region.col);
}

/** Visits each run of cells inside `within`, top to bottom. `end` is one past the last column. */
export function forEachRun(
  region: Region,
  visit: (row: number, start: number, end: number) => void,
  within: Box = region,
): void {
  const box = intersectBoxes(region, within);
  const right = box.col + box.width;
  for (let row = box.row; row < box.row + box.height; row++) {
    const runs = region.rows[row - region.row]!;
    const first = boundsUpTo(runs, box.col - region.col) & ~1;
    for (let at = first; at < runs.length && runs[at]! + region.col < right; at += 2) {
      const start = Math.max(runs[at]! + region.col, box.col);
      const end = Math.min(runs[at + 1]! + region.col, right);
      if (start < end) visit(row, start, end);
    }
  }
}

export function regionTouchesBox(region: Region, box: Box): boolean {
  const bottom = Math.min(region.height, box.row + box.height - region.row);
  for (let row = Math.max(0, box.row - region.row); row < bottom; row++) {
    const runs = region.rows[row]!;
    const next = boundsUpTo(runs, box.col - region.col);
    if (next & 1 || (runs[next] ?? Infinity) < box.col + box.width - region.col) return true;
  }
  return false;
}

export function regionCells(region: Region, within: Box = region): Cell[] {
  const cells: Cell[] = [];
  const collect = (row: number, start: number, end: number) => {
    for (let col = start; col < end; col++) cells.push({ row, col });
  };
  forEachRun(region, collect, within);
  return cells;
}

export function trimRegion(region: Region): Region {
  const first = region.rows.findIndex((runs) => runs.length > 0);
  if (first < 0) return NOWHERE;
  const last = region.rows.findLastIndex((runs) => runs.length > 0);
  let left = Infinity;
  let right = 0;
  for (const runs of region.rows) {
    if (runs.length === 0) continue;
    left = Math.min(left, runs[0]!);
    right = Math.max(right, runs[runs.length - 1]!);
  }
  const height = last - first + 1;
  if (height === region.height && right - left === region.width) return region;
  return {
    row: region.row + first,
    col: region.col + left,
    height,
    width: right - left,
    rows: region.rows.slice(first, last + 1).map((runs) => shiftRuns(runs, -left)),
  };
}

function runsAt(region: Region, row: number, origin: number): Runs {
  return shiftRuns(region.rows[row - region.row] ?? NO_RUNS, region.col - origin);
}

/** Rows that `b` does not change are shared with `a`, and `a` itself returns if none changes. */
function combine(
  a: Region,
  b: Region,
  box: Box,
  keep: (inA: boolean, inB: boolean) => boolean,
): Region {
  const rows: Runs[] = [];
  let unchanged = box.row === a.row && box.col === a.col && box.height === a.height;
  for (let row = box.row; row < box.row + box.height; row++) {
    const runs = combineRuns(runsAt(a, row, box.col), runsAt(b, row, box.col), keep);
    unchanged &&= runs === a.rows[row - a.row];
    rows.push(runs);
  }
  if (unchanged) return a;
  return trimRegion({ row: box.row, col: box.col, height: box.height, width: box.width, rows });
}

export function unite(a: Region, b: Region): Region {
  if (a.height === 0) return b;
  if (b.height === 0) return a;
  return combine(a, b, encloseBoxes(a, b), (inA, inB) => inA || inB);
}

/** Unites by halves, which spares rewriting one large region for each small one. */
export function uniteAll(regions: readonly Region[]): Region {
  if (regions.length < 2) return regions[0] ?? NOWHERE;
  const half = regions.length >> 1;
  return unite(uniteAll(regions.slice(0, half)), uniteAll(regions.slice(half)));
}

export function subtract(a: Region, b: Region): Region {
  return regionsOverlap(a, b) ? combine(a, b, a, (inA, inB) => inA && !inB) : a;
}

export function intersect(a: Region, b: Region): Region {
  if (!boxesOverlap(a, b)) return NOWHERE;
  return combine(a, b, intersectBoxes(a, b), (inA, inB) => inA && inB);
}

export function clipRegion(region: Region, box: Box): Region {
  const inside = intersectBoxes(region, box);
  if (inside.height === region.height && inside.width === region.width) return region;
  return intersect(region, boxRegion(inside));
}

export function regionsOverlap(a: Region, b: Region): boolean {
  if (!boxesOverlap(a, b) || !regionTouchesBox(a, b)) return false;
  const box = intersectBoxes(a, b);
  for (let row = box.row; row < box.row + box.height; row++) {
    const runs = a.rows[row - a.row]!;
    if (runs.length === 0) continue;
    if (combineRuns(runs, runsAt(b, row, a.col), (inA, inB) => inA && inB).length > 0) return true;
  }
  return false;
}
