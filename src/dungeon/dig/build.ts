import { fullPattern, type Pattern } from '../../grid/pattern.ts';
import { placePattern, trimRegion, type Region } from '../../grid/region.ts';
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
  const hallways: Space[] = [];
  const rooms: Space[] = [];
  const furnished: Space[] = [];
  const roomIds = new Int32Array(site.spaces.length).fill(-1);
  for (const space of site.spaces) {
    if (space.kept) roomIds[space.id] = space.kept.id;
    else if (space.cells.length > 0) (space.kind === 'room' ? rooms : hallways).push(space);
    if (space.items.length > 0) furnished.push(space);
  }
  const rectangles: Rectangles = [];
  // The last is in front, and first in the tree.
  const added = hallways
    .concat(sortedByName(rooms, (room) => room.name).toReversed())
    .map((space) => {
      const room = createRoom(draft, levelId, site, space, floorOf(site, space, rectangles));
      roomIds[space.id] = room.id;
      return room;
    });
  listRooms(draft, levelId, added);
  for (const { id, items } of furnished) addTilexes(draft, roomIds[id]!, items);
  const marks = Array.from(site.passages.values(), (passage) => markOf(site, passage, roomIds));
  setMarks(
    draft,
    levelId,
    marks.filter((mark) => mark !== null),
  );
}

function createRoom(draft: Draft, level: number, site: Site, space: Space, floor: Region): Room {
  const { kind, name, key, cells, wallStyle } = space;
  const path = kind === 'hallway' ? cells.map((cell) => site.cellOf(cell)) : null;
  const id = draft.rooms.takeId();
  const tilexes = [createFloor(draft, id, level, floor)];
  // A literal is made sooner, and read faster, than a copy of the blank.
  const room: Room = {
    id,
    level,
    tilexes,
    name,
    notes: '',
    kind,
    wallStyle,
    hidden: false,
    locked: false,
    opacity: 1,
    offset: null,
    tint: null,
    generated: true,
    path,
    key,
    properties: BLANK_ROOM.properties,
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

/** By height and width. Most floors are rectangles, and those of one size share their rows. */
type Rectangles = Pattern[][];

function floorOf(site: Site, { id, box, cells }: Space, rectangles: Rectangles): Region {
  const { row, col, height, width } = box;
  if (cells.length === height * width) {
    const byWidth = (rectangles[height] ??= []);
    return placePattern((byWidth[width] ??= fullPattern(height, width)), box);
  }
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
function markOf(site: Site, passage: Passage, roomIds: Int32Array): EdgeMark | null {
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
