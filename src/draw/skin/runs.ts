// Rivers, roads and fences in a skin's tiles, on the cells that they pass through.
import { growBox, sameCell, type Cell, type Point } from '../../grid/cell.ts';
import { edgeKey } from '../../grid/edge.ts';
import { cellsUnder, type Grid } from '../../grid/grid.ts';
import { growRect, rectRound } from '../../grid/rect.ts';
import { boxRegion, regionCells } from '../../grid/region.ts';
import { between, distance, distanceToSegment } from '../../grid/vector.ts';
import { getRoom, type Tables } from '../../model/lookup.ts';
import type { Tilex } from '../../model/records.ts';
import { isRun, runCorners, type RunTilex } from '../../model/run-line.ts';
import { distanceToLine, MAX_RUN_WIDTH, RUN_KINDS, RUNS, type RunKind } from '../../model/runs.ts';
import { cellFacing, isSide, slotSteps, stepped } from '../../model/terrain/neighbours.ts';
import { rankOf } from './covers.ts';
import type { Ground } from './ground.ts';
import type { Part, Skin } from './skin.ts';
import { layer, spreadLayers, type TileLayer } from './spread.ts';

/** From this width a run is too wide for a line of tiles, and takes those of a material. */
const BROAD = 0.9;
const BROAD_PARTS: Partial<Record<RunKind, string>> = {
  river: 'material:shallow-water',
  road: 'material:road',
  trail: 'material:dirt',
};
const WATERS = new Set([
  ...(['sea', 'shallow-water', 'deep-water'] as const).map((material) => rankOf({ material })),
  rankOf({ ground: 'water' }),
]);
/** How far apart a line is tried for the cells under it, in map units. */
const STEP = 0.2;
/** A line that stays this far from a hex's middle only cuts its corner. */
const GRAZING = 0.35;

const keyOf = ({ row, col }: Cell) => edgeKey(row, col, 0);

/** Whether a part's tiles join across sides alone, as lines do. */
const joinsBySides = ({ kind }: Part) => kind !== null && kind !== 'corner' && kind !== 'mixed';

function broadPart(skin: Skin, kind: RunKind): Part | undefined {
  const name = BROAD_PARTS[kind];
  return name === undefined ? undefined : skin.find(name);
}

/** The part that draws a run as tiles on the cells, if one does. */
export function runPart(game: Tables, skin: Skin, tilex: Tilex): Part | undefined {
  if (!isRun(tilex) || getRoom(game, tilex.room).offset) return undefined;
  const { kind, width } = tilex.item;
  const own = skin.find(`run:${kind}`);
  if (width < BROAD || (own && !joinsBySides(own))) return own;
  return broadPart(skin, kind) ?? own;
}

/** The cells under a line, each a neighbour of the last. */
function cellsAlong(grid: Grid, line: readonly Point[]): Cell[] {
  const cells = line.slice(0, 1).map((start) => grid.cellAt(start));
  line.slice(1).forEach((to, at) => {
    const steps = Math.ceil(distance(line[at]!, to) / STEP);
    for (let step = 1; step <= steps; step++) {
      const [last, next] = [cells.at(-1)!, grid.cellAt(between(line[at]!, to, step / steps))];
      if (sameCell(last, next)) continue;
      if (grid.kind === 'square' && last.row !== next.row && last.col !== next.col)
        cells.push({ row: last.row, col: next.col });
      const isCutShort =
        grid.kind === 'hex' && cells.length > 1 && grid.distance(cells.at(-2)!, next) === 1;
      if (isCutShort && distanceToLine(grid.centre(last), line) > GRAZING) cells.pop();
      cells.push(next);
    }
  });
  return cells;
}

function cellsBeside(grid: Grid, line: readonly Point[], reach: number): Cell[] {
  return line.slice(1).flatMap((to, at) => {
    const box = cellsUnder(grid, growRect(rectRound([line[at]!, to]), reach));
    const isNear = (cell: Cell) => distanceToSegment(grid.centre(cell), line[at]!, to) < reach;
    return regionCells(boxRegion(box)).filter(isNear);
  });
}

interface Course {
  readonly grid: Grid;
  /** Every cell that it covers. */
  readonly band: readonly Cell[];
  /** The cells that it passes, in order, or the corners if it `isOnEdges`. */
  readonly path: readonly Cell[];
  readonly isOnEdges: boolean;
}

