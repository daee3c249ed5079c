import { getLevel, getTilex, isEditable, roomsOf, type Tables } from './lookup.ts';
import type { Level, Room } from './records.ts';

/** Tiled's object layers and image layers cannot hold tiles. */
function takesPaint(game: Tables, { objectLayer, sourceLayer, tilexes }: Room): boolean {
  if (objectLayer) return false;
  const only = sourceLayer !== undefined && tilexes.length === 1 && getTilex(game, tilexes[0]!);
  return !(only && only.item?.type === 'sprite' && only.tile === null);
}

/** The front area that paint can go into. */
export function frontPaintLayer(game: Tables, level: Level): Room | null {
  const isOpen = (room: Room) => room.kind === 'area' && isEditable(room) && takesPaint(game, room);
  return roomsOf(game, level).findLast(isOpen) ?? null;
}

/** Where paint that is meant for a Room goes. Null if its Level needs a new area for that. */
export function paintLayerFor(game: Tables, room: Room): Room | null {
  return takesPaint(game, room) ? room : frontPaintLayer(game, getLevel(game, room.level));
}
