import { edgeCells } from '../grid/edge.ts';
import { gridOf } from '../grid/grid.ts';
import { isEmptyRegion, regionHas, regionsOverlap, type Region } from '../grid/region.ts';
import { edit, type Draft } from '../model/draft.ts';
import { deleteMarks } from '../model/edits/marks.ts';
import { removeCells } from '../model/edits/paint.ts';
import { deleteRooms } from '../model/edits/rooms.ts';
import { deleteTilexes } from '../model/edits/tilexes.ts';
import { kindOf } from '../model/item-kinds.ts';
import { getLevel, levelTilexes, roomsOf, tilexRegion } from '../model/lookup.ts';
import type { EdgeMark } from '../model/marks.ts';
import type { Game, Level, Room, Tilex } from '../model/records.ts';
import { allRecords } from '../model/table.ts';
import { secretFloor } from './secret-floor.ts';

export const VIEWS = ['master', 'battle', 'handout'] as const;
export type View = (typeof VIEWS)[number];

export const VIEW_NAMES: Record<View, string> = {
  master: 'Game master',
  battle: 'Battle map',
  handout: 'Players’ handout',
};

/**
 * The game as one audience may see it. Records keep their numbers, and those with nothing to hide
 * are shared. The battle map has no names, notes, traps or keys, and walls for secret doors; the
 * handout also lacks whatever is reached only through those.
 */
export function viewOf(game: Game, view: View): Game {
  if (view === 'master') return game;
  return view === 'battle' ? battleMap(game) : handout(game);
}

/** The same record always gives the same result, so that caches of the drawing stay valid. */
function remembered<T extends object>(convert: (record: T) => T): (record: T) => T {
  const results = new WeakMap<T, T>();
  return (record) => {
    if (!results.has(record)) results.set(record, convert(record));
    return results.get(record)!;
  };
}

const battleMap = remembered<Game>((game) => edit(game, hideSecrets, 'generator'));

const handout = remembered<Game>((game) => {
  const change = (draft: Draft) => {
    for (const [levelId, region] of secretFloor(game)) cutOut(draft, levelId, region);
    hideSecrets(draft);
  };
  return edit(game, change, 'generator');
});

function hideSecrets(draft: Draft): void {
  const idsOf = (records: readonly { id: number }[]) => records.map((record) => record.id);
  deleteRooms(draft, idsOf(allRecords(draft.rooms).filter((room) => room.hidden)));
  deleteTilexes(draft, idsOf(allRecords(draft.tilexes).filter(isSecret)));
  for (const level of allRecords(draft.levels)) draft.levels.put(publicLevel(level));
  for (const room of allRecords(draft.rooms)) draft.rooms.put(publicRoom(room));
  for (const tilex of allRecords(draft.tilexes)) draft.tilexes.put(publicTilex(tilex));
}

function isSecret({ item, hidden }: Tilex): boolean {
  return hidden || (item !== null && kindOf(item).isSecret(item));
}

const publicMark = remembered<EdgeMark>((mark) => {
  if (mark.kind !== 'door') return mark;
  const { door, ...place } = mark;
  if (door.secret) return { ...place, kind: 'wall' };
  const unseen = { locked: false, jammed: false, trapped: false, notes: '', link: null };
  return { ...mark, door: { ...door, ...unseen } };
});

// The seed goes too: it would make the whole map again.
const publicLevel = remembered<Level>((level) => ({
  ...level,
  notes: '',
  generator: null,
  marks: level.marks.map(publicMark),
}));

const publicRoom = remembered<Room>((room) => {
  const name = room.kind === 'area' ? room.name : '';
  if (name === room.name && !room.notes && !room.key) return room;
  return { ...room, name, notes: '', key: null };
});

const publicTilex = remembered<Tilex>((tilex) =>
  tilex.item && tilex.name ? { ...tilex, name: '' } : tilex,
);

/** Leaves no trace of some floor: not its paint, its items or the marks on its edges. */
function cutOut(draft: Draft, levelId: number, region: Region): void {
  if (isEmptyRegion(region)) return;
  const level = getLevel(draft, levelId);
  const covered = levelTilexes(draft, level).filter((tilex) =>
    regionsOverlap(tilexRegion(draft, tilex), region),
  );
  const items = covered.filter((tilex) => tilex.item).map((tilex) => tilex.id);
  deleteTilexes(draft, items);
  for (const tilex of covered) if (!tilex.item) removeCells(draft, tilex, region);

  const grid = gridOf(level.grid);
  deleteMarks(draft, levelId, (mark) =>
    edgeCells(grid, mark).some((cell) => regionHas(region, cell.row, cell.col)),
  );
  const touched = new Set(covered.map((tilex) => tilex.room));
  const emptied = roomsOf(draft, level)
    .filter((room) => room.kind !== 'area' && room.tilexes.length === 0 && touched.has(room.id))
    .map((room) => room.id);
  deleteRooms(draft, emptied);
}
