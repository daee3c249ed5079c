// A sheet of hex tiles. Symbols and stairs are the square sheets', which have the same pixels.
import type { Picture } from '../../../src/model/records.ts';
import { MATERIAL_NAMES, MATERIALS } from '../../../src/model/materials.ts';
import { RUNS } from '../../../src/model/runs.ts';
import { HEX_SLOTS } from '../../../src/model/terrain/labels.ts';
import { HEX_LAYOUTS } from '../../../src/model/terrain/layouts.ts';
import { chance, type Art } from '../art.ts';
import * as P from '../palette.ts';
import { Sheet } from '../sheet.ts';
import { builtOn, MASONRIES, STONE_WALL } from '../walls.ts';
import { WAYS } from '../ways.ts';
import { doorFittings, thinWall, type Fitting } from './fittings.ts';
import { FLOORS, POOLED, pooledTile, rounded, WHOLE_HEXES } from './grounds.ts';
import { Hex, type HexShape } from './hex.ts';

const VARIANTS = [0, 1, 2, 3];

const maskOf = ({ shape }: Hex, ...sides: number[]) =>
  sides.reduce((mask, side) => mask | (1 << HEX_SLOTS[shape][side]), 0);

function addWalls(sheet: Sheet, hex: Hex): void {
  for (const { use, name, masonry } of MASONRIES) {
    // The joints of a square wall's top would not meet from hex to hex.
    const top = (x: number, y: number) => (chance(x >> 1, y, 5) < 0.2 ? 3 : 2);
    const footprint = (mask: number) =>
      masonry.isRough ? rounded(hex.joined(mask), 8) : hex.joined(mask);
    sheet.addTerrain([`wall${use}`], {
      name: `${name} wall`,
      color: masonry.cap[2],
      layout: HEX_LAYOUTS[hex.shape],
      draw: (mask) =>
        hex.cut(builtOn(hex.blank(), { ...masonry, top, broader: 2 }, footprint(mask))),
      icon: hex.shape === 'pointy' ? maskOf(hex, 0, 3, 4, 5) : maskOf(hex, 3, 4, 5),
    });
  }
}

/** It lies under whichever of a hex's upper neighbours are walls. */
function addShadow(sheet: Sheet, hex: Hex): void {
  const layout = HEX_LAYOUTS[hex.shape];
  const upper = hex.shape === 'pointy' ? maskOf(hex, 4, 5) : maskOf(hex, 3, 4, 5);
  const masks = layout.masks.flat().filter((mask) => mask && (mask & upper) === mask);
  function draw(mask: number): Art {
    const isWall = (x: number, y: number) => hex.depth(x, y) < 0 && hex.joined(mask)(x, y);
    return hex.tile((x, y) =>
      isWall(x, y - 2) ? P.SHADOW : isWall(x, y - 4) ? P.FAINT_SHADOW : null,
    );
  }
  const terrain = { name: 'Wall shadow', color: P.OUTLINE, draw, icon: upper };
  sheet.addTerrain(['shadow'], { ...terrain, layout: { ...layout, masks: [masks] } });
}

function addPools(sheet: Sheet, hex: Hex): void {
  const whole = maskOf(hex, 0, 1, 2, 3, 4, 5);
  for (const [key, art] of Object.entries(POOLED)) {
    const { title, color } = MATERIALS[MATERIAL_NAMES.find((name) => name === key)!];
    sheet.addTerrain([`material:${key}`], {
      name: title,
      color,
      layout: HEX_LAYOUTS[hex.shape],
      draw: (mask) => pooledTile(hex, art, mask, 0),
      icon: whole,
      variants: [1, 2, 3].map((variant) => pooledTile(hex, art, whole, variant)),
    });
  }
}

function addWays(sheet: Sheet, hex: Hex): void {
  const armsOf = (mask: number) =>
    hex.neighbours
      .filter((_, side) => hex.hasSide(mask, side))
      .map(({ x, y }) => ({ x: x / 2, y: y / 2 }));
  for (const kind of ['river', 'road', 'trail', 'fence'] as const) {
    sheet.addTerrain([`run:${kind}`], {
      name: RUNS[kind].title,
      color: kind === 'river' ? P.SEA[4] : P.WOOD[3],
      layout: HEX_LAYOUTS[hex.shape],
      draw: (mask) => hex.cut(WAYS[kind](hex.blank(), armsOf(mask), 1)),
      icon: maskOf(hex, 0, 3),
    });
  }
}

function addFittings(sheet: Sheet, hex: Hex): void {
  const slant = hex.shape === 'pointy' ? { x: 12, y: 7 } : { x: 7, y: 12 };
  const walls = MASONRIES.map(({ use, masonry }): [string, Fitting] => [
    `thin-wall${use}`,
    thinWall(masonry),
  ]);
  for (const [name, draw] of [...Object.entries(doorFittings(STONE_WALL)), ...walls]) {
    const [tiles, sideways, slanted] = [{ x: 1, y: 0 }, { x: 0, y: 1 }, slant].map((reach) =>
      sheet.add(draw(hex.blank(), reach)),
    );
    sheet.addPart(name, tiles, { sideways, slanted });
  }
}

function addGrounds(sheet: Sheet, hex: Hex): void {
  const materials = Object.entries(WHOLE_HEXES).map(
    ([name, it]) => [`material:${name}`, it] as const,
  );
  for (const [name, texture] of [...Object.entries(FLOORS), ...materials])
    sheet.addPart(name, sheet.addRow(VARIANTS.map((variant) => texture(hex, variant))));
  sheet.addPart('rock', sheet.add(hex.tile(() => P.VOID)));
}

export function hexSheet(shape: HexShape): Picture {
  const hex = new Hex(shape);
  const sheet = new Sheet(shape, hex.width, hex.height);
  for (const add of [addGrounds, addFittings, addShadow, addWalls, addWays, addPools]) {
    sheet.startSection();
    add(sheet, hex);
  }
  return sheet.picture(shape === 'pointy' ? 'Pointy hexes' : 'Flat hexes');
}
