import { edgeOf } from '../../grid/edge.ts';
import type { Region } from '../../grid/region.ts';
import type { Draft } from '../../model/draft.ts';
import { setMarks } from '../../model/edits/marks.ts';
import { addRooms, type NewRoom } from '../../model/edits/rooms.ts';
import { addTilexes } from '../../model/edits/tilexes.ts';
import type { EdgeMark } from '../../model/marks.ts';
import { compareRoomNames } from '../room-names.ts';
import type { Passage, Site, Space } from './site.ts';

/** Writes all that is new on a Site into its Level, as ordinary Rooms, Tilexes and marks. */
export function buildSite(draft: Draft, levelId: number, site: Site): void {
  const dug = site.spaces.filter((space) => !space.kept && space.cells.length > 0);
  const rooms = dug.filter((space) => space.kind === 'room');
  // The last is in front, and first in the tree.
  const spaces = [
    ...dug.filter((space) => space.kind === 'hallway'),
    ...rooms.toSorted((a, b) => compareRoomNames(b.name, a.name)),
  ];
  const added = addRooms(
    draft,
    levelId,
    spaces.map((space) => roomOf(site, space)),
  );
  const roomIds = site.spaces.map((space) => space.kept?.id ?? -1);
  spaces.forEach((space, at) => (roomIds[space.id] = added[at]!.id));
  for (const space of site.spaces) addTilexes(draft, roomIds[space.id]!, space.items);
  setMarks(
    draft,
    levelId,
    [...site.passages.values()].flatMap((passage) => markOf(site, passage, roomIds)),
  );
}

function roomOf(site: Site, space: Space): NewRoom {
  const { kind, name, key, cells, widenings } = space;
  const path = kind === 'hallway' ? cells.map((cell) => site.cellOf(cell)) : null;
  return { kind, name, key, path, generated: true, floor: regionOf(site, cells.concat(widenings)) };
}

export function regionOf(site: Site, cells: readonly number[]): Region {
  const sorted = Int32Array.from(cells).toSorted();
  const row = site.rowOf(sorted[0]!);
  let col = Infinity;
  let right = 0;
  for (const cell of cells) {
    col = Math.min(col, site.colOf(cell));
    right = Math.max(right, site.colOf(cell) + 1);
  }
  const rows: number[][] = [];
  for (const cell of sorted) {
    while (rows.length <= site.rowOf(cell) - row) rows.push([]);
    const runs = rows[rows.length - 1]!;
    const at = site.colOf(cell) - col;
    if (runs.at(-1) === at) runs[runs.length - 1] = at + 1;
    else runs.push(at, at + 1);
  }
  return { row, col, height: rows.length, width: right - col, rows };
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

function markOf(site: Site, passage: Passage, roomIds: readonly number[]): EdgeMark[] {
  const { kept, door } = passage;
  if (kept) return kept.kind === 'door' && door && door !== kept.door ? [{ ...kept, door }] : [];
  const { row, col, side } = edgeOf(site.grid, site.cellOf(passage.cell), passage.side);
  const room = roomIds[ownerOf(passage).id]!;
  return [
    door ? { kind: 'door', door, row, col, side, room } : { kind: 'opening', row, col, side, room },
  ];
}
