// What explored cells show of one Tilex. A piece is built from a blank, field by field, so a field
// that is added to the model later stays secret until it is named here.
import { sameCell, type Cell, type Point } from '../../../grid/cell.ts';
import { cellsUnder } from '../../../grid/grid.ts';
import type { Pattern } from '../../../grid/pattern.ts';
import { growRect } from '../../../grid/rect.ts';
import { intersect, regionCells, regionHas, regionTouchesBox, trimRegion, type Region } from '../../../grid/region.ts';
import { between, distance, withoutStraightPoints } from '../../../grid/vector.ts';
import { BLANK_TILEX } from '../../../model/blanks.ts';
import { frameBounds, itemFrame } from '../../../model/item-frame.ts';
import { kindOf } from '../../../model/item-kinds.ts';
import type { Item } from '../../../model/items.ts';
import { getRoom, mainTilex, tilexRegion } from '../../../model/lookup.ts';
import type { Tilex } from '../../../model/records.ts';
import { isRun, runLine, runThrough, type RunTilex } from '../../../model/run-line.ts';
import type { FloorPlan } from '../../floor-plan.ts';

/** A Tilex that has no numbers yet. `picture` is still the game master's name for it. */
export interface Piece {
  readonly tilex: Tilex;
  readonly pattern: Pattern | null;
  readonly isFloor: boolean;
}

export interface Known {
  readonly explored: Region;
  readonly found: readonly Cell[];
}

/** A run is tested against the explored cells at steps of this length, in map units. */
const RUN_STEP = 0.25;
/** What the game master alone reads is never found. */
const NEVER_SHOWN: readonly Item['type'][] = ['note', 'marker'];

/** Whether it is a trap or another secret thing that the players may come upon. */
export function canBeFound({ item }: Tilex): boolean {
  return item !== null && kindOf(item).isSecret(item) && !NEVER_SHOWN.includes(item.type);
}

export function isFound(tilex: Tilex, found: readonly Cell[]): boolean {
  return canBeFound(tilex) && found.some((cell) => sameCell(cell, tilex));
}

function publicItem(item: Item): Item {
  return {
    ...item,
    ...('link' in item && { link: null }),
    ...('secret' in item && { secret: false }),
    ...('className' in item && { className: '' }),
  };
}

function appearanceOf(source: Tilex): Tilex {
  const { row, col, height, width, zOrder, color, penColor, picture, tile } = source;
  const { flipX, flipY, turn, size, offset, ground, material, item, light } = source;
  const place = { row, col, height, width, zOrder, flipX, flipY, turn, size, offset };
  const paint = { color, penColor, picture, tile, ground, material };
  return {
    ...BLANK_TILEX,
    ...place,
    ...paint,
    item: item && publicItem(item),
    ...(light && { light }),
  };
}

function shaped(source: Tilex, { row, col, height, width, rows }: Region, isFloor = false): Piece {
  const tilex = { ...appearanceOf(source), row, col, height, width };
  return { tilex, pattern: { height, width, rows }, isFloor };
}

export function piecesOf(plan: FloorPlan, source: Tilex, { explored, found }: Known): Piece[] {
  const { game, grid } = plan;
  const room = getRoom(game, source.room);
  const { item } = source;
  if (source.hidden || room.hidden) return [];
  if (!item) {
    const cells = trimRegion(intersect(tilexRegion(game, source), explored));
    if (cells.height === 0) return [];
    if (mainTilex(game, room) !== source) return [shaped(source, cells)];
    const isOnTop = ({ row, col }: Cell) => plan.ownerAt(row, col) === room.id;
    return hasCell(cells, isOnTop) ? [shaped(source, cells, true)] : [];
  }
  if (kindOf(item).isSecret(item) && !isFound(source, found)) return [];
  if (isRun(source)) return stretchesOf(plan, source, explored);
  // A large picture is seen wherever it reaches. Its pixels are cut to the explored cells later.
  const drawn = growRect(frameBounds(itemFrame(game, source)), -0.01);
  const middle = { ...grid.cellAt(itemFrame(game, source).centre), height: 1, width: 1 };
  const isMoved = source.offset !== null || room.offset !== null;
  const under = item.type === 'sprite' ? cellsUnder(grid, drawn) : isMoved ? middle : source;
  if (!regionTouchesBox(explored, under)) return [];
  if (source.pattern !== null) return [shaped(source, tilexRegion(game, source))];
  return [{ tilex: appearanceOf(source), pattern: null, isFloor: false }];
}

function hasCell(region: Region, isWanted: (cell: Cell) => boolean): boolean {
  return region.rows.some((_, at) =>
    regionCells(region, { ...region, row: region.row + at, height: 1 }).some(isWanted),
  );
}

/** A river or a road as far as it has been seen. Each stretch is a run of its own. */
function stretchesOf(plan: FloorPlan, run: RunTilex, explored: Region): Piece[] {
  const { grid, level } = plan;
  const isSeen = (point: Point) => {
    const { row, col } = grid.cellAt(point);
    return regionHas(explored, row, col) || !plan.contains(row, col);
  };
  // A river's bends are laid on its course when it is drawn, so it is the course that is cut.
  const course = runLine(grid, { ...run, item: { ...run.item, kind: 'fence' } });
  const stretches: Point[][] = [[]];
  const points = course.flatMap((to, at) => {
    const from = course[at - 1];
    if (!from) return [to];
    const steps = Math.ceil(distance(from, to) / RUN_STEP);
    return Array.from({ length: steps }, (_, step) => between(from, to, (step + 1) / steps));
  });
  for (const point of points) {
    if (isSeen(point)) stretches.at(-1)!.push(point);
    else if (stretches.at(-1)!.length > 0) stretches.push([]);
  }
  const isOnLevel = (point: Point) => plan.contains(grid.cellAt(point).row, grid.cellAt(point).col);
  const seen = stretches.filter((stretch) => stretch.length > 1 && stretch.some(isOnLevel));
  const whole = appearanceOf(run);
  if (seen[0]?.length === points.length) return [{ tilex: whole, pattern: null, isFloor: false }];
  return seen.map((stretch) => {
    const placed = runThrough(level, run.item.kind, withoutStraightPoints(stretch), run.item.width);
    const tilex = { ...whole, flipX: false, flipY: false, turn: 0, ...placed };
    return { tilex, pattern: null, isFloor: false };
  });
}
