import { edgeCells } from '../grid/edge.ts';
import { gridOf } from '../grid/grid.ts';
import { regionHas } from '../grid/region.ts';
import { diff } from './changes.ts';
import { keyOfEdge } from './edits/marks.ts';
import { roomLabel } from './labels.ts';
import { floorRegion, getPattern, type Tables } from './lookup.ts';
import type { EdgeMark } from './marks.ts';
import { patternUsers } from './pattern-users.ts';
import type { Game, Level, Room, Tilex } from './records.ts';
import { changedIds } from './table.ts';

/** What is written about a Room, and its switches, may always be edited. */
const UNPROTECTED = {
  name: '',
  notes: '',
  key: null,
  properties: [],
  locked: false,
  hidden: false,
  generated: false,
};

/**
 * The locked and hidden Rooms whose work an edit changes: the Room itself, its Tilexes, its doors
 * and walls, or what stands on the walls of a locked one. A link that goes with its other end, and
 * the hallways that a generator joins to a locked Room, are no such change.
 */
export function protectedRoomsChanged(before: Game, after: Game, byGenerator = false): Room[] {
  const rooms = before.rooms.records.filter(
    (room): room is Room => !!room && (room.locked || room.hidden),
  );
  if (rooms.length === 0) return [];
  const changed = new Set(ownersOfChangedTilexes(before, after));
  for (const levelId of new Set(rooms.map((room) => room.level))) {
    const [was, now] = [before, after].map((game) => game.levels.records[levelId]);
    if (!was || !now || was.marks === now.marks) continue;
    for (const mark of marksOnlyIn(was, now)) changed.add(mark.room);
    if (byGenerator) continue;
    const locked = rooms.filter((room) => room.locked && room.level === levelId);
    const added = marksOnlyIn(now, was);
    for (const mark of added) changed.add(mark.room);
    for (const room of locked) {
      if (added.some((mark) => isOnFloorOf(before, was, room, mark))) changed.add(room.id);
    }
  }
  const work = (room?: Room | null) => room && { ...room, ...UNPROTECTED, tilexes: [] };
  return rooms.filter(
    (room) => changed.has(room.id) || differ(work(room), work(after.rooms.records[room.id])),
  );
}

const MAX_NAMED = 6;

/** “Vault” (locked) and “Crypt” (hidden). */
export function nameProtectedRooms(rooms: readonly Room[]): string {
  const names = rooms
    .slice(0, MAX_NAMED)
    .map((room) => `“${roomLabel(room)}” (${room.locked ? 'locked' : 'hidden'})`);
  if (rooms.length > MAX_NAMED) names.push(`${rooms.length - MAX_NAMED} more locked or hidden`);
  return new Intl.ListFormat('en').format(names);
}

const differ = (a: unknown, b: unknown) => diff(a, b).length > 0;

function* ownersOfChangedTilexes(before: Game, after: Game): Generator<number | null> {
  const reshaped = patternUsers(after.tilexes, changedIds(before.patterns, after.patterns));
  for (const id of new Set([...changedIds(before.tilexes, after.tilexes), ...reshaped])) {
    const [was, now] = [before.tilexes.records[id], after.tilexes.records[id]];
    const owners = [was, now].flatMap((tilex) => (tilex && before.rooms.records[tilex.room]) ?? []);
    if (!owners.some((room) => room.locked || room.hidden)) continue;
    if (differ(was && workOf(before, was), now && workOf(after, now))) {
      yield* owners.map((room) => room.id);
    }
  }
}

function workOf(game: Tables, tilex: Tilex) {
  const { item, pattern } = tilex;
  return {
    ...tilex,
    item: item && { ...item, link: null },
    pattern: pattern === null ? null : getPattern(game, pattern).rows,
  };
}

function marksOnlyIn(level: Level, other: Level): EdgeMark[] {
  const unlinked = (mark?: EdgeMark) =>
    mark?.kind === 'door' ? { ...mark, door: { ...mark.door, link: null } } : mark;
  const others = new Map(other.marks.map((mark) => [keyOfEdge(mark), mark]));
  return level.marks.filter((mark) => {
    const twin = others.get(keyOfEdge(mark));
    return twin !== mark && differ(unlinked(mark), unlinked(twin));
  });
}

function isOnFloorOf(game: Tables, level: Level, room: Room, mark: EdgeMark): boolean {
  const floor = floorRegion(game, room);
  return edgeCells(gridOf(level.grid), mark).some(({ row, col }) => regionHas(floor, row, col));
}
