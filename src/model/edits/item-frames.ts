import { boxContains, type Box, type Point } from '../../grid/cell.ts';
import { gridOf } from '../../grid/grid.ts';
import { regionHas } from '../../grid/region.ts';
import { BLANK_TILEX } from '../blanks.ts';
import type { Draft } from '../draft.ts';
import {
  boxFrame,
  drawnFrame,
  frameBounds,
  itemFrame,
  offsetTo,
  rounded,
  type ItemFrame,
} from '../item-frame.ts';
import { kindOf, readyToMove } from '../item-kinds.ts';
import type { Item } from '../items.ts';
import { roomLabel } from '../labels.ts';
import { floorRegion, getLevel, getRoom, getTilex, levelBox, roomsOf } from '../lookup.ts';
import type { Level, Room, Tilex } from '../records.ts';
import { Refusal } from '../refusal.ts';
import { roomForItem } from './items.ts';
import { moveTilexToRoom, shiftTilex, updateTilex } from './tilexes.ts';

type Standing = Box & Pick<Tilex, 'size' | 'offset' | 'turn'>;

const clamp = (value: number, low: number, high: number) => Math.max(low, Math.min(high, value));

/** The cells that a frame mostly covers, kept inside the Level. */
function footprintOf(level: Level, frame: ItemFrame): Box {
  const grid = gridOf(level.grid);
  const bounds = frameBounds(frame);
  const height = clamp(Math.round(bounds.height / grid.pitch.y), 1, level.height);
  const width = clamp(Math.round(bounds.width / grid.pitch.x), 1, level.width);
  const first = grid.cellAt({
    x: frame.centre.x - ((width - 1) * grid.pitch.x) / 2,
    y: frame.centre.y - ((height - 1) * grid.pitch.y) / 2,
  });
  const row = clamp(first.row, 0, level.height - height);
  return { row, col: clamp(first.col, 0, level.width - width), height, width };
}

/** The fields that put an item's box in a frame. A box that fits its cells needs no size or offset. */
export function standingIn(level: Level, item: Item, box: ItemFrame): Standing {
  const grid = gridOf(level.grid);
  const turn = rounded(((box.turn % 360) + 360) % 360) % 360;
  const cells = { ...footprintOf(level, box), turn };
  const plain = boxFrame(grid, { ...BLANK_TILEX, ...cells, item });
  const fits = rounded(plain.width - box.width) === 0 && rounded(plain.height - box.height) === 0;
  const size = fits
    ? null
    : { width: rounded(box.width * grid.unit), height: rounded(box.height * grid.unit) };
  const offset = offsetTo(grid, { ...BLANK_TILEX, ...cells, item, size }, box.centre);
  return { ...cells, size, offset };
}

/**
 * Moves, resizes and turns an item so that it is seen in `frame`, as far as its kind allows. Its
 * footprint follows, and it joins the Room whose floor it comes to stand on.
 */
export function setItemFrame(draft: Draft, id: number, frame: ItemFrame): void {
  const tilex = readyToMove(getTilex(draft, id));
  if (!tilex.item) return;
  const level = getLevel(draft, tilex.level);
  const grid = gridOf(level.grid);
  const room = roomAfterMove(draft, tilex, frame.centre);
  const was = itemFrame(draft, tilex);
  const kind = kindOf(tilex.item);

  if (!kind.free || tilex.pattern !== null) {
    const corner = grid.centre(tilex);
    const { row, col } = grid.cellAt({
      x: corner.x + frame.centre.x - was.centre.x,
      y: corner.y + frame.centre.y - was.centre.y,
    });
    shiftTilex(draft, id, {
      row: clamp(row, 0, level.height - tilex.height),
      col: clamp(col, 0, level.width - tilex.width),
    });
    return moveTilexToRoom(draft, id, room.id);
  }

  const by = growth(kind.resizes(tilex.item), was, frame);
  const item =
    by.x === 1 && by.y === 1 ? tilex.item : (kind.scaled?.(tilex.item, by) ?? tilex.item);
  const { width, height } = boxFrame(grid, tilex);
  const box = { width: width * by.x, height: height * by.y, turn: frame.turn };
  const within = drawnFrame(grid, { ...tilex, item }, { ...box, centre: { x: 0, y: 0 } }).centre;
  const centre = {
    x: frame.centre.x - within.x - (room.offset?.x ?? 0) / grid.unit,
    y: frame.centre.y - within.y - (room.offset?.y ?? 0) / grid.unit,
  };
  updateTilex(draft, id, { ...standingIn(level, item, { ...box, centre }), item });
  moveTilexToRoom(draft, id, room.id);
}

function growth(resizes: 'freely' | 'evenly' | 'never', from: ItemFrame, to: ItemFrame): Point {
  const factor = (old: number, now: number) =>
    resizes === 'never' || old === 0 || now <= 0 || rounded(now - old) === 0 ? 1 : now / old;
  const y = factor(from.height, to.height);
  return { x: resizes === 'evenly' ? y : factor(from.width, to.width), y };
}

/** An item in an area stays there, unless a floor in front of the area would cover it. */
function roomAfterMove(draft: Draft, tilex: Tilex, centre: Point): Room {
  const level = getLevel(draft, tilex.level);
  const cell = gridOf(level.grid).cellAt(centre);
  if (!boxContains(levelBox(level), cell.row, cell.col))
    throw new Refusal('That is outside the level.');
  const own = getRoom(draft, tilex.room);
  const isCovered = () =>
    roomsOf(draft, level)
      .slice(level.rooms.indexOf(own.id) + 1)
      .some((room) => !room.hidden && regionHas(floorRegion(draft, room), cell.row, cell.col));
  const room = own.kind === 'area' && !isCovered() ? own : roomForItem(draft, level.id, cell);
  const locked = [own, room].find((each) => each.locked);
  if (locked) throw new Refusal(`“${roomLabel(locked)}” is locked.`);
  return room;
}