const courses = new WeakMap<Tilex, Course>();

function courseOf(grid: Grid, run: RunTilex): Course {
  if (courses.get(run)?.grid !== grid) {
    const line = runCorners(grid, run);
    const shifted = line.map(({ x, y }) => ({ x: x + 0.5, y: y + grid.cellHeight / 2 }));
    const stray = (points: readonly Point[]) =>
      points.reduce((sum, it) => sum + distance(it, grid.centre(grid.cellAt(it))), 0);
    const isStraight = grid.kind === 'square' && !RUNS[run.item.kind].swing;
    const isOnEdges = isStraight && stray(shifted) < stray(line);
    const cells = cellsAlong(grid, line);
    const band = [...cells, ...cellsBeside(grid, line, run.item.width / 2)];
    courses.set(run, {
      grid,
      band,
      isOnEdges,
      path: isOnEdges ? cellsAlong(grid, shifted) : cells,
    });
  }
  return courses.get(run)!;
}

/** By cell, a bit for each side by which a path leaves it. */
function linksOf(grid: Grid, { kind }: Part, paths: readonly (readonly Cell[])[]) {
  const masks = new Map<number, number>();
  const open = (cell: Cell, slot: number) =>
    masks.set(keyOf(cell), (masks.get(keyOf(cell)) ?? 0) | (1 << (slot & 7)));
  function link(from: Cell, slot: number): void {
    if (isSide(kind!, slot)) {
      open(from, slot);
      open(cellFacing(grid, from, slot), slot + 4);
    } else {
      // Four-sided tiles reach two of a hex's neighbours only by way of a third.
      link(from, slot - 1);
      link(cellFacing(grid, from, slot - 1), slot + 1);
    }
  }
  for (const path of paths) {
    path.slice(1).forEach((to, at) => {
      const from = path[at]!;
      const steps = slotSteps(grid, from.row, from.col);
      const slot = steps.findIndex((step) => sameCell(stepped(from, step), to));
      if (slot >= 0) link(from, slot);
    });
  }
  return masks;
}

/** The layers for runs of one kind that share a part. A river ends where it meets open water. */
function layersOf(ground: Ground, kind: RunKind, part: Part, runs: readonly RunTilex[]) {
  const { grid } = ground.plan;
  const name = `${RUNS[kind].title}s`;
  const all = runs.map((run) => courseOf(grid, run));
  const isMouth = (row: number, col: number) =>
    kind === 'river' && WATERS.has(ground.coverAt(row, col));
  if (part !== ground.skin.find(`run:${kind}`) || !joinsBySides(part)) {
    const cells = new Set(all.flatMap(({ band }) => band.map(keyOf)));
    const has = (row: number, col: number) => cells.has(keyOf({ row, col }));
    return spreadLayers(ground, [part], {
      name,
      partAt: (row, col) => (has(row, col) && !isMouth(row, col) ? part : undefined),
      joins: (row, col) => has(row, col) || isMouth(row, col),
    });
  }
  return [false, true].flatMap((isOnEdges) => {
    const paths = all.filter((it) => it.isOnEdges === isOnEdges).map(({ path }) => path);
    if (paths.length === 0) return [];
    const masks = linksOf(grid, part, paths);
    const starts = new Set(paths.flatMap((path) => path.slice(0, 1).map(keyOf)));
    return layer(ground, name, isOnEdges, (row, col) => {
      const key = keyOf({ row, col });
      const isOn = (masks.has(key) || starts.has(key)) && !isMouth(row, col);
      return isOn ? part.tileAt({ row, col }, masks.get(key) ?? 0) : undefined;
    });
  });
}

export function runLayers(ground: Ground): TileLayer[] {
  const { plan, skin, box } = ground;
  const runs = plan.tilexesIn(growBox(box, MAX_RUN_WIDTH / 2), isRun).filter(isRun);
  if (runs.length === 0) return [];
  return RUN_KINDS.toSorted((a, b) => RUNS[a].depth - RUNS[b].depth).flatMap((kind) => {
    const parts = new Set([skin.find(`run:${kind}`), broadPart(skin, kind)]);
    return [...parts].flatMap((part) => {
      const own = runs.filter(
        (it) => it.item.kind === kind && runPart(plan.game, skin, it) === part,
      );
      return part && own.length > 0 ? layersOf(ground, kind, part, own) : [];
    });
  });
}
