// Floors and materials as hex tiles.
import type { MaterialName } from '../../../src/model/materials.ts';
import { Art, chance, remembered, wrap } from '../art.ts';
import { dune, mound, peak, PINE, pool, REEDS, stand, TREE, TUFTS, waves } from '../country.ts';
import type { Placed } from '../country.ts';
import { MATERIAL_ART, SEA_ART, withEdge, type Material } from '../materials.ts';
import * as P from '../palette.ts';
import * as T from '../textures.ts';
import type { Hex } from './hex.ts';

export type HexTexture = (hex: Hex, variant: number) => Art;

/** A square texture, repeated. Each repeat is another variant. */
const repeated =
  (texture: T.Texture): HexTexture =>
  (hex, variant) => {
    const quarters = [0, 1, 2, 3].map((at) => texture((variant + at) % 5));
    return hex.tile((x, y) => quarters[(x >> 4) + 2 * (y >> 4)].at(wrap(x), wrap(y)));
  };

/** Bevelled stones that fill the hex, each round one of `count` points. */
const stones =
  (ramp: P.Ramp, counts: readonly number[]): HexTexture =>
  (hex, variant) => {
    const count = counts[variant % counts.length];
    const middles = Array.from({ length: count }, (_, at) => {
      const angle =
        count > 4 ? at * 2.4 + variant : ((at + variant / 2) * 2 * Math.PI) / count + Math.PI / 6;
      const radius = count > 4 ? 12.5 * Math.sqrt((at + 0.4) / count) : 6;
      return {
        x: hex.width / 2 + radius * Math.cos(angle),
        y: hex.height / 2 + radius * Math.sin(angle),
      };
    });
    const stoneAt = (x: number, y: number) => {
      const aways = middles.map((it) => Math.hypot(it.x - x - 0.3, it.y - y - 0.4));
      return hex.depth(x, y) < 0 ? -1 : aways.indexOf(Math.min(...aways));
    };
    return hex.tile((x, y) => {
      const stone = stoneAt(x, y);
      if (stone < 0 || stoneAt(x + 1, y) !== stone || stoneAt(x, y + 1) !== stone)
        return ramp[chance(x, y, variant) < 0.35 ? 0 : 1];
      const base = chance(stone, variant, 8) < 0.5 ? 2 : 3;
      if (stoneAt(x, y - 1) !== stone && chance(x >> 1, y, variant) < 0.8) return ramp[base + 1];
      return ramp[chance(x >> 1, y, variant) < 0.07 ? 5 - base : base];
    });
  };

/** Three rows to a board, which is a whole share of the step to every neighbour. */
const planks: HexTexture = (hex, variant) =>
  hex.tile((x, y) => {
    const board = Math.floor(y / 3);
    if (y % 3 === 2) return P.BOARDS[1];
    if (x === 7 + Math.floor(chance(board, variant) * 24)) return P.BOARDS[0];
    return P.BOARDS[chance(x >> 2, y, variant) < 0.2 ? 4 - 2 * (y % 3) : 3];
  });

const carpet: HexTexture = (hex) =>
  hex.tile((x, y) => {
    const ring = Math.floor(hex.depth(x, y));
    return ring >= 10 || ring === 3
      ? P.GOLD[ring === 3 ? 1 : 2]
      : P.RED[ring === 7 || ring < 0 ? 1 : 2];
  });

/** Ground with features on it, whose places count from the hex's middle. */
const country =
  (ramp: P.Ramp, marks: readonly string[], scenes: readonly (readonly Placed[])[]): HexTexture =>
  (hex, variant) => {
    const features = scenes[variant % scenes.length].map(([art, x, y]): Placed => [
      art,
      hex.width / 2 + x,
      hex.height / 2 + y,
    ]);
    return hex.cut(stand(repeated(T.strewn(ramp, marks, 2))(hex, variant), features));
  };

const wood = (...trees: Art[]): Placed[] =>
  // prettier-ignore
  [[0, -2], [-6, 1], [6, 1], [0, 5], [-6, 8], [6, 8], [0, 12]].map(([x, y], at) => [trees[at % trees.length], x, y]);
