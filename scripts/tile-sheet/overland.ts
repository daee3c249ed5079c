// The second sheet of square tiles: country, a farm's ground, rivers and roads, and their symbols.
import { FARM_GROUNDS } from '../../src/draw/skin/covers.ts';
import { symbolOf } from '../../src/draw/symbols/symbols.ts';
import { GROUNDS, type Ground } from '../../src/model/farm-items.ts';
import { RUN_KINDS, RUNS } from '../../src/model/runs.ts';
import { SLOT_STEPS } from '../../src/model/terrain/labels.ts';
import { LAYOUTS } from '../../src/model/terrain/layouts.ts';
import { Art, chance, TILE, tone, wrap } from './art.ts';
import {
  mound,
  peak,
  PINE,
  pool,
  REEDS,
  stand,
  TREE,
  TUFTS,
  waves,
  type Placed,
} from './country.ts';
import { LANDMARKS, SCENERY } from './landmarks.ts';
import { addMaterial, MATERIAL_ART, raised, SEA_ART, worn, type Material } from './materials.ts';
import * as P from './palette.ts';
import { Sheet } from './sheet.ts';
import * as T from './textures.ts';
import { WAYS } from './ways.ts';

const sheet = new Sheet();

// prettier-ignore
const COUNTRY: Record<string, readonly (readonly Placed[])[]> = {
  forest: [
    [[TREE, 4.5, 10], [TREE, 11.5, 11], [TREE, 7.5, 16]],
    [[PINE, 11.5, 11], [TREE, 4.5, 11], [TREE, 9.5, 16]],
    [[TREE, 8.5, 10], [PINE, 4.5, 16], [PINE, 11.5, 15]],
  ],
  hills: [
    [[mound(11, 6, P.DOWNS), 10, 8], [mound(12, 6, P.DOWNS), 6, 15]],
    [[mound(15, 8, P.DOWNS), 8, 12]],
  ],
  mountains: [
    [[peak(16, 15, 5), 8, 16]],
    [[peak(12, 12, 4, 1), 10, 12], [peak(10, 9, -9, 2), 5, 16]],
  ],
};

function addCountry(): void {
  for (const [name, variants] of Object.entries(COUNTRY)) {
    const tiles = variants.map((features, at) => stand(T.strewn(P.TURF, TUFTS)(at), features));
    sheet.addPart(`material:${name}`, sheet.addRow(tiles));
  }
}

const swamp: T.Texture = (variant) =>
  stand(T.strewn(P.MARSH, TUFTS)(variant), [
    [pool(7 + (variant % 3)), 6 + variant, 6 + ((variant * 5) % 9)],
    [REEDS, 13 - 2 * variant, 15 - ((variant * 5) % 9)],
  ]);

/** Crowns that overlap in two staggered rows, and repeat every tile. */
const canopy: T.Texture = (variant) =>
  new Art().fill((x, y) => {
    const crowns = [16, 8, 0].flatMap((top) =>
      [-8, 8, 24].map((left) => ({ x: left + (top === 8 ? 0 : 8), y: top })),
    );
    const rough = chance(wrap(x) >> 1, wrap(y) >> 1, 3) * 1.4;
    const crown = crowns.find((it) => Math.hypot(x + 0.5 - it.x, y + 0.5 - it.y) + rough < 8.4);
    if (!crown) return P.LEAF[0];
    const [across, down] = [x + 0.5 - crown.x, y + 0.5 - crown.y];
    if (Math.hypot(across, down) + rough > 7.8) return P.LEAF[0];
    const leaf = chance((x + (y & 1)) >> 1, y, variant) < 0.2 ? 0.8 : 0;
    return tone(P.LEAF, Math.max(1, 2.6 + leaf - Math.hypot(across + 1.5, down + 3.5) / 4.5));
  });

const FARM_ART: Record<Ground, Material> = {
  soil: { texture: T.strewn(P.TILTH, ['4 1', '11', '1'], 2), edge: worn(P.TILTH) },
  sand: MATERIAL_ART.sand,
  'firm-sand': { texture: T.strewn(P.STRAND, ['.44. 1..1', '1']), edge: worn(P.STRAND) },
  walkway: MATERIAL_ART.cobbles,
  firm: { texture: T.strewn(P.MEADOW, TUFTS), edge: raised(P.MEADOW) },
  water: MATERIAL_ART['shallow-water'],
  blocked: {
    texture: canopy,
    edge: ({ depth, below }) => (depth === 1 ? P.LEAF[0] : below <= 3 && P.LEAF[1]),
  },
};

function addGrounds(): void {
  addMaterial(sheet, ['material:sea'], 'Sea', P.SEA[2], { ...SEA_ART, texture: waves });
  addMaterial(sheet, ['material:swamp'], 'Swamp', P.MARSH[2], {
    texture: swamp,
    edge: worn(P.MARSH),
  });
  for (const name of GROUNDS) {
    const art = FARM_ART[name];
    addMaterial(
      sheet,
      [`ground:${name}`],
      FARM_GROUNDS[name].title,
      art.texture(0, () => true).at(0, 0)!,
      art,
    );
  }
}

function addWays(): void {
  for (const kind of RUN_KINDS) {
    if (kind === 'bridge') continue;
    const armsOf = (mask: number) =>
      SLOT_STEPS.filter((_, slot) => mask & (1 << slot)).map(({ row, col }) => ({
        x: (col * TILE) / 2,
        y: (row * TILE) / 2,
      }));
    sheet.addTerrain([`run:${kind}`], {
      name: RUNS[kind].title,
      color: kind === 'river' ? P.SEA[4] : P.WOOD[3],
      layout: LAYOUTS.edges,
      draw: (mask) => WAYS[kind](new Art(), armsOf(mask), 1.7),
      icon: 68,
    });
  }
}

function addSymbols(): void {
  for (const [name, draw] of Object.entries({ ...LANDMARKS, ...SCENERY })) {
    const [cols, rows] = symbolOf(name).size ?? [1, 1];
    const add = (across: number, down: number) => {
      const art = draw(new Art(across * TILE, down * TILE));
      return sheet.add(name in LANDMARKS ? art.outlined().shadowed() : art);
    };
    const tiles = add(cols, rows);
    sheet.addPart(`symbol:${name}`, tiles, { sideways: cols === rows ? null : add(rows, cols) });
  }
}

for (const addSection of [addGrounds, addWays]) {
  sheet.startSection();
  addSection();
}
addSymbols();
addCountry();

export const OVERLAND = sheet.picture('Overland');
