import type { Draft } from '../draft.ts';
import { getPattern, roomsOf, tilexesOf, type Tables } from '../lookup.ts';
import type { MapSource } from '../map-source.ts';
import type { Level, Room } from '../records.ts';
import { addBareLevel } from './levels.ts';
import { LinkRenewal } from './link-renewal.ts';

/** Copies whole records into a game, giving each a number and links of its own. */
export class Copier {
  readonly links: LinkRenewal;
  readonly #draft: Draft;
  readonly #from: Tables;
  readonly #renamedPictures: ReadonlyMap<string | null, string>;
  readonly #patterns = new Map<number, number>();

  constructor(draft: Draft, from: Tables, renamedPictures = new Map<string | null, string>()) {
    this.links = new LinkRenewal(draft);
    this.#draft = draft;
    this.#from = from;
    this.#renamedPictures = renamedPictures;
  }

  /** Adds a Level after the others, and returns its number. */
  level(level: Level): number {
    const { id } = addBareLevel(this.#draft, level);
    const rooms = new Map<number | null, number>(
      roomsOf(this.#from, level).map((room) => [room.id, this.room(room, id)]),
    );
    const marks = level.marks.map((mark) => ({
      ...this.links.mark(mark),
      room: rooms.get(mark.room) ?? null,
    }));
    const underlay = level.underlay && {
      ...level.underlay,
      picture: this.#renamedPictures.get(level.underlay.picture) ?? level.underlay.picture,
    };
    const source = level.source && { source: this.#source(level.source) };
    const copy = { ...level, ...source, id, rooms: [...rooms.values()], marks, underlay };
    this.#draft.levels.put(copy);
    return id;
  }

  #source(source: MapSource): MapSource {
    const pictures = source.pictures.map((picture) => ({
      ...picture,
      fileName: this.#renamedPictures.get(picture.fileName) ?? picture.fileName,
    }));
    return { ...source, pictures };
  }

  /** Makes the Room and its Tilexes; the caller lists it in the Level. */
  room(room: Room, level: number): number {
    const copyTilexes = (roomId: number) =>
      tilexesOf(this.#from, room).map((tilex) => {
        const pattern = tilex.pattern === null ? null : this.pattern(tilex.pattern);
        const picture = this.#renamedPictures.get(tilex.picture) ?? tilex.picture;
        const fields = { room: roomId, level, pattern, picture, item: this.links.item(tilex.item) };
        return this.#draft.tilexes.add((id) => ({ ...tilex, ...fields, id })).id;
      });
    return this.#draft.rooms.add((id) => ({ ...room, id, level, tilexes: copyTilexes(id) })).id;
  }

  pattern(id: number): number {
    const pattern = getPattern(this.#from, id);
    const known = this.#patterns.get(id);
    if (known === undefined) {
      this.#patterns.set(id, this.#draft.addPattern(pattern, pattern.properties));
    } else this.#draft.sharePattern(known);
    return this.#patterns.get(id)!;
  }
}
