import { boxRegion, trimRegion, type Region } from '../../grid/region.ts';
import type { Runs } from '../../grid/runs.ts';
import { BLANK_ROOM } from '../../model/blanks.ts';
import type { Draft } from '../../model/draft.ts';
import { setMarks } from '../../model/edits/marks.ts';
import { listRooms } from '../../model/edits/rooms.ts';
import { addTilexes, createFloor } from '../../model/edits/tilexes.ts';
import type { EdgeMark } from '../../model/marks.ts';
import type { Room } from '../../model/records.ts';
import { sortedByName } from '../room-names.ts';
import type { Passage, Site, Space } from './site.ts';

/** Writes all that is new on a Site into its Level, as ordinary Rooms, Tilexes and marks. */
export function buildSite(draft: Draft, levelId: number, site: Site): void {
  const dug = site.spaces.filter((space) => !space.kept && space.cells.length > 0);
  const rooms = dug.filter((space) => space.kind === 'room');
  // The last is in front, and first in the tree.
  const spaces = [
    ...dug.filter((space) => space.kind === 'hallway'),
    ...sortedByName(rooms, (room) => room.name).toReversed(),
  ];
  const added = spaces.map((space) => createRoom(draft, levelId, site, space));
  listRooms(draft, levelId, added);
  const roomIds = site.spaces.map((space) => space.kept?.id ?? -1);
  spaces.forEach((space, at) => (roomIds[space.id] = added[at]!.id));
  site.spaces.forEach(({ id, items }) => addTilexes(draft, roomIds[id]!, items));
  const marks = Array.from(site.passages.values(), (passage) => markOf(site, passage, roomIds));
  setMarks(
    draft,
    levelId,
    marks.filter((mark) => mark !== null),
  );
}

function createRoom(draft: Draft, level: number, site: Site, space: Space): Room {
  const { kind, name, key, cells, wallStyle } = space;
  const path = kind === 'hallway' ? cells.map((cell) => site.cellOf(cell)) : null;
  const id = draft.rooms.takeId();
  const tilexes = [createFloor(draft, id, level, floorOf(site, space))];
  const room = {
    ...BLANK_ROOM,
    id,
    level,
    tilexes,
    kind,
    name,
    key,
    path,
    wallStyle,
    generated: true,
  };
  draft.rooms.put(room);
  return room;
}

/** Whether a Space has the same cells in a stretch of a row as in the row above. */
function repeatsRowAbove({ owners, stride }: Site, id: number, start: number, width: number) {
  for (let cell = start; cell < start + width; cell++)
    if ((owners[cell] === id) !== (owners[cell - stride] === id)) return false;
  return true;
}

function runsFrom({ owners }: Site, id: number, start: number, width: number): Runs {
  const runs: number[] = [];
  for (let at = 0; at <= width; at++) {
    if ((owners[start + at] === id) !== (runs.length % 2 === 1)) runs.push(at);
  }
  // A copy has no spare capacity, and these are kept.
  return runs.slice();
}

function floorOf(site: Site, { id, box, cells }: Space): Region {
  if (cells.length === box.height * box.width) return boxRegion(box);
  const { row, col, height, width } = box;
  const rows: Runs[] = [];
  for (let start = site.index(row, col); rows.length < height; start += site.stride) {
    const above = rows[rows.length - 1];
    // Sharing equal rows makes a plain room cost one row's memory.
    rows.push(
      above && repeatsRowAbove(site, id, start, width) ? above : runsFrom(site, id, start, width),
    );
  }
  return trimRegion({ row, col, height, width, rows });
}

/**
 * A door belongs to its room, so that it stays when the room is kept. A gap, and whatever a kept
 * Room gains, belongs to the hallway and goes with it.
 */
function ownerOf({ near, far, door }: Passage): Space {
  if (!far || far.kept) return near;
  if (near.kept) return far;
  return (near.kind === 'room') === (door !== null) ? near : far;
}

/** Null for a kept mark that has not changed. */
function markOf(site: Site, passage: Passage, roomIds: readonly number[]): EdgeMark | null {
  const { kept, door, cell } = passage;
  if (kept) return kept.kind === 'door' && door && door !== kept.door ? { ...kept, door } : null;
  const isCanonical = passage.side < site.grid.sides / 2;
  const side = isCanonical ? passage.side : site.opposite(passage.side);
  const { row, col } = site.cellOf(isCanonical ? cell : site.beyond(cell, passage.side));
  const room = roomIds[ownerOf(passage).id]!;
  return door
    ? { kind: 'door', door, row, col, side, room }
    : { kind: 'opening', row, col, side, room };
}
