import type { Cell } from '../../grid/cell.ts';
import type { TerrainSet } from '../tileset.ts';
import { HEX_SLOTS, SLOT_STEPS, usesSlot } from './labels.ts';

/** A well-known arrangement of a terrain's tiles in a block of a sheet. */
export interface Layout {
  readonly title: string;
  readonly kind: TerrainSet['kind'];
  /** For a six-sided set, the shape of its hexes. */
  readonly hexes?: keyof typeof HEX_SLOTS;
  /** The mask of the tile that stands for the terrain, where that matters. */
  readonly icon?: number;
  /** For each tile, a bit for every slot that holds the terrain. Null where the block has a gap. */
  readonly masks: readonly (readonly (number | null)[])[];
}

function layout(title: string, kind: Layout['kind'], table: string): Layout {
  const rows = table.trim().split('\n');
  const maskOf = (word: string) => (word === '.' ? null : Number(word));
  return { title, kind, masks: rows.map((row) => row.trim().split(/ +/).map(maskOf)) };
}

/** A tile's number in the block has a bit for each side, clockwise from the right or lower right. */
function sixSided(hexes: keyof typeof HEX_SLOTS, use: 'areas' | 'roads'): Layout {
  const maskOf = (number: number) =>
    HEX_SLOTS[hexes].reduce((mask, slot, side) => mask | (((number >> side) & 1) << slot), 0);
  const masks = Array.from({ length: 8 }, (_, row) =>
    Array.from({ length: 8 }, (__, col) => maskOf(8 * row + col)),
  );
  const icon = maskOf(use === 'areas' ? 0b111111 : 0b001001);
  return { title: `64 ${hexes} hexes, for ${use}`, kind: 'mixed', hexes, icon, masks };
}

export const HEX_LAYOUTS = {
  pointy: sixSided('pointy', 'areas'),
  flat: sixSided('flat', 'areas'),
  pointyRoads: sixSided('pointy', 'roads'),
  flatRoads: sixSided('flat', 'roads'),
};

export const LAYOUTS = {
  blobGodot: layout(
    '47-tile blob, Godot',
    'mixed',
    `16 20 84 80 213  92 116  87 28 125 124 112
     17 21 85 81  29 127 253 113 31 119   . 245
      1  5 69 65  23 223 247 209 95 255 221 241
      0  4 68 64 117  71 197  93  7 199 215 193`,
  ),
  blobTilesetter: layout(
    '47-tile blob, Tilesetter',
    'mixed',
    `28 124 112 16 20 116  92  80  84 221   .
     31 255 241 17 23 247 223 209 215 119   .
      7 199 193  1 29 253 127 113 125  93 117
      4  68  64  0  5 197  71  65  69  87 213
      .   .   .  . 21 245  95  81  85   .   .`,
  ),
  blobSquare: layout(
    '47-tile blob, cr31 square',
    'mixed',
    ` 0   4  92 124 116  80   .
     16  20  87 223 241  21  64
     29 117  85  71 221 125 112
     31 253 113  28 127 247 209
     23 199 213  95 255 245  81
      5  84  93 119 215 193  17
      .   1   7 197  69  68  65`,
  ),
  blobWide: layout(
    '47-tile blob, cr31 wide',
    'mixed',
    `20  68 92 112  28 124 116 80
     21  84 87 221 127 255 241 17
     29 117 85  95 247 215 209  1
     23 213 81  31 253 125 113 16
      5  69 93 119 223 255 245 65
      0   4 71 193   7 199 197 64`,
  ),
  blobInOrder: layout(
    '47-tile blob, RPG Maker order',
    'mixed',
    `255 127 253 125 247 119 245 117
     223  95 221  93 215  87 213  85
      31  29  23  21 124 116  92  84
     241 209 113  81 199  71 197  69
      17  68  28  20 112  80 193  65
       7   5  16   4   1  64   0   .`,
  ),
  corners: layout(
    '16-tile corner or dual grid',
    'corner',
    ` 32  10 168  40
     136  42 170 162
       2 130 138 160
       0   8  34 128`,
  ),
  edges: layout(
    '16-tile edge, for roads and fences',
    'edge',
    `16 20 84 80
     17 21 85 81
      1  5 69 65
      0  4 68 64`,
  ),
  cornersTilesetter: layout(
    '15-tile corner, Tilesetter',
    'corner',
    ` 8  40  32 162 138
     10 170 160 168  42
      2 130 128 136  34`,
  ),
  patchRight: layout(
    'Patch, inner corners on its right',
    'corner',
    ` 8  40  32 162 138
     10 170 160 168  42
      2 130 128   .   .`,
  ),
  patchLeft: layout(
    'Patch, inner corners on its left',
    'corner',
    `162 138  8  40  32
     168  42 10 170 160
       .   .  2 130 128`,
  ),
  patchBelow: layout(
    'Patch, inner corners below it',
    'corner',
    `  8  40  32
      10 170 160
       2 130 128
     162 138   .
     168  42   .`,
  ),
  patchAbove: layout(
    'Patch, inner corners above it',
    'corner',
    `. 162 138
     . 168  42
     8  40  32
    10 170 160
     2 130 128`,
  ),
  patch: layout(
    'Patch',
    'corner',
    ` 8  40  32
     10 170 160
      2 130 128`,
  ),
  innerCorners: layout(
    'Inner corners alone',
    'corner',
    `162 138
     168  42`,
  ),
} as const;

/** Where a layout lies in a sheet of `columns` tiles a row, and the two terrains that it shows. */
export interface Block {
  readonly corner: Cell;
  readonly columns: number;
  readonly terrain: number;
  /** What surrounds the terrain. 0 is nothing. */
  readonly outside: number;
}

/** Labels a block of tiles by a layout, in place of the labels that they had. */
export function labelBlock(set: TerrainSet, arranged: Layout, block: Block): TerrainSet {
  const { kind, hexes, icon, masks } = arranged;
  const { corner, columns, terrain, outside } = block;
  const labelsById = new Map(set.tiles.map(({ id, labels }) => [id, labels]));
  let terrains = set.terrains;
  masks.forEach((row, down) =>
    row.forEach((mask, across) => {
      if (mask === null) return;
      const id = (corner.row + down) * columns + corner.col + across;
      const labels = SLOT_STEPS.map((_, slot) => {
        if (!usesSlot(hexes ?? kind, slot)) return 0;
        return mask & (1 << slot) ? terrain : outside;
      });
      const own = terrains[terrain - 1]!;
      if (mask === icon && own.icon === null)
        terrains = terrains.with(terrain - 1, { ...own, icon: id });
      const isLone = mask === 0 && kind !== 'corner';
      if (isLone)
        terrains = terrains.with(terrain - 1, { ...terrains[terrain - 1]!, loneTile: id });
      if (isLone || !labels.some(Boolean)) labelsById.delete(id);
      else labelsById.set(id, labels);
    }),
  );
  const tiles = Array.from(labelsById, ([id, labels]) => ({ id, labels }));
  return { ...set, terrains, tiles: tiles.toSorted((a, b) => a.id - b.id) };
}

/** The mask of a filled cell among others: a corner counts only if both its sides do too. */
export function blobMask(isFilled: (slot: number) => boolean): number {
  const filled = SLOT_STEPS.map((_, slot) => isFilled(slot));
  const counts = (slot: number) =>
    filled[slot] && (slot % 2 === 0 || (filled[slot - 1] && filled[(slot + 1) & 7]));
  return filled.reduce((mask, _, slot) => (counts(slot) ? mask | (1 << slot) : mask), 0);
}
