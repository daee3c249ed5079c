import type { Pattern } from '../grid/pattern.ts';
import { getPattern, getRoom } from './lookup.ts';
import { countPatternUsers, inheritPatternUsers } from './pattern-users.ts';
import type { Game, Level, PatternRecord, Room, Tilex } from './records.ts';
import { TableDraft } from './table.ts';

/** Edits by hand take a generated Room away from the generator; the generator's own do not. */
export type Author = 'hand' | 'generator';

/** A Game during one edit. The functions in `edits/` keep its records consistent. */
export class Draft {
  readonly levels: TableDraft<Level>;
  readonly rooms: TableDraft<Room>;
  readonly tilexes: TableDraft<Tilex>;
  readonly patterns: TableDraft<PatternRecord>;
  name: Game['name'];
  ownEntries: Game['ownEntries'];
  levelOrder: Game['levelOrder'];
  pictures: Game['pictures'];
  library: Game['library'];
  classes: Game['classes'];
  properties: Game['properties'];
  readonly play: Game['play'];

  readonly #base: Game;
  readonly #author: Author;
  #nextLink: number;
  /** How many more or fewer users each Pattern has than in the base. */
  readonly #gainedUsers = new Map<number, number>();

  constructor(base: Game, author: Author) {
    this.#base = base;
    this.#author = author;
    this.#nextLink = base.nextLink;
    this.levels = new TableDraft(base.levels);
    this.rooms = new TableDraft(base.rooms);
    this.tilexes = new TableDraft(base.tilexes);
    this.patterns = new TableDraft(base.patterns);
    this.name = base.name;
    this.ownEntries = base.ownEntries;
    this.levelOrder = base.levelOrder;
    this.pictures = base.pictures;
    this.library = base.library;
    this.classes = base.classes;
    this.properties = base.properties;
    this.play = base.play;
  }

  newLink(): number {
    return this.#nextLink++;
  }

  /** Records that the Room's contents changed. */
  touch(roomId: number | null): void {
    if (roomId === null || this.#author === 'generator') return;
    const room = getRoom(this, roomId);
    if (room.generated) this.rooms.put({ ...room, generated: false });
  }

  /** Stores a Pattern for one user, a Tilex or a library entry, and returns its number. */
  addPattern({ height, width, rows }: Pattern, properties: PatternRecord['properties'] = []) {
    const id = this.patterns.takeId();
    this.patterns.put({ id, height, width, rows, properties });
    this.#gain(id, 1);
    return id;
  }

  sharePattern(id: number): void {
    this.#gain(id, 1);
  }

  /** The Pattern is freed when its last user lets go. */
  releasePattern(id: number): void {
    this.#gain(id, -1);
    if (this.#users(id) === 0) this.patterns.remove(id);
  }

  /** Changes a Pattern for one user, copying it if it is shared. Returns the number to keep. */
  replacePattern(id: number, pattern: Pattern): number {
    const old = getPattern(this, id);
    if (old.rows === pattern.rows && old.width === pattern.width) return id;
    if (this.#users(id) > 1) {
      this.#gain(id, -1);
      return this.addPattern(pattern, old.properties);
    }
    this.patterns.put({ ...old, height: pattern.height, width: pattern.width, rows: pattern.rows });
    return id;
  }

  /** Returns the base itself if nothing changed. */
  finish(): Game {
    const game: Game = {
      name: this.name,
      ...(this.ownEntries && { ownEntries: this.ownEntries }),
      levelOrder: this.levelOrder,
      levels: this.levels.finish(),
      rooms: this.rooms.finish(),
      tilexes: this.tilexes.finish(),
      patterns: this.patterns.finish(),
      pictures: this.pictures,
      library: this.library,
      classes: this.classes,
      nextLink: this.#nextLink,
      properties: this.properties,
      ...(this.play && { play: this.play }),
    };
    inheritPatternUsers(this.#base.tilexes, game.tilexes);
    return changesAny(this.#base, game) ? game : this.#base;
  }

  #gain(id: number, users: number): void {
    this.#gainedUsers.set(id, (this.#gainedUsers.get(id) ?? 0) + users);
  }

  #users(id: number): number {
    const { tilexes, library } = this.#base;
    const entries = library.filter((entry) => entry.pattern === id).length;
    return countPatternUsers(tilexes, id) + entries + (this.#gainedUsers.get(id) ?? 0);
  }
}

/** Whether assigning `fields` to `record` would change it. */
export function changesAny<T extends object>(record: T, fields: Partial<T>): boolean {
  for (const key in fields) if (record[key] !== fields[key]) return true;
  return false;
}

/** Runs an edit. The given Game is left as it was, even if the edit throws. */
export function edit(game: Game, change: (draft: Draft) => void, author: Author = 'hand'): Game {
  const draft = new Draft(game, author);
  change(draft);
  return draft.finish();
}
