import { edit, type Draft } from '../model/draft.ts';
import { addBareLevel } from '../model/edits/levels.ts';
import type { Item } from '../model/items.ts';
import { getPattern, levelsOf, roomsOf, tilexesOf } from '../model/lookup.ts';
import type { EdgeMark } from '../model/marks.ts';
import type { Game, Level, Room } from '../model/records.ts';
import { fileNamer } from './paths.ts';

/** Copies records from one game into another, giving each a number, link or name of its own. */
class Copier {
  readonly #draft: Draft;
  readonly #from: Game;
  readonly #patterns = new Map<number, number>();
  readonly #links = new Map<number, number>();
  readonly #pictures = new Map<string | null, string>();

  constructor(draft: Draft, from: Game) {
    this.#draft = draft;
    this.#from = from;
  }

  pictures(): void {
    const draft = this.#draft;
    const freeName = fileNamer(draft.pictures.map(({ fileName }) => fileName));
    for (const picture of this.#from.pictures) {
      const twin = draft.pictures.find(({ fileName }) => fileName === picture.fileName);
      const isKnown = JSON.stringify(twin) === JSON.stringify(picture);
      const fileName = isKnown ? picture.fileName : freeName(picture.fileName);
      if (!isKnown) draft.pictures = [...draft.pictures, { ...picture, fileName }];
      this.#pictures.set(picture.fileName, fileName);
    }
  }

  library(): void {
    const taken = new Set(this.#draft.library.map(({ name }) => name));
    const added = this.#from.library
      .filter(({ name }) => !taken.has(name))
      .map(({ name, pattern }) => ({ name, pattern: this.#pattern(pattern) }));
    if (added.length > 0) this.#draft.library = [...this.#draft.library, ...added];
  }

  level(level: Level): void {
    const { id } = addBareLevel(this.#draft, level);
    const rooms = new Map<number | null, number>(
      roomsOf(this.#from, level).map((room) => [room.id, this.#room(room, id)]),
    );
    const marks = level.marks.map((mark): EdgeMark => {
      const room = rooms.get(mark.room) ?? null;
      if (mark.kind !== 'door') return { ...mark, room };
      return { ...mark, room, door: { ...mark.door, link: this.#link(mark.door.link) } };
    });
    this.#draft.levels.put({ ...level, id, rooms: [...rooms.values()], marks });
  }

  #room(room: Room, level: number): number {
    const copyTilexes = (roomId: number) =>
      tilexesOf(this.#from, room).map((tilex) => {
        const pattern = tilex.pattern === null ? null : this.#pattern(tilex.pattern);
        const picture = this.#pictures.get(tilex.picture) ?? null;
        const fields = { room: roomId, level, pattern, picture, item: this.#item(tilex.item) };
        return this.#draft.tilexes.add((id) => ({ ...tilex, ...fields, id })).id;
      });
    return this.#draft.rooms.add((id) => ({ ...room, id, level, tilexes: copyTilexes(id) })).id;
  }

  #item(item: Item | null): Item | null {
    return item && 'link' in item ? { ...item, link: this.#link(item.link) } : item;
  }

  #link(link: number | null): number | null {
    if (link === null) return null;
    if (!this.#links.has(link)) this.#links.set(link, this.#draft.newLink());
    return this.#links.get(link)!;
  }

  #pattern(id: number): number {
    const pattern = getPattern(this.#from, id);
    const known = this.#patterns.get(id);
    if (known === undefined) {
      this.#patterns.set(id, this.#draft.addPattern(pattern, pattern.properties));
    } else this.#draft.sharePattern(known);
    return this.#patterns.get(id)!;
  }
}

/** A game's only Level takes the game's name, which would otherwise be lost among others. */
export function withNamedLevel(game: Game): Game {
  const [level, second] = levelsOf(game);
  if (!level || second || !game.name || !/^(Level \d+)?$/.test(level.name)) return game;
  return edit(game, (draft) => draft.levels.put({ ...level, name: game.name }));
}

/** Adds another game's Levels after a game's own, with their pictures and named Patterns. */
export function addLevelsOf(draft: Draft, other: Game): void {
  const from = withNamedLevel(other);
  const copier = new Copier(draft, from);
  copier.pictures();
  copier.library();
  for (const level of levelsOf(from)) copier.level(level);
}
