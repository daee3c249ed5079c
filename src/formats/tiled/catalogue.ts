import type { Cell } from '../../grid/cell.ts';
import type { GridSpec } from '../../grid/grid.ts';
import { fromBase64, sheetSize } from '../../model/pictures.ts';
import type { Picture, Tilex } from '../../model/records.ts';
import { joinedTileset, renumbered } from '../../model/terrain/members.ts';
import type { Color } from '../../model/values.ts';
import type { NamedFile } from '../format.ts';
import { extensionOf, fileNamer, stemOf } from '../paths.ts';
import type { Image, Part } from './document.ts';
import { swatchSheet } from './swatches.ts';
import { terrainParts, tilePart, withPaintedProperties } from './tileset-writer.ts';

const COLLIDES = { name: 'collides', type: 'bool', value: true } as const;

/** The picture files of an export, under safe names that end as pictures do. */
export class PictureFiles {
  readonly files: NamedFile[] = [];
  readonly #names = new Map<Picture, string>();
  readonly #freeName = fileNamer();

  imageOf(picture: Picture): Image {
    if (!this.#names.has(picture)) {
      const { fileName, mediaType, data } = picture;
      const isNamedRight = /^(png|jpe?g|gif|webp|bmp)$/.test(extensionOf(fileName));
      const wanted = isNamedRight ? fileName : `${fileName}.${mediaType.replace('image/', '')}`;
      const bytes = data === '' ? null : fromBase64(data);
      this.#names.set(picture, (!bytes && picture.wantedAt) || this.add(wanted, bytes));
    }
    return {
      image: this.#names.get(picture)!,
      imagewidth: picture.width,
      imageheight: picture.height,
      transparentcolor: picture.transparentColor?.slice(0, 7),
    };
  }

  add(wanted: string, bytes: Uint8Array | null): string {
    const path = this.#freeName(wanted);
    if (bytes) this.files.push({ path, bytes });
    return path;
  }
}

/** A sheet, or the loose pictures that make up one collection. */
interface Entry {
  readonly isSheet: boolean;
  readonly pictures: [Picture, ...Picture[]];
}

/** Imported tilesets come first and in their old order. */
function entriesOf(pictures: readonly Picture[], tilexes: readonly Tilex[]): Entry[] {
  const usedWhole = new Set(tilexes.filter(({ tile }) => !tile).map(({ picture }) => picture));
  const entries = new Map<unknown, Entry>();
  for (const picture of pictures) {
    if (picture.sheet) entries.set(picture, { isSheet: true, pictures: [picture] });
    if (picture.sheet && !usedWhole.has(picture.fileName)) continue;
    const origin = picture.sheet || !picture.tileset?.firstId ? undefined : picture.tileset;
    const key = origin && `${origin.firstId} ${origin.name}`;
    if (entries.has(key)) entries.get(key)!.pictures.push(picture);
    else entries.set(key, { isSheet: false, pictures: [picture] });
  }
  const rank = ({ pictures: [first] }: Entry) => first.tileset?.firstId || Number.MAX_VALUE;
  return [...entries.values()].toSorted((a, b) => rank(a) - rank(b));
}

/** Numbers the tiles of one map. Imported tiles keep the ids that they came with. */
export class Catalogue {
  readonly files: PictureFiles;
  readonly #tilesets: Part[] = [];
  readonly #sheets = new Map<Picture, number>();
  readonly #singles = new Map<Picture, number>();
  readonly #colors = new Map<Color, number>();
  #rock: Color | null = null;
  #nextId = 1;

