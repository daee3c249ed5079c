import type { Box } from '../../grid/cell.ts';
import { regionTouchesBox, subtract, type Region } from '../../grid/region.ts';
import { BLANK_GAME } from '../../model/blanks.ts';
import { changesAny } from '../../model/draft.ts';
import { getRoom, tilexRegion } from '../../model/lookup.ts';
import type { EdgeMark } from '../../model/marks.ts';
import { inheritPatternUsers, patternUsers } from '../../model/pattern-users.ts';
import type { Game, Level, PatternRecord, Room, Tilex } from '../../model/records.ts';
import { itemTouches } from '../../model/run-line.ts';
import { changedIds, TableDraft, withRecords, type Table } from '../../model/table.ts';
import { groundOver } from './ground-over.ts';
import { isSecret, publicLevel, publicMark, publicRoom, publicTilex } from './public-records.ts';
import { UnseenFloor } from './unseen-floor.ts';

/**
 * A game as players may see it, which follows each edit by redoing only the records that it
 * touched. Levels, Rooms and Tilexes keep their numbers; Patterns are numbered anew.
 */
export class PlayersView {
  #game = BLANK_GAME;
  #shown = BLANK_GAME;
  readonly #unseen: UnseenFloor | null;

  constructor(view: 'battle' | 'handout') {
    this.#unseen = view === 'handout' ? new UnseenFloor() : null;
  }

  follow(game: Game): Game {
    if (game === this.#game) return this.#shown;
    const before = this.#game;
    this.#game = game;
    const recut = this.#unseen?.update(game) ?? new Map<number, Box[]>();

    const { tilexes, patterns, regrouped } = this.#showTilexes(this.#staleTilexes(before, recut));
    inheritPatternUsers(this.#shown.tilexes, tilexes);

    const relisted = new Set<number>();
    const roomIds = [...changedIds(before.rooms, game.rooms), ...regrouped];
    const rooms = reshown(this.#shown.rooms, roomIds, (id, old) => {
      const room = game.rooms.records[id];
      const shown = room ? showRoom(room, tilexes, old) : null;
      if (room && !shown !== !old) relisted.add(room.level);
      return shown;
    });

    const cutLevels = [...recut].filter(([, boxes]) => boxes.length > 0).map(([id]) => id);
    const levelIds = [...changedIds(before.levels, game.levels), ...relisted, ...cutLevels];
    const levels = reshown(this.#shown.levels, levelIds, (id, old) => {
      const level = game.levels.records[id];
      return level ? this.#showLevel(level, rooms, old) : null;
    });

    const { library, classes } = BLANK_GAME;
    const { play: _secret, ownEntries: _spoilers, ...map } = game;
    const shown = { ...map, levels, rooms, tilexes, patterns, library, classes };
    if (changesAny(this.#shown, shown)) this.#shown = shown;
    return this.#shown;
  }

  #staleTilexes(before: Game, recut: ReadonlyMap<number, readonly Box[]>): number[] {
    const game = this.#game;
    const toggled = changedIds(before.rooms, game.rooms).flatMap((id) => {
      const room = game.rooms.records[id];
      const was = before.rooms.records[id];
      return room && (room.hidden !== was?.hidden || room.kind !== was.kind) ? room.tilexes : [];
    });
    const underCuts = [...recut].flatMap(([levelId, boxes]) => {
      const { plan } = this.#unseen!.levels.get(levelId)!;
      return boxes.flatMap((box) => plan.tilexesIn(box).map((tilex) => tilex.id));
    });
    const reshaped = patternUsers(game.tilexes, changedIds(before.patterns, game.patterns));
    return [...changedIds(before.tilexes, game.tilexes), ...reshaped, ...toggled, ...underCuts];
  }

  #showTilexes(ids: readonly number[]) {
    const patterns = new TableDraft(this.#shown.patterns);
    /** The Rooms that gain or lose a Tilex. */
    const regrouped = new Set<number>();
    const tilexes = reshown(this.#shown.tilexes, ids, (id, old) => {
      const tilex = this.#game.tilexes.records[id];
      const cells = tilex ? this.#shownCells(tilex) : null;
      const pattern = storePattern(patterns, old?.pattern ?? null, cells === 'box' ? null : cells);
      if (tilex && !cells !== !old) regrouped.add(tilex.room);
      if (!tilex || !cells) return null;
      if (cells === 'box') return publicTilex(tilex);
      const { row, col, height, width } = cells;
      return { ...publicTilex(tilex), row, col, height, width, pattern };
    });
    return { tilexes, patterns: patterns.finish(), regrouped };
  }

