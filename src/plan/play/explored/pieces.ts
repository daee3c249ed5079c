// What explored cells show of one Tilex. A piece is built from a blank, field by field, so a field
// that is added to the model later stays secret until it is named here.
import { sameCell, type Cell } from '../../../grid/cell.ts';
import { cellsUnder } from '../../../grid/grid.ts';
import type { Pattern } from '../../../grid/pattern.ts';
import { growRect } from '../../../grid/rect.ts';
import {
  intersect,
  regionCells,
  regionTouchesBox,
  trimRegion,
  type Region,
} from '../../../grid/region.ts';
import { BLANK_TILEX } from '../../../model/blanks.ts';
import { frameBounds, itemFrame } from '../../../model/item-frame.ts';
import { kindOf } from '../../../model/item-kinds.ts';
import type { Item } from '../../../model/items.ts';
import { getRoom, mainTilex, tilexRegion } from '../../../model/lookup.ts';
import type { Tilex } from '../../../model/records.ts';
import { isRun } from '../../../model/run-line.ts';
import type { FloorPlan } from '../../floor-plan.ts';
import { stretchesOf } from './stretches.ts';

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
    ...(item.type === 'symbol' && { stocked: false }),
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

function whole(source: Tilex): Piece {
  return { tilex: appearanceOf(source), pattern: null, isFloor: false };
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
  if (isRun(source)) {
    return stretchesOf(plan, source, explored).map((stretch) => whole({ ...source, ...stretch }));
  }
  // A large picture is seen wherever it reaches. Its pixels are cut to the explored cells later.
  const drawn = growRect(frameBounds(itemFrame(game, source)), -0.01);
  const middle = { ...grid.cellAt(itemFrame(game, source).centre), height: 1, width: 1 };
  const isMoved = source.offset !== null || room.offset !== null;
  const under = item.type === 'sprite' ? cellsUnder(grid, drawn) : isMoved ? middle : source;
  if (!regionTouchesBox(explored, under)) return [];
  if (source.pattern !== null) return [shaped(source, tilexRegion(game, source))];
  return [whole(source)];
}

function hasCell(region: Region, isWanted: (cell: Cell) => boolean): boolean {
  return region.rows.some((_, at) =>
    regionCells(region, { ...region, row: region.row + at, height: 1 }).some(isWanted),
  );
}
