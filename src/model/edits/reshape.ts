import type { Box, Cell } from '../../grid/cell.ts';
import { gridOf } from '../../grid/grid.ts';
import { shiftMotion } from '../../grid/motion.ts';
import {
  isEmptyRegion,
  regionHas,
  regionWhere,
  subtract,
  uniteAll,
  type Region,
} from '../../grid/region.ts';
import type { Draft } from '../draft.ts';
import {
  getLevel,
  getRoom,
  getTilex,
  levelBox,
  mainTilex,
  tilexesOf,
  tilexRegion,
} from '../lookup.ts';
import type { RoomKind } from '../records.ts';
import { Refusal } from '../refusal.ts';
import { eraseFloor } from './floors.ts';
import { extentOf, isSolid } from './fragments/fragment.ts';
import { moveFragment } from './fragments/move.ts';
import { fragmentOfTilex } from './fragments/take.ts';
import { transformFragment } from './fragments/transform.ts';
import { extendFloor } from './paint.ts';
import { updateRoom } from './rooms.ts';
import { setTilexRegion, shiftTilex, updateTilex } from './tilexes.ts';

// Edits by numbers, as the inspector makes them. A floor stands for its Room, as it does on the map.

function isFloor(draft: Draft, id: number): boolean {
  return mainTilex(draft, getRoom(draft, getTilex(draft, id).room))?.id === id;
}

/** Moves a Tilex's top left cell. A floor takes its doors, paint and furniture along. */
export function placeTilex(draft: Draft, id: number, to: Cell): void {
  if (!isFloor(draft, id)) return shiftTilex(draft, id, to);
  const tilex = getTilex(draft, id);
  const level = getLevel(draft, tilex.level);
  const from = fragmentOfTilex(draft, tilex);
  const moved = transformFragment(from, shiftMotion(gridOf(level.grid), tilex, to));
  const { row, col, height, width } = extentOf(moved);
  const box = levelBox(level);
  if (row < 0 || col < 0 || row + height > box.height || col + width > box.width) {
    throw new Refusal('The room would not fit on the level there.');
  }
  moveFragment(draft, level.id, from, moved);
}

/** Gives a Tilex other cells. Floor that goes takes what lay on it, as under the eraser. */
export function reshapeTilex(draft: Draft, id: number, cells: Region): void {
  if (!isFloor(draft, id)) return setTilexRegion(draft, id, cells);
  const tilex = getTilex(draft, id);
  const lost = subtract(tilexRegion(draft, tilex), cells);
  extendFloor(draft, tilex.room, cells);
  if (!isEmptyRegion(lost)) eraseFloor(draft, tilex.room, lost);
}

/** Crops a Tilex, or draws its last row and column out. */
export function resizeTilex(
  draft: Draft,
  id: number,
  size: Partial<Pick<Box, 'height' | 'width'>>,
): void {
  const tilex = getTilex(draft, id);
  if (isSolid(tilex)) return updateTilex(draft, id, size);
  const old = tilexRegion(draft, tilex);
  const { row: top, col: left, height, width } = { ...tilex, ...size };
  const cells = regionWhere({ row: top, col: left, height, width }, (row, col) =>
    regionHas(old, Math.min(row, top + old.height - 1), Math.min(col, left + old.width - 1)),
  );
  reshapeTilex(draft, id, cells);
}

/** An area that becomes a room or a hallway gets floor under all of its paint. */
export function setRoomKind(draft: Draft, id: number, kind: RoomKind): void {
  const room = getRoom(draft, id);
  const paints = tilexesOf(draft, room).filter((tilex) => !tilex.item);
  updateRoom(draft, id, { kind });
  if (room.kind !== 'area' || kind === 'area') return;
  extendFloor(draft, id, uniteAll(paints.map((tilex) => tilexRegion(draft, tilex))));
}
