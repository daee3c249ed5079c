import { boxContains, middleCell, type Cell } from '../../grid/cell.ts';
import { regionHas } from '../../grid/region.ts';
import type { Draft } from '../draft.ts';
import type { ItemOf } from '../items.ts';
import { levelLabel } from '../labels.ts';
import { floorRegion, getLevel, levelBox, roomsOf } from '../lookup.ts';
import type { Room, Tilex } from '../records.ts';
import { Refusal } from '../refusal.ts';
import { addLevelLike, reorderLevel } from './levels.ts';
import { addRoom } from './rooms.ts';
import { addTilex, type NewTilex } from './tilexes.ts';

/** The Room that an item here joins: the floor under it, else the preferred or the front area. */
export function roomForItem(
  draft: Draft,
  levelId: number,
  cell: Cell,
  preferred: number | null = null,
): Room {
  const rooms = roomsOf(draft, getLevel(draft, levelId)).filter((room) => !room.hidden);
  const areas = rooms.filter((room) => room.kind === 'area' && !room.locked);
  const objectLayer = areas.findLast((room) => room.objectLayer);
  // In Tiled only an object layer can hold an item.
  const suits = (room: Room) => !objectLayer || room.objectLayer || room.sourceLayer === undefined;
  return (
    rooms.findLast((room) => regionHas(floorRegion(draft, room), cell.row, cell.col)) ??
    areas.find((room) => room.id === preferred && suits(room)) ??
    objectLayer ??
    areas.at(-1) ??
    addRoom(draft, levelId, { kind: 'area', name: 'Items' })
  );
}

type Stairs = NewTilex &
  Pick<Tilex, 'row' | 'col' | 'height' | 'width'> & { readonly item: ItemOf<'stairs'> };

/**
 * Adds stairs, and their other end in the same place on the Level above or below. Where there is
 * no such Level, one like this is made.
 */
export function addLinkedStairs(draft: Draft, room: Room, stairs: Stairs): Tilex {
  const down = stairs.item.direction === 'down';
  const position = draft.levelOrder.indexOf(room.level);
  let otherId = draft.levelOrder[position + (down ? 1 : -1)];
  if (otherId === undefined) {
    otherId = addLevelLike(draft, getLevel(draft, room.level)).id;
    if (!down) reorderLevel(draft, otherId, 0);
  }
  const other = getLevel(draft, otherId);
  if (
    !boxContains(levelBox(other), stairs.row + stairs.height - 1, stairs.col + stairs.width - 1)
  ) {
    throw new Refusal(`“${levelLabel(other)}” is too small to have stairs in the same place.`);
  }
  const landing = roomForItem(draft, otherId, middleCell(stairs));
  if (landing.locked)
    throw new Refusal(`The room at the other end, on “${levelLabel(other)}”, is locked.`);

  const item = { ...stairs.item, link: draft.newLink() };
  addTilex(draft, landing.id, { ...stairs, item: { ...item, direction: down ? 'up' : 'down' } });
  return addTilex(draft, room.id, { ...stairs, item });
}
