import type { Cell } from '../../../grid/cell.ts';
import type { GridSpec } from '../../../grid/grid.ts';
import { findPicture, roomsOf, tilexesOf } from '../../../model/lookup.ts';
import { sheetSize } from '../../../model/pictures.ts';
import type { Game, Level, Picture } from '../../../model/records.ts';
import type { Color } from '../../../model/values.ts';
import { Catalogue, type PictureFiles } from '../catalogue.ts';
import type { Part } from '../document.ts';
import { tileIdOf } from '../gids.ts';
import { backdropOf } from '../layer-writer.ts';
import type { Tileset } from '../tilesets.ts';
import type { Baseline } from './baseline.ts';

/** One of the source's tilesets, as the game has it now. */
export interface PlacedTileset {
  readonly tileset: Tileset;
  readonly firstgid: number;
  /** Those of its pictures that the game still has. */
  readonly pictures: readonly Picture[];
  readonly span: number;
}

/** Each keeps its first id, unless a sheet before it has grown into its range. */
function placeTilesets(game: Game, { tilesets }: Baseline): PlacedTileset[] {
  let [end, oldEnd] = [1, 1];
  return tilesets.map((tileset) => {
    const { tiled } = tileset;
    const pictures = tileset.pictures.flatMap(({ fileName }) => findPicture(game, fileName) ?? []);
    const sheet = tiled.image && pictures[0]?.sheet ? sheetSize(pictures[0]) : null;
    const span = sheet ? sheet.rows * sheet.cols : tileset.span;
    const firstgid = end > oldEnd ? Math.max(tiled.firstgid, end) : tiled.firstgid;
    [end, oldEnd] = [firstgid + span, tiled.firstgid + tileset.span];
    return { tileset, firstgid, pictures, span };
  });
}

const keyOf = (fileName: string, tile: Cell | null) => `${fileName} ${tile?.row} ${tile?.col}`;

/** Finds the id of a tile among the source's tilesets. */
function tileFinder(placed: readonly PlacedTileset[]) {
  const sheets = new Map<string, number>();
  const singles = new Map<string, number>();
  for (const { tileset, firstgid, pictures } of placed.toReversed()) {
    if (tileset.tiled.image && pictures[0]) sheets.set(pictures[0].fileName, firstgid);
    for (const { id } of tileset.tiled.image ? [] : tileset.tiled.tiles) {
      const art = tileset.artOf(id);
      if (art) singles.set(keyOf(art.picture.fileName, art.tile), firstgid + id);
    }
  }
  return (picture: Picture, tile: Cell | null): number | null | undefined => {
    const first = sheets.get(picture.fileName);
    if (first === undefined || !picture.sheet || !tile) {
      return singles.get(keyOf(picture.fileName, picture.sheet && tile));
    }
    const { rows, cols } = sheetSize(picture);
    return tile.row < rows && tile.col < cols ? first + tile.row * cols + tile.col : null;
  };
}

/** The first id after all that the source's tilesets, cells and objects claim. */
function firstFreeId({ map, chunks, extras }: Baseline, placed: readonly PlacedTileset[]): number {
  let last = map.tilesets.reduce((most, { firstgid }) => Math.max(most, firstgid), 0);
  for (const { firstgid, span } of placed) last = Math.max(last, firstgid + span - 1);
  const objectGids = extras.flatMap(({ objects }) => objects.map(({ gid }) => gid));
  for (const gids of [objectGids, ...chunks.flat().map((chunk) => chunk.gids)]) {
    for (const gid of gids) last = Math.max(last, tileIdOf(gid));
  }
  return last + 1;
}

/** Numbers tiles as the source does. Other pictures and colours follow, as new tilesets. */
export class Numbering extends Catalogue {
  readonly placed: readonly PlacedTileset[];
  readonly #find: ReturnType<typeof tileFinder>;
  readonly #shift: number;

  constructor(files: PictureFiles, game: Game, level: Level, baseline: Baseline) {
    const placed = placeTilesets(game, baseline);
    const find = tileFinder(placed);
    const strangers = roomsOf(game, level)
      .filter((room) => !backdropOf(game, room))
      .flatMap((room) => tilexesOf(game, room))
      .filter(
        ({ picture, tile }) => picture && find(findPicture(game, picture)!, tile) === undefined,
      );
    const names = new Set(strangers.map(({ picture }) => picture));
    super(
      files,
      game.pictures.filter(({ fileName }) => names.has(fileName)),
      strangers,
    );
    this.placed = placed;
    this.#find = find;
    this.#shift = firstFreeId(baseline, placed) - 1;
  }

  override idOf(picture: Picture, tile: Cell | null): number | null {
    const own = this.#find(picture, tile);
    if (own !== undefined) return own;
    const id = super.idOf(picture, tile);
    return id && id + this.#shift;
  }

  override idOfColor(color: Color): number {
    return super.idOfColor(color) + this.#shift;
  }

  override idOfRock(color: Color): number {
    return super.idOfRock(color) + this.#shift;
  }

  /** The new tilesets alone. */
  override finish(stem: string, spec: GridSpec): Part[] {
    return super.finish(stem, spec).map((part) => ({
      ...part,
      values: { ...part.values, firstgid: Number(part.values.firstgid) + this.#shift },
    }));
  }

  tilesetOf(gid: number): PlacedTileset | undefined {
    const id = tileIdOf(gid);
    return this.placed.findLast(({ firstgid, span }) => firstgid <= id && id < firstgid + span);
  }
}