const hill = (width: number) => mound(width, Math.round(width / 2), P.DOWNS);

export const FLOORS: Record<string, HexTexture> = {
  floor: stones(P.PAVING, [1, 1, 2, 1]),
  'floor:hallway': stones(P.SLATE, [7]),
  'floor:rock': repeated(T.strewn(P.EARTH, T.PEBBLES, 2)),
  'floor:timber': planks,
};

// prettier-ignore
export const WHOLE_HEXES = {
  plains: country(P.MEADOW, TUFTS, [[]]),
  desert: country(P.SAND, ['4', '1'], [
    [[dune(12), -2, -2], [dune(11), 3, 6]],
    [[dune(14), 1, 2]],
    [[dune(10), 3, -3], [dune(12), -2, 7]],
    [],
  ]),
  swamp: country(P.MARSH, TUFTS, [
    [[pool(11), -2, -2], [pool(8), 4, 7], [REEDS, 6, 0], [REEDS, -5, 7]],
    [[pool(13), 1, 4], [REEDS, -5, 0], [REEDS, 3, -4], [REEDS, 0, 10]],
  ]),
  hills: country(P.DOWNS, TUFTS, [
    [[hill(14), -2, -1], [hill(14), 3, 7]],
    [[hill(12), 3, -2], [hill(16), -2, 7]],
    [[hill(12), 0, -3], [hill(10), -5, 4], [hill(12), 4, 8]],
  ]),
  forest: country(P.TURF, TUFTS, [wood(TREE), wood(TREE, TREE, PINE), wood(PINE, TREE), wood(TREE, PINE, TREE, TREE)]),
  mountains: country(P.SCREE, ['4 1', '1'], [
    [[peak(22, 19, 7), 0, 8]],
    [[peak(16, 15, 5, 1), 2, 4], [peak(12, 10, -9, 2), -4, 9]],
    [[peak(18, 17, 6, 3), -1, 6], [peak(10, 8, -9), 5, 9]],
  ]),
  flagstones: stones(P.SLATE, [1, 2, 1, 2]),
  'bare-rock': repeated(MATERIAL_ART['bare-rock'].texture),
  dirt: repeated(MATERIAL_ART.dirt.texture),
  sand: repeated(MATERIAL_ART.sand.texture),
  road: repeated(MATERIAL_ART.road.texture),
  cobbles: stones(P.COBBLE, [16]),
  grass: repeated(T.grass),
  snow: repeated(MATERIAL_ART.snow.texture),
  rubble: repeated((variant) => T.rubble(P.COBBLE, variant, () => true)),
  planks,
  'raised-floor': stones(P.MARBLE, [1]),
  carpet,
} satisfies Partial<Record<MaterialName, HexTexture>>;

type Pooled = Pick<Material, 'edge'> & { readonly texture: T.Texture };

/** These have a shore or a brink, so they take a tile for each set of neighbours. */
export const POOLED: Record<Exclude<MaterialName, keyof typeof WHOLE_HEXES>, Pooled> = {
  sea: { ...SEA_ART, texture: waves },
  'shallow-water': MATERIAL_ART['shallow-water'],
  'deep-water': MATERIAL_ART['deep-water'],
  lava: MATERIAL_ART.lava,
  chasm: MATERIAL_ART.chasm,
};

/** The same shape with its corners worn off: where most of the pixels within `radius` are in it. */
export function rounded(isIn: (x: number, y: number) => boolean, radius: number) {
  return remembered((x, y) => {
    if (!isIn(x, y)) return false;
    let lead = 0;
    for (let down = -radius; down <= radius; down++) {
      for (let across = -radius; across <= radius; across++)
        if (across * across + down * down <= radius * radius)
          lead += isIn(x + across, y + down) ? 1 : -1;
    }
    return lead > 0;
  });
}

export function pooledTile(
  hex: Hex,
  { texture, edge }: Pooled,
  mask: number,
  variant: number,
): Art {
  return hex.cut(withEdge(repeated(texture)(hex, variant), rounded(hex.joined(mask), 7), edge));
}
