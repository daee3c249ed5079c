// The first sheet of square tiles: floors, walls, materials and furniture.
import { symbolOf } from '../../src/draw/symbols/symbols.ts';
import { MATERIAL_NAMES, MATERIALS } from '../../src/model/materials.ts';
import { LAYOUTS } from '../../src/model/terrain/layouts.ts';
import { Art, TILE } from './art.ts';
import { LYING, STANDING } from './finds.ts';
import { BRIDGE, DOOR_ART, STAIR_ART } from './fittings.ts';
import { FURNITURE, type Drawing } from './furniture.ts';
import { addMaterial, MATERIAL_ART } from './materials.ts';
import * as P from './palette.ts';
import { inFullColor, Sheet } from './sheet.ts';
import { SMALL_LYING, SMALL_STANDING } from './small.ts';
import * as T from './textures.ts';
import * as W from './walls.ts';
import { WORKS } from './works.ts';

const sheet = new Sheet();
const variantsOf = (count: number, draw: (variant: number) => Art) =>
  Array.from({ length: count }, (_, variant) => draw(variant));

function addFloors(): void {
  const paving = sheet.addRow(variantsOf(6, T.flagstones(P.PAVING)), [1, 1, 1, 1, 0.25, 0.12]);
  sheet.addPart('floor', paving);
  sheet.addPart('floor:hallway', sheet.addRow(variantsOf(3, T.flagstones(P.SLATE, 2))));
  sheet.addPart('floor:rock', sheet.addRow(variantsOf(4, T.strewn(P.EARTH, T.PEBBLES, 2))));
  sheet.addPart('floor:timber', sheet.addRow(variantsOf(3, T.planks(P.BOARDS))));
}

function addWalls(): void {
  for (const { use, name, masonry } of W.MASONRIES) {
    const ornaments = masonry === W.STONE_WALL ? W.WALL_ORNAMENTS : [];
    sheet.addTerrain([`wall${use}`], {
      name: `${name} wall`,
      color: masonry.cap[2],
      layout: LAYOUTS.blobGodot,
      draw: (mask) => W.wallTile(masonry, mask),
      icon: W.FACING_SOUTH,
      variants: ornaments.map((hang) => hang(W.wallTile(masonry, W.FACING_SOUTH))),
      probability: 0.13,
    });
    sheet.addTerrain([`thin-wall${use}`], {
      name: `Thin ${name.toLowerCase()} wall`,
      color: masonry.cap[3],
      layout: LAYOUTS.edges,
      draw: (mask) => W.thinWallTile(masonry, mask),
      icon: 85,
    });
  }
  sheet.addPart('rock', sheet.add(new Art().fill(P.VOID)));
  sheet.addPart('shadow', sheet.add(W.wallShadow()));
}

function addMaterials(): void {
  const country: Record<string, string[]> = {
    grass: ['plains'],
    sand: ['desert'],
  };
  for (const [key, art] of Object.entries(MATERIAL_ART)) {
    const { title, color } = MATERIALS[MATERIAL_NAMES.find((name) => name === key)!];
    const parts = [key, ...(country[key] ?? [])].map((name) => `material:${name}`);
    addMaterial(sheet, parts, title, color, art);
  }
}

function addFittings(): void {
  for (const [name, [across, down]] of Object.entries(DOOR_ART))
    sheet.addPart(name, sheet.add(across), { sideways: sheet.add(down) });
  for (const [name, art] of Object.entries(STAIR_ART)) sheet.addPart(name, sheet.add(art));
  sheet.addPart('bridge', sheet.add(BRIDGE), { sideways: sheet.add(BRIDGE.transposed()) });
}

function standing(drawings: Record<string, Drawing>): Record<string, Drawing> {
  return Object.fromEntries(
    Object.entries(drawings).map(([name, draw]) => [
      name,
      (art) => draw(art).outlined().shadowed(),
    ]),
  );
}

/** The largest go first, and the small ones fill the gaps. */
function addThings(): void {
  const large = { ...standing({ ...FURNITURE, ...WORKS, ...STANDING }), ...LYING };
  const little = { ...standing(SMALL_STANDING), ...SMALL_LYING };
  const things = Object.entries(large).map(([name, draw]) => {
    const [cols, rows] = symbolOf(name).size ?? [1, 1];
    return { name, draw, cols, rows };
  });
  for (const { name, draw, cols, rows } of things.toSorted(
    (a, b) => b.cols * b.rows - a.cols * a.rows,
  )) {
    const tiles = sheet.add(draw(new Art(cols * TILE, rows * TILE)));
    const sideways = cols === rows ? null : sheet.add(draw(new Art(rows * TILE, cols * TILE)));
    const small = name in little ? sheet.add(little[name](new Art())) : null;
    sheet.addPart(name === 'key' ? name : `symbol:${name}`, tiles, { sideways, small });
  }
}

for (const addSection of [addFloors, addMaterials, addWalls, addFittings]) {
  sheet.startSection();
  addSection();
}
addThings();

// Links that have been sent name this file by its checksum, so its packing cannot change.
export const UNDERCROFT = sheet.picture('Undercroft', inFullColor);
