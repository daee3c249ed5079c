// Materials as corner terrains, which fade to nothing so that any of them can lie on any other.
import type { MaterialName } from '../../src/model/materials.ts';
import { LAYOUTS } from '../../src/model/terrain/layouts.ts';
import { Art, chance, TILE, wrap } from './art.ts';
import * as P from './palette.ts';
import type { Sheet } from './sheet.ts';
import * as T from './textures.ts';

const ALL_CORNERS = 170;

type Inside = (x: number, y: number) => boolean;

interface Place {
  readonly x: number;
  readonly y: number;
  /** Pixels to the material's edge, which are 1 on its rim and 0 outside it. */
  readonly depth: number;
  /** The same, straight up and straight down. */
  readonly above: number;
  readonly below: number;
}

export interface Material {
  readonly texture: (variant: number, isIn: Inside) => Art;
  /** Laid by hand, with straight edges. */
  readonly isBuilt?: true;
  /** The colour of a pixel near the edge, where that is not the texture's. */
  readonly edge?: (place: Place) => string | null | undefined | false;
}

const FAR = 9;

function shapeOf(slots: number, isBuilt: boolean): Inside {
  const [ne, se, sw, nw] = [2, 8, 32, 128].map((bit) => (slots & bit ? 1 : 0));
  const ease = (at: number) => {
    const share = Math.max(0, Math.min(1, (at + 0.5) / TILE));
    return isBuilt ? Math.round(share) : share * share * (3 - 2 * share);
  };
  return (x, y) => {
    const [across, down] = [ease(x), ease(y)];
    const top = nw + (ne - nw) * across;
    const bottom = sw + (se - sw) * across;
    const wave = Math.sin((x * Math.PI) / 8 + 1) + Math.sin((y * Math.PI) / 4 + 2) * 0.6;
    return top + (bottom - top) * down > (isBuilt ? 0.5 : 0.53 + wave * 0.04);
  };
}

function placeAt(isIn: Inside, x: number, y: number): Place {
  const reach = (across: number, down: number) => {
    let steps = 0;
    while (steps < FAR && isIn(x + across * steps, y + down * steps)) steps++;
    return steps;
  };
  const [above, below] = [reach(0, -1), reach(0, 1)];
  const slants = [-1, 1].flatMap((across) => [reach(across, 1), reach(across, -1)]);
  const depth = Math.min(above, below, reach(1, 0), reach(-1, 0), ...slants.map((n) => n && n + 1));
  return { x, y, depth, above, below };
}

export const worn =
  (ramp: P.Ramp): Material['edge'] =>
  ({ x, y, depth }) =>
    depth === 1 && (chance(x, y) < 0.35 ? null : ramp[1]);

const kerb =
  (ramp: P.Ramp): Material['edge'] =>
  ({ depth }) =>
    depth === 1 && ramp[0];

/** Something that stands a little above the ground. */
export const raised =
  (ramp: P.Ramp): Material['edge'] =>
  ({ x, depth, above, below }) =>
    below === 1
      ? ramp[0]
      : above === 1
        ? ramp[4]
        : (depth === 1 || (below === 2 && x % 3 > 0)) && ramp[1];

function shore({ x, y, depth, above }: Place) {
  if (depth === 1) return P.CRAG[1];
  if (above <= 3) return above === 2 ? P.CRAG[2] : P.WATER[0];
  if (above === 4) return P.WATER[1];
  if (depth === 2) return P.WATER[chance(x >> 1, y >> 1) < 0.7 ? 4 : 3];
  return depth === 3 && P.WATER[3];
}

function cliff({ x, depth, above }: Place) {
  if (depth === 1) return P.CRAG[above === 1 ? 4 : 3];
  if (above > 7) return depth < 4 && P.CRAG[3 - depth];
  const fall = above + Math.floor(chance(wrap(x) >> 1, 0) * 3);
  return above < FAR - 1 && fall < 9 && P.CRAG[fall < 5 ? 2 : fall < 7 ? 1 : 0];
}

