import { encode } from 'fast-png';
import type { Box, Cell } from '../../src/grid/cell.ts';
import { colorChannels } from '../../src/model/color.ts';
import { toBase64 } from '../../src/model/pictures.ts';
import type { Picture } from '../../src/model/records.ts';
import type { SkinPart } from '../../src/model/skin.ts';
import { labelBlock, type Layout } from '../../src/model/terrain/layouts.ts';
import { blankTerrain, blankTerrainSet, blankTileset, detailsOf } from '../../src/model/tileset.ts';
import type { TerrainSet, TileDetails } from '../../src/model/tileset.ts';
import { Art, TILE } from './art.ts';

const COLUMNS = 16;
const MAX_ROWS = 96;

const idOf = ({ row, col }: Cell) => row * COLUMNS + col;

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
  readonly #art = new Art(COLUMNS * TILE, MAX_ROWS * TILE);
  readonly #taken = new Set<number>();
  readonly #sets: TerrainSet[] = [];
  readonly #parts: SkinPart[] = [];
  readonly #details: TileDetails[] = [];
  #firstRow = 0;
  #rows = 0;

  /** What is added next goes below all that there is. */
  startSection(): void {
    this.#firstRow = this.#rows;
  }

  /** Puts a drawing in the first gap that is large enough. */
  add(art: Art): Box {
    const [height, width] = [art.height / TILE, art.width / TILE];
    const offsets = Array.from({ length: height * width }, (_, at) =>
      idOf({ row: Math.floor(at / width), col: at % width }),
    );
    let id = this.#firstRow * COLUMNS;
    while ((id % COLUMNS) + width > COLUMNS || offsets.some((by) => this.#taken.has(id + by))) id++;
    for (const by of offsets) this.#taken.add(id + by);
    const box = { row: Math.floor(id / COLUMNS), col: id % COLUMNS, height, width };
    this.#art.lay(art, box.col * TILE, box.row * TILE);
    this.#rows = Math.max(this.#rows, box.row + height);
    return box;
  }

  addRow(tiles: readonly Art[], probabilities: readonly number[] = []): Box {
    const row = new Art(tiles.length * TILE, TILE);
    tiles.forEach((tile, at) => row.lay(tile, at * TILE));
    const box = this.add(row);
    probabilities.forEach((probability, at) => {
      if (probability === 1) return;
      this.#details.push({ ...detailsOf(blankTileset(''), idOf(box) + at), probability });
    });
    return box;
  }

  addPart(name: string, tiles: Box, more: Partial<SkinPart> = {}): void {
    this.#parts.push({ name, tiles, sideways: null, small: null, isTerrain: false, ...more });
  }

  /** Each terrain is a set of its own, and fades to nothing. */
  addTerrain(parts: readonly string[], terrain: TerrainArt): void {
    const { name, color, layout, draw, icon, variants = [], probability = 1 } = terrain;
    const { kind, masks } = layout;
    const block = new Art(
      masks[0].length * TILE,
      (masks.length + Math.sign(variants.length)) * TILE,
    );
    masks.forEach((row, down) =>
      row.forEach(
        (mask, across) => mask !== null && block.lay(draw(mask), across * TILE, down * TILE),
      ),
    );
    variants.forEach((art, at) => block.lay(art, at * TILE, masks.length * TILE));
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

  picture(name: string): Picture {
    const [width, height] = [this.#art.width, this.#rows * TILE];
    const data = new Uint8Array(width * height * 4);
    for (let at = 0; at < width * height; at++) {
      const color = this.#art.at(at % width, Math.floor(at / width));
      if (color) data.set(colorChannels(color), at * 4);
    }
    const tiles = this.#details.toSorted((a, b) => a.id - b.id);
    return {
      fileName: `${name.toLowerCase()}.png`,
      mediaType: 'image/png',
      data: toBase64(encode({ width, height, data }, { zlib: { level: 9 } })),
      width,
      height,
      sheet: { tileWidth: TILE, tileHeight: TILE, margin: 0, spacing: 0 },
      transparentColor: null,
      tileset: { ...blankTileset(name), tiles, terrainSets: this.#sets },
      skin: this.#parts,
      properties: [],
    };
  }
}
