import { encode, type ImageData } from 'fast-png';
import type { Box, Cell } from '../../src/grid/cell.ts';
import type { CellShape } from '../../src/grid/grid.ts';
import { colorChannels } from '../../src/model/color.ts';
import { toBase64 } from '../../src/model/pictures.ts';
import type { Picture } from '../../src/model/records.ts';
import { shapedName, type SkinPart } from '../../src/model/skin.ts';
import { labelBlock, type Layout } from '../../src/model/terrain/layouts.ts';
import { blankTerrain, blankTerrainSet, blankTileset, detailsOf } from '../../src/model/tileset.ts';
import type { TerrainSet, TileDetails } from '../../src/model/tileset.ts';
import { Art, TILE } from './art.ts';

const COLUMNS = 16;
const MAX_ROWS = 96;
const CLEAR = '#00000000';

const idOf = ({ row, col }: Cell) => row * COLUMNS + col;

type Packing = (pixels: readonly string[]) => Omit<ImageData, 'width' | 'height'>;

export const inFullColor: Packing = (pixels) => ({
  data: Uint8Array.from(pixels.flatMap((color) => colorChannels(color))),
});

/** The encoder needs the colours that are partly clear to come first. */
const withPalette: Packing = (pixels) => {
  const colors = [...new Set(pixels)].toSorted((a, b) => b.length - a.length);
  const data = Uint8Array.from(pixels, (color) => colors.indexOf(color));
  return { data, channels: 1, palette: colors.map((color) => [...colorChannels(color)]) };
};

interface TerrainArt {
  readonly name: string;
  readonly color: string;
  readonly layout: Layout;
  readonly draw: (mask: number) => Art;
  /** The mask of the tile that stands for the terrain. */
  readonly icon: number;
  /** More tiles with the icon's mask. They go in a row of their own. */
  readonly variants?: readonly Art[];
  readonly probability?: number;
}

/** A sheet that is filled from the top, with its terrains and its skin. */
export class Sheet {
  readonly #shape: CellShape;
  readonly #width: number;
  readonly #height: number;
  readonly #art: Art;
  readonly #taken = new Set<number>();
  readonly #sets: TerrainSet[] = [];
  readonly #parts: SkinPart[] = [];
  readonly #details: TileDetails[] = [];
  #firstRow = 0;
  #rows = 0;

  constructor(shape: CellShape = 'square', tileWidth = TILE, tileHeight = TILE) {
    [this.#shape, this.#width, this.#height] = [shape, tileWidth, tileHeight];
    this.#art = new Art(COLUMNS * tileWidth, MAX_ROWS * tileHeight);
  }

  /** What is added next goes below all that there is. */
  startSection(): void {
    this.#firstRow = this.#rows;
  }

  /** Puts a drawing in the first gap that is large enough. */
  add(art: Art): Box {
    const [height, width] = [art.height / this.#height, art.width / this.#width];
    const offsets = Array.from({ length: height * width }, (_, at) =>
      idOf({ row: Math.floor(at / width), col: at % width }),
    );
    let id = this.#firstRow * COLUMNS;
    while ((id % COLUMNS) + width > COLUMNS || offsets.some((by) => this.#taken.has(id + by))) id++;
    for (const by of offsets) this.#taken.add(id + by);
    const box = { row: Math.floor(id / COLUMNS), col: id % COLUMNS, height, width };
    this.#art.lay(art, box.col * this.#width, box.row * this.#height);
    this.#rows = Math.max(this.#rows, box.row + height);
    return box;
  }

  addRow(tiles: readonly Art[], probabilities: readonly number[] = []): Box {
    const row = new Art(tiles.length * this.#width, this.#height);
    tiles.forEach((tile, at) => row.lay(tile, at * this.#width));
    const box = this.add(row);
    probabilities.forEach((probability, at) => {
      if (probability === 1) return;
      this.#details.push({ ...detailsOf(blankTileset(''), idOf(box) + at), probability });
    });
    return box;
  }

  addPart(name: string, tiles: Box, more: Partial<SkinPart> = {}): void {
    this.#parts.push({
      name: shapedName(this.#shape, name),
      tiles,
      sideways: null,
      small: null,
      isTerrain: false,
      ...more,
    });
  }

  /** Each terrain is a set of its own, and fades to nothing. */
  addTerrain(parts: readonly string[], terrain: TerrainArt): void {
    const { name, color, layout, draw, icon, variants = [], probability = 1 } = terrain;
    const { kind, masks } = layout;
    const block = new Art(
      masks[0].length * this.#width,
      (masks.length + Math.sign(variants.length)) * this.#height,
    );
    masks.forEach((row, down) =>
      row.forEach(
        (mask, across) =>
          mask !== null && block.lay(draw(mask), across * this.#width, down * this.#height),
      ),
    );
    variants.forEach((art, at) => block.lay(art, at * this.#width, masks.length * this.#height));
    const corner = this.add(block);
    variants.forEach((_, at) => {
      const id = idOf({ row: corner.row + masks.length, col: corner.col + at });
      if (probability !== 1)
        this.#details.push({ ...detailsOf(blankTileset(''), id), probability });
    });

    const row = masks.findIndex((each) => each.includes(icon));
    const cell = { row: corner.row + row, col: corner.col + masks[row].indexOf(icon) };
    const terrains = [{ ...blankTerrain(name, color), icon: idOf(cell) }];
    const whole = { ...layout, masks: [...masks, variants.map(() => icon)] };
    const place = { corner, columns: COLUMNS, terrain: 1, outside: 0 };
    this.#sets.push(labelBlock({ ...blankTerrainSet(name, kind), terrains }, whole, place));
    for (const part of parts)
      this.addPart(part, { ...cell, height: 1, width: 1 }, { isTerrain: true });
  }

  picture(name: string, pack = withPalette): Picture {
    const [width, height] = [this.#art.width, this.#rows * this.#height];
    const pixels = Array.from(
      { length: width * height },
      (_, at) => this.#art.at(at % width, Math.floor(at / width)) ?? CLEAR,
    );
    const tiles = this.#details.toSorted((a, b) => a.id - b.id);
    return {
      fileName: `${name.toLowerCase().replace(' ', '-')}.png`,
      mediaType: 'image/png',
      data: toBase64(encode({ width, height, ...pack(pixels) }, { zlib: { level: 9 } })),
      width,
      height,
      sheet: { tileWidth: this.#width, tileHeight: this.#height, margin: 0, spacing: 0 },
      transparentColor: null,
      tileset: { ...blankTileset(name), tiles, terrainSets: this.#sets },
      skin: this.#parts,
      properties: [],
    };
  }
}
