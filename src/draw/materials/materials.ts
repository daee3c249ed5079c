import { mixed } from '../../model/color.ts';
import { MATERIALS, type MaterialName } from '../../model/materials.ts';
import type { Color } from '../../model/values.ts';
import type { Look } from '../looks/looks.ts';
import { Path } from '../path.ts';
import { CARPET } from './carpet.ts';
import { DESERT, PLAINS, SEA, SWAMP } from './country.ts';
import { CHASM, LAVA } from './depths.ts';
import { BARE_ROCK, DIRT, ROAD, RUBBLE, SAND, SNOW } from './earth.ts';
import { GRASS } from './grass.ts';
import type { Material, Patch, Sheet } from './material.ts';
import { COBBLES, FLAGSTONES, RAISED_FLOOR } from './paving.ts';
import { PLANKS } from './planks.ts';
import { FOREST, HILLS, MOUNTAINS } from './relief.ts';
import { DEEP_WATER, SHALLOW_WATER } from './water.ts';

export const MATERIAL_ART: Readonly<Record<MaterialName, Material>> = {
  plains: PLAINS,
  desert: DESERT,
  swamp: SWAMP,
  hills: HILLS,
  forest: FOREST,
  mountains: MOUNTAINS,
  sea: SEA,
  flagstones: FLAGSTONES,
  'bare-rock': BARE_ROCK,
  dirt: DIRT,
  sand: SAND,
  road: ROAD,
  cobbles: COBBLES,
  grass: GRASS,
  snow: SNOW,
  rubble: RUBBLE,
  'shallow-water': SHALLOW_WATER,
  'deep-water': DEEP_WATER,
  lava: LAVA,
  chasm: CHASM,
  planks: PLANKS,
  'raised-floor': RAISED_FLOOR,
  carpet: CARPET,
};

/** In a look with no wash, the user's own colour still shows, and water is a tone of the ink. */
const OWN_WASH = 0.24;
const INK_TONES: Partial<Record<MaterialName, number>> = {
  'shallow-water': 0.16,
  'deep-water': 0.3,
  sea: 0.22,
  lava: 0.1,
};

/** What a material's ground is filled with in a look, given its own colour or the user's. */
export function groundOf(look: Look, name: MaterialName, own: Color | null = null): Color {
  const color = own ?? MATERIALS[name].color;
  if (look.form === 'color') return color;
  if (own || look.wash > 0) return mixed(look.floor, color, look.wash || OWN_WASH);
  return mixed(look.floor, look.ink, INK_TONES[name] ?? 0);
}

/** Draws a patch's ground and edge. `inside` draws what lies in it, such as deeper water. */
export function paintPatch(name: MaterialName, patch: Patch, inside?: () => void): void {
  const { surface, shape, color, look } = patch;
  const form = MATERIAL_ART[name][look.form];
  form.under?.(patch);
  surface.fill(shape, color);
  surface.clip(shape, () => {
    form.texture?.(patch);
    inside?.();
  });
  form.edge?.(patch);
}

/**
 * Fills a shape with a material's texture, without its edge. Where the shape covers little of what
 * is seen, `isNear` spares work: it may be false where no part of it is within `reach` of a point.
 */
export function fillWithMaterial(
  { surface, look, seen, scale }: Sheet,
  name: MaterialName,
  shape: Path,
  { color = null, isNear = () => true }: { color?: Color | null; isNear?: Patch['isNear'] } = {},
): void {
  const ground = groundOf(look, name, color);
  const nothing = new Path();
  const edgeless = {
    border: [],
    ownBorder: () => [],
    shape: nothing,
    rim: nothing,
    softRim: () => nothing,
    isInside: () => false,
    hasRoom: () => false,
  };
  const patch = { surface, look, seen, scale, color: ground, isNear, ...edgeless };
  surface.fill(shape, ground);
  surface.clip(shape, () => MATERIAL_ART[name][look.form].texture?.(patch));
}
