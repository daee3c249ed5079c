import type { Cell } from '../../grid/cell.ts';
import { LIMITS } from '../../model/limits.ts';
import { sheetSize } from '../../model/pictures.ts';
import type { Picture } from '../../model/records.ts';
import { renumbered, shareOf } from '../../model/terrain/members.ts';
import { formatNumber } from '../../model/words.ts';
import { FileRefusal } from '../input/problems.ts';
import type { Source } from '../input/source.ts';
import { quoted } from '../input/text.ts';
import { tileIdOf } from './gids.ts';
import { tilesetSchema, type TiledTile, type TiledTileset } from './schema.ts';
import { parseTiled, type Siblings } from './siblings.ts';
import { readTileset } from './tileset-reader.ts';

export interface Art {
  readonly picture: Picture;
  readonly tile: Cell | null;
  readonly tileset: TiledTileset;
}

export interface Tileset {
  /** The file that it came from, or null if it is part of the map. */
  readonly path: string | null;
  readonly tiled: TiledTileset;
  readonly pictures: readonly Picture[];
  /** One more than its highest id. */
  readonly span: number;
  /** By a tile's id within the set. */
  artOf(id: number): Art | undefined;
}

/** The tile that a cell's number stands for. */
export function artOfGid(tilesets: readonly Tileset[], gid: number): Art | undefined {
  const id = tileIdOf(gid);
  const owner = tilesets.findLast(({ tiled }) => tiled.firstgid <= id);
  return owner?.artOf(id - owner.tiled.firstgid);
}

/** Null if its file is missing. */
export async function loadTileset(
  from: Source,
  entry: TiledTileset,
  siblings: Siblings,
): Promise<Tileset | null> {
  const file = entry.source ? await siblings.find(from, entry.source) : from;
  if (!file) return null;
  if (file !== from && file.xmlRoot !== 'tileset' && !file.json?.tilewidth) {
    throw new FileRefusal(file.path, null, 'The map names it as a tileset, but it is not one.');
  }
  const tiled = {
    ...(entry.source ? parseTiled(file, tilesetSchema) : entry),
    firstgid: entry.firstgid,
  };
  const load = tiled.image ? loadSheet : loadCollection;
  return { path: entry.source ? file.path : null, tiled, ...(await load(file, tiled, siblings)) };
}

/** Where a sheet's size is not stated, its columns and its count of tiles give it. */
function withSheetSize(tiled: TiledTileset): TiledTileset {
  const { columns, tilecount, margin, spacing } = tiled;
  if (tiled.imagewidth * tiled.imageheight > 0 || columns * tilecount === 0) return tiled;
  const side = (count: number, tile: number) => 2 * margin + count * (tile + spacing) - spacing;
  const imageheight = side(Math.ceil(tilecount / columns), tiled.tileheight);
  return { ...tiled, imagewidth: side(columns, tiled.tilewidth), imageheight };
}

async function loadSheet(file: Source, tiled: TiledTileset, siblings: Siblings) {
  const { tilewidth: tileWidth, tileheight: tileHeight, margin, spacing } = tiled;
  const sheet = { tileWidth, tileHeight, margin, spacing };
  if (tileWidth * tileHeight === 0 || Math.max(...Object.values(sheet)) > LIMITS.pictureSide) {
    const cause = `needs tiles of 1 to ${formatNumber(LIMITS.pictureSide)} pixels a side`;
    throw new FileRefusal(file.path, tiled.line, `The tileset ${quoted(tiled.name)} ${cause}.`);
  }
  const loaded = await siblings.tilePicture(file, withSheetSize(tiled), tiled.name);
  const picture = { ...loaded, sheet, tileset: readTileset(tiled), properties: tiled.properties };
  const { rows, cols } = sheetSize(picture);
  const artOf = (id: number): Art | undefined =>
    id < rows * cols
      ? { picture, tileset: tiled, tile: { row: Math.floor(id / cols), col: id % cols } }
      : undefined;
  return { pictures: [picture], span: rows * cols, artOf };
}

/** A tile may be a part of its picture. That can be kept if the part lies on a grid of its size. */
export function partOnGrid({ x, y, width, height }: TiledTile): Cell | null {
  const fits = width * height > 0 && Math.max(width, height) <= LIMITS.pictureSide;
  return fits && x % width === 0 && y % height === 0 ? { row: y / height, col: x / width } : null;
}

const partKey = ({ image, width, height }: TiledTile) => JSON.stringify([image, width, height]);

/** Tiles of one size that are cut from one picture make a sheet, and are numbered as its tiles. */
function sheetOfParts(whole: Picture, tiled: TiledTileset, parts: readonly TiledTile[]): Picture {
  const { width: tileWidth, height: tileHeight } = parts[0]!;
  const picture = { ...whole, sheet: { tileWidth, tileHeight, margin: 0, spacing: 0 } };
  const { cols } = sheetSize(picture);
  const ids = new Map(
    parts.map((part) => [part.id, (part.y / tileHeight) * cols + part.x / tileWidth]),
  );
  const tileset = renumbered(readTileset(tiled), (id) => ids.get(id) ?? null);
  return { ...picture, tileset, properties: tiled.properties };
}

async function loadCollection(file: Source, tiled: TiledTileset, siblings: Siblings) {
  const entries = tiled.tiles.filter(({ image }) => image);
  const described = readTileset(tiled);
  const arts = new Map<number, Art>();
  const sheets = new Map<string, Picture>();
  for (const entry of entries) {
    const tile = partOnGrid(entry);
    let picture = tile && sheets.get(partKey(entry));
    if (!picture) {
      const whole = await siblings.tilePicture(file, entry, `${tiled.name}-${entry.id}`);
      if (!tile || (entry.width === whole.width && entry.height === whole.height)) {
        const tileset = shareOf(described, entry.id);
        picture = { ...whole, sheet: null, tileset, properties: tiled.properties };
      } else {
        const parts = entries.filter((it) => partKey(it) === partKey(entry) && partOnGrid(it));
        sheets.set(partKey(entry), (picture = sheetOfParts(whole, tiled, parts)));
      }
    }
    arts.set(entry.id, { picture, tile: picture.sheet && tile, tileset: tiled });
  }
  const pictures = [...new Set(Array.from(arts.values(), ({ picture }) => picture))];
  const span = tiled.tiles.reduce((most, { id }) => Math.max(most, id + 1), 0);
  return { pictures, span, artOf: (id: number) => arts.get(id) };
}
