import type { Cell } from '../../../grid/cell.ts';
import { addTerrain, labelSlots } from '../../../model/terrain/labelling.ts';
import { SLOT_STEPS, slotKindOf, usesSlot, type SlotKind } from '../../../model/terrain/labels.ts';
import { labelBlock, LAYOUTS, type Layout } from '../../../model/terrain/layouts.ts';
import { blankTerrainSet, type TerrainSet, type Tileset } from '../../../model/tileset.ts';

const SET_NAMES = { corner: 'Ground', edge: 'Roads', mixed: 'Blobs' };

/** What the user has said of a block. Terrains are known by name, and a new name is a new one. */
export interface TerrainWish {
  readonly layout: Layout;
  readonly corner: Cell;
  readonly columns: number;
  readonly name: string;
  /** Null if the terrain lies on nothing. */
  readonly outside: string | null;
  /** Where a patch's inner corners are, if its block lacks them. */
  readonly innerCorners?: Cell;
  /** A tile that is all of the outside terrain, for a block that has none. */
  readonly plainTile?: number;
}

const labelOf = (set: TerrainSet, name: string | null) =>
  set.terrains.findIndex((terrain) => terrain.name === name) + 1;

const liesOnNothing = ({ tiles }: TerrainSet, kind: SlotKind) =>
  tiles.some(({ labels }) => labels.some((label, slot) => label === 0 && usesSlot(kind, slot)));

/** Terrains that have to meet belong in one set. */
function homeOf({ terrainSets }: Tileset, { layout, name, outside }: TerrainWish): number {
  const { hexes, kind } = layout;
  const suits = [
    (set: TerrainSet) => labelOf(set, name) > 0,
    (set: TerrainSet) =>
      outside === null ? liesOnNothing(set, hexes ?? kind) : labelOf(set, outside) > 0,
  ];
  const found = suits.map((test) =>
    terrainSets.findIndex(
      (set) => slotKindOf(set, hexes ?? 'square') === (hexes ?? kind) && test(set),
    ),
  );
  return found.find((at) => at >= 0) ?? terrainSets.length;
}

/** The tileset with a block labelled, and where the block's terrain is in it. */
export function withBlock(tileset: Tileset, wish: TerrainWish) {
  const { layout, corner, columns, name, innerCorners, plainTile } = wish;
  const at = homeOf(tileset, wish);
  let set = tileset.terrainSets[at] ?? blankTerrainSet(SET_NAMES[layout.kind], layout.kind);
  for (const each of [wish.outside, name]) {
    if (each !== null && labelOf(set, each) === 0) set = addTerrain(set, each);
  }
  const [terrain, outside] = [labelOf(set, name), labelOf(set, wish.outside)];
  if (plainTile !== undefined && outside > 0) {
    const slots = SLOT_STEPS.map((_, slot) => slot).filter((slot) =>
      usesSlot(layout.hexes ?? layout.kind, slot),
    );
    set = labelSlots(set, plainTile, slots, outside);
  }
  set = labelBlock(set, layout, { corner, columns, terrain, outside });
  if (innerCorners) {
    set = labelBlock(set, LAYOUTS.innerCorners, {
      corner: innerCorners,
      columns,
      terrain,
      outside,
    });
  }
  const terrainSets = tileset.terrainSets.toSpliced(at, 1, set);
  return { tileset: { ...tileset, terrainSets }, set: at, terrain };
}