function step({ depth, above, below }: Place) {
  if (below <= 4) return P.MARBLE[below === 4 ? 4 : below === 1 ? 0 : 1];
  return depth === 1 ? P.MARBLE[0] : (depth === 2 || above === 2) && P.MARBLE[4];
}

/** Surf, and then shallows that fade into the open sea. */
export const SEA_ART: Pick<Material, 'edge'> = {
  edge({ x, y, depth }) {
    if (depth === 1 || (depth === 2 && chance(x >> 1, y >> 1) < 0.5)) return P.WATER[4];
    return depth < 7 - ((x + y) % 2) && P.SEA[depth < 5 ? 4 : 3];
  },
};

export const MATERIAL_ART = {
  grass: { texture: T.grass, edge: raised(P.TURF) },
  'shallow-water': { texture: T.water(P.WATER), edge: shore },
  'deep-water': {
    texture: T.water(P.DEEP),
    edge: ({ x, y, depth }) => depth <= 3 && (depth === 1 && (x + y) % 2 ? null : P.DEEP[3]),
  },
  road: { texture: T.strewn(P.CLOTH, T.PEBBLES), edge: worn(P.CLOTH) },
  dirt: { texture: T.strewn(P.LOAM, T.PEBBLES), edge: worn(P.LOAM) },
  sand: { texture: T.strewn(P.SAND, ['.44. 1..1', '4', '1']), edge: worn(P.SAND) },
  snow: { texture: T.strewn(P.SNOW, ['.44. 1111', '4'], 2), edge: raised(P.SNOW) },
  'bare-rock': { texture: T.strewn(P.SLATE, T.PEBBLES, 4), edge: raised(P.SLATE) },
  lava: {
    texture: T.lava,
    edge: ({ depth, above }) =>
      depth === 1 ? P.CRAG[0] : depth === 2 || above === 3 ? P.FIRE[0] : depth === 3 && P.FIRE[3],
  },
  chasm: { texture: () => new Art().fill('#08070e'), edge: cliff },
  rubble: { texture: (variant, isIn) => T.rubble(P.COBBLE, variant, isIn) },
  cobbles: { texture: T.cobbles(P.COBBLE, 3), edge: kerb(P.COBBLE) },
  flagstones: { texture: T.flagstones(P.SLATE), isBuilt: true, edge: kerb(P.SLATE) },
  planks: { texture: T.planks(P.BOARDS), isBuilt: true, edge: kerb(P.BOARDS) },
  'raised-floor': { texture: T.flagstones(P.MARBLE, 0), isBuilt: true, edge: step },
  carpet: {
    texture: T.carpet,
    isBuilt: true,
    edge: ({ depth }) => depth <= 3 && [P.RED[0], P.GOLD[2], P.RED[1]][depth - 1],
  },
} satisfies Partial<Record<MaterialName, Material>>;

/** The part of some ground that is inside a shape, with an edge where the shape ends. */
export function withEdge(ground: Art, isIn: Inside, edge: Material['edge']): Art {
  if (!edge) return ground;
  return new Art(ground.width, ground.height).fill((x, y) => {
    if (!isIn(x, y)) return null;
    const color = edge(placeAt(isIn, x, y));
    return color === false || color === undefined ? ground.at(x, y) : color;
  });
}

function materialTile({ texture, isBuilt, edge }: Material, slots: number, variant: number): Art {
  const isIn = shapeOf(slots, isBuilt ?? false);
  return withEdge(texture(variant, isIn), isIn, edge);
}

export function addMaterial(
  sheet: Sheet,
  parts: readonly string[],
  name: string,
  color: string,
  art: Material,
): void {
  sheet.addTerrain(parts, {
    name,
    color,
    layout: LAYOUTS.corners,
    draw: (mask) => materialTile(art, mask, mask === ALL_CORNERS ? 2 : mask % 3),
    icon: ALL_CORNERS,
    variants: [0, 1, 3, 4].map((variant) => materialTile(art, ALL_CORNERS, variant)),
    probability: 0.4,
  });
}