  constructor(files: PictureFiles, pictures: readonly Picture[], tilexes: readonly Tilex[]) {
    this.files = files;
    for (const entry of entriesOf(pictures, tilexes)) {
      const [{ tileset, properties, fileName }] = entry.pictures;
      const firstgid = Math.max(this.#nextId, (tileset?.firstId ?? 0) % 2 ** 24);
      const part = entry.isSheet
        ? this.#sheet(entry.pictures[0], firstgid, tilexes)
        : this.#collection(entry, firstgid, tilexes);
      const name = tileset?.name ?? (entry.isSheet ? stemOf(fileName) : 'Pictures');
      const values = { firstgid, name, ...part.values };
      this.#tilesets.push({
        ...part,
        values,
        properties,
        tileoffset: tileset?.offset ?? undefined,
      });
    }
  }

  /** Null for a tile that lies outside its sheet. */
  idOf(picture: Picture, tile: Cell | null): number | null {
    if (!picture.sheet || !tile) return this.#singles.get(picture)!;
    const { rows, cols } = sheetSize(picture);
    const isInside = tile.row >= 0 && tile.row < rows && tile.col >= 0 && tile.col < cols;
    return isInside ? this.#sheets.get(picture)! + tile.row * cols + tile.col : null;
  }

  idOfColor(color: Color): number {
    if (!this.#colors.has(color)) this.#colors.set(color, this.#nextId + this.#colors.size);
    return this.#colors.get(color)!;
  }

  /** The tile that game engines collide with. It follows the colours, so ask for those first. */
  idOfRock(color: Color): number {
    this.#rock = color;
    return this.#nextId + this.#colors.size;
  }

  /** Call it last: it ends with a sheet of the colours that were asked for. */
  finish(stem: string, spec: GridSpec): Part[] {
    const colors = [...this.#colors.keys(), ...(this.#rock ? [this.#rock] : [])];
    if (colors.length === 0) return this.#tilesets;
    const { png, width, height, columns } = swatchSheet(colors, spec);
    const values = {
      firstgid: this.#nextId,
      name: 'Colours',
      tilewidth: spec.cellWidth,
      tileheight: spec.cellHeight,
      tilecount: (columns * height) / spec.cellHeight,
      columns,
      margin: 0,
      spacing: 0,
    };
    const tiles = this.#rock
      ? [{ values: { id: this.#colors.size }, properties: [COLLIDES] }]
      : undefined;
    const image = this.files.add(`${stem}-colours.png`, png);
    return [
      ...this.#tilesets,
      { values, tiles, image: { image, imagewidth: width, imageheight: height } },
    ];
  }

  #sheet(picture: Picture, firstId: number, tilexes: readonly Tilex[]): Part {
    const { tileWidth: tilewidth, tileHeight: tileheight, margin, spacing } = picture.sheet!;
    const { rows, cols: columns } = sheetSize(picture);
    this.#sheets.set(picture, firstId);
    this.#nextId = firstId + Math.max(1, rows * columns);
    const values = { tilewidth, tileheight, margin, spacing, tilecount: rows * columns, columns };
    const said = withPaintedProperties(joinedTileset([picture]), [picture], tilexes);
    const tileset = renumbered(said, (id) => (id < rows * columns ? id : null));
    const tiles = tileset.tiles.length ? tileset.tiles.map(tilePart) : undefined;
    return { values, image: this.files.imageOf(picture), tiles, ...terrainParts(tileset) };
  }

  #collection({ pictures }: Entry, firstId: number, tilexes: readonly Tilex[]): Part {
    const byId = pictures.toSorted((a, b) => (a.tileset?.tileId ?? 0) - (b.tileset?.tileId ?? 0));
    let id = -1;
    const tiles = byId.map((picture): Part => {
      id = Math.max(id + 1, (picture.tileset?.tileId ?? 0) % 2 ** 20);
      this.#singles.set(picture, firstId + id);
      const said = withPaintedProperties(joinedTileset([picture]), [picture], tilexes);
      const [own] = picture.sheet ? [] : said.tiles.map(tilePart);
      return { ...own, values: { ...own?.values, id }, image: this.files.imageOf(picture) };
    });
    this.#nextId = firstId + id + 1;
    const tilewidth = pictures.reduce((most, { width }) => Math.max(most, width), 1);
    const tileheight = pictures.reduce((most, { height }) => Math.max(most, height), 1);
    const values = {
      tilewidth,
      tileheight,
      margin: 0,
      spacing: 0,
      tilecount: tiles.length,
      columns: 0,
    };
    const loose = pictures.filter(({ sheet }) => !sheet);
    return { values, tiles, ...(loose.length > 0 && terrainParts(joinedTileset(loose))) };
  }
}