  /** Paint loses its unseen cells, but for the ground that closes over them. An item on one goes whole. */
  #shownCells(tilex: Tilex): Region | 'box' | null {
    const room = getRoom(this.#game, tilex.room);
    if (isSecret(tilex) || room.hidden) return null;
    const unseen = this.#unseen?.levels.get(tilex.level);
    const whole = tilexRegion(this.#game, tilex);
    const all = tilex.pattern === null ? 'box' : whole;
    if (!unseen || !regionTouchesBox(unseen.region, tilex)) return all;
    if (tilex.item) return itemTouches(this.#game, tilex, unseen.region) ? null : all;
    const rest = subtract(whole, unseen.region);
    if (rest.height === 0) return null;
    const cells = room.kind === 'area' ? groundOver(rest, unseen) : rest;
    return cells === whole ? all : cells;
  }

  #showLevel(level: Level, rooms: Table<Room>, old: Level | null): Level {
    const unseen = this.#unseen?.levels.get(level.id);
    const isShown = ({ room, row, col, side }: EdgeMark) => {
      if (room !== null && !rooms.records[room]) return false;
      if (!unseen) return true;
      const step = unseen.plan.grid.steps(row, col)[side]!;
      return !unseen.has(row, col) && !unseen.has(row + step.row, col + step.col);
    };
    const listed = level.rooms.filter((id) => rooms.records[id]);
    return {
      ...publicLevel(level),
      // A picture of the whole level would show the floor that is left out.
      ...(unseen && unseen.region.height > 0 && { underlay: null }),
      rooms: orSame(listed, old?.rooms),
      marks: orSame(level.marks.filter(isShown).map(publicMark), old?.marks),
    };
  }
}

/** Puts a Pattern, or none, in place of one Tilex's old one. Returns the number to keep. */
function storePattern(table: TableDraft<PatternRecord>, id: number | null, cells: Region | null) {
  if (!cells) {
    if (id !== null) table.remove(id);
    return null;
  }
  const { height, width, rows } = cells;
  const record = (number: number) => ({ id: number, height, width, rows, properties: [] });
  if (id === null) return table.add(record).id;
  if (changesAny(table.records[id]!, { width, rows })) table.put(record(id));
  return id;
}

function showRoom(room: Room, tilexes: Table<Tilex>, old: Room | null): Room | null {
  const listed = room.tilexes.filter((id) => tilexes.records[id]);
  const isEmptied = room.kind !== 'area' && listed.length === 0 && room.tilexes.length > 0;
  if (room.hidden || isEmptied) return null;
  return { ...publicRoom(room), tilexes: orSame(listed, old?.tilexes) };
}

/** The old list, if the new one holds the same. */
function orSame<T>(list: readonly T[], old: readonly T[] | undefined): readonly T[] {
  return old?.length === list.length && list.every((entry, at) => entry === old[at]) ? old : list;
}

/** A table with some records shown anew. Those that come out the same keep their identity. */
function reshown<T extends object>(
  table: Table<T>,
  ids: readonly number[],
  show: (id: number, old: T | null) => T | null,
): Table<T> {
  const writes = new Map<number, T | null>();
  for (const id of new Set(ids)) {
    const old = table.records[id] ?? null;
    const shown = show(id, old);
    if (old && shown ? changesAny(old, shown) : old !== shown) writes.set(id, shown);
  }
  return withRecords(table, writes);
}
