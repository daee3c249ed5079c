import { intersectBoxes, type Cell, type Point } from '../grid/cell.ts';
import { boxRect, cellsUnder, gridOf, type Grid } from '../grid/grid.ts';
import { growRect, middleOf, rectRound } from '../grid/rect.ts';
import { regionCells, regionsOverlap, type Region } from '../grid/region.ts';
import type { NewTilex } from './edits/tilexes.ts';
import { boxFrame, turnPoint } from './item-frame.ts';
import type { ItemOf } from './items.ts';
import { getLevel, levelBox, tilexRegion, type Tables } from './lookup.ts';
import type { Level, Tilex } from './records.ts';
import { distanceToLine, RUNS, uprightCorners, uprightLine, type RunKind } from './runs.ts';

export type RunTilex = Tilex & { readonly item: ItemOf<'run'> };

export function isRun(tilex: Tilex): tilex is RunTilex {
  return tilex.item?.type === 'run';
}

const lines = new WeakMap<Tilex, { readonly grid: Grid; readonly line: readonly Point[] }>();

/** The middle line of a run in map units, leaving aside its Room's offset. */
export function runLine(grid: Grid, tilex: RunTilex): readonly Point[] {
  if (lines.get(tilex)?.grid !== grid)
    lines.set(tilex, { grid, line: placedLine(grid, tilex, uprightLine) });
  return lines.get(tilex)!.line;
}

/** The same before it was smoothed and made to meander. */
export const runCorners = (grid: Grid, tilex: RunTilex): Point[] =>
  placedLine(grid, tilex, uprightCorners);

function placedLine(grid: Grid, tilex: RunTilex, lineIn: typeof uprightLine): Point[] {
  const box = boxFrame(grid, tilex);
  const { centre, turn } = box;
  return lineIn(tilex.item, box).map(({ x, y }) => {
    const turned = turnPoint({ x: tilex.flipX ? -x : x, y: tilex.flipY ? -y : y }, turn);
    return { x: centre.x + turned.x, y: centre.y + turned.y };
  });
}

/** A run through points of a Level. Its footprint is the box of cells that they span. */
export function runThrough(
  level: Level,
  kind: RunKind,
  points: readonly Point[],
  width = RUNS[kind].width,
) {
  const grid = gridOf(level.grid);
  const bounds = growRect(rectRound(points), Math.min(width / 2, 0.45));
  const footprint = intersectBoxes(cellsUnder(grid, bounds), levelBox(level));
  const corner = boxRect(grid, footprint);
  const middle = middleOf(bounds);
  const rounded = (value: number) => Math.round(value * 1e5) / 1e5 + 0;
  const pixels = (units: number) => rounded(units * grid.unit);
  const shares = points.map(({ x, y }) => ({
    x: rounded((x - middle.x) / bounds.width),
    y: rounded((y - middle.y) / bounds.height),
  }));
  return {
    ...footprint,
    size: { width: pixels(bounds.width), height: pixels(bounds.height) },
    offset: { x: pixels(bounds.x - corner.x), y: pixels(bounds.y - corner.y) },
    item: { type: 'run', kind, width, points: shares },
  } as const satisfies NewTilex;
}

/** Whether an item is on any of some cells. A run's footprint is mostly air, which does not count. */
export function itemTouches(game: Tables, tilex: Tilex, cells: Region): boolean {
  if (!isRun(tilex)) return regionsOverlap(tilexRegion(game, tilex), cells);
  const grid = gridOf(getLevel(game, tilex.level).grid);
  const line = runLine(grid, tilex);
  const isNear = (cell: Cell) =>
    distanceToLine(grid.centre(cell), line) < 0.5 + tilex.item.width / 2;
  return regionCells(cells, tilex).some(isNear);
}
