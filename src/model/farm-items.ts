import * as v from 'valibot';
import { LIMITS } from './limits.ts';
import { count, flag, integer, list, maybe, cellSchema, text, type Data } from './values.ts';

export const GROUNDS = [
  'soil',
  'firm',
  'sand',
  'firm-sand',
  'walkway',
  'water',
  'blocked',
] as const;
export type Ground = (typeof GROUNDS)[number];

/** How each ground is written in a text grid. */
export const GROUND_SIGNS: Record<Ground, string> = {
  soil: '.',
  firm: ',',
  sand: 's',
  'firm-sand': 'q',
  walkway: 'n',
  water: '~',
  blocked: '#',
};

export const SPRINKLER_KINDS = ['basic', 'quality', 'iridium'] as const;
export const FENCE_KINDS = ['wood', 'stone', 'iron', 'hardwood', 'gate'] as const;
export const BUILDING_KINDS = [
  'farmhouse',
  'greenhouse',
  'shipping-bin',
  'pet-bowl',
  'coop',
  'barn',
  'shed',
  'slime-hutch',
  'silo',
  'well',
  'mill',
  'stable',
  'fish-pond',
  'cabin',
  'junimo-hut',
  'obelisk',
  'gold-clock',
] as const;
/** These are two tiles a side. */
const LARGE_DEBRIS = ['stump', 'log', 'boulder', 'big-weeds'] as const;
const DEBRIS_KINDS = ['weeds', 'stone', 'twig', 'forage', ...LARGE_DEBRIS] as const;

export const SEASONS = ['spring', 'summer', 'fall', 'winter'] as const;
export type Season = (typeof SEASONS)[number];

/** Which one of its sort a thing is, by its id in the catalogue: `keg`, `big-barn`, `oak-tree`. */
const variant = v.optional(v.string());

export const MAX_REACH_SIDE = 33;

const sprinklerModel = {
  kind: v.picklist([...SPRINKLER_KINDS, 'custom']),
  nozzle: flag,
  /** What a custom sprinkler waters, as rows of `0` and `1`. It stands on the middle cell. */
  reach: v.optional(
    v.pipe(
      v.array(v.pipe(v.string(), v.regex(/^[01]+$/), v.maxLength(MAX_REACH_SIDE))),
      v.maxLength(MAX_REACH_SIDE),
    ),
    [],
  ),
};

/** Fences, paths, plots, grass and small debris cover any Pattern, with one piece on each cell. */
export const FARM_ITEM_SCHEMAS = [
  /** The planner moves a sprinkler or a scarecrow unless `keep` is set. */
  v.strictObject({ type: v.literal('sprinkler'), ...sprinklerModel, keep: flag }),
  v.strictObject({ type: v.literal('scarecrow'), deluxe: flag, keep: flag, variant }),
  v.strictObject({ type: v.literal('building'), kind: v.picklist(BUILDING_KINDS), variant }),
  v.strictObject({ type: v.literal('bee-house') }),
  v.strictObject({ type: v.literal('fence'), kind: v.picklist(FENCE_KINDS) }),
  v.strictObject({ type: v.literal('path'), variant }),
  v.strictObject({
    type: v.literal('plot'),
    /** Empty for soil that is only hoed. */
    crop: text,
    /** Already in the ground, and not merely planned. */
    growing: flag,
    trellis: flag,
  }),
  v.strictObject({
    type: v.literal('tree'),
    kind: v.picklist(['wild', 'fruit', 'bush']),
    variant,
    /** How far a tree in a save has come, unless it is fully grown. */
    stage: v.optional(v.picklist(['seed', 'sapling', 'stump'])),
  }),
  v.strictObject({ type: v.literal('grass'), variant }),
  v.strictObject({ type: v.literal('debris'), kind: v.picklist(DEBRIS_KINDS), variant }),
  /** Anything else that takes up tiles. With no variant, the Tilex's name says what it is. */
  v.strictObject({
    type: v.literal('object'),
    kind: v.picklist(['chest', 'machine', 'unknown']),
    variant,
  }),
] as const;

const farmItemSchema = v.variant('type', FARM_ITEM_SCHEMAS);
export type FarmItem = Data<typeof farmItemSchema>;
export type FarmItemOf<Type extends FarmItem['type']> = Extract<FarmItem, { type: Type }>;
export type SprinklerModel = Omit<FarmItemOf<'sprinkler'>, 'type' | 'keep'>;

const FARM_GOALS = ['soil', 'crops', 'fewest', 'most-crops'] as const;

const side = v.pipe(count, v.minValue(1), v.maxValue(LIMITS.levelSide));
const runs = v.pipe(
  v.array(v.pipe(count, v.maxValue(LIMITS.levelSide))),
  v.check(
    (bounds) =>
      bounds.length % 2 === 0 && bounds.every((at, index) => at > (bounds[index - 1] ?? -1)),
    'Expected pairs of rising columns',
  ),
);

/** A piece as it was when the farm was read or marked as built. */
const scenerySchema = v.strictObject({
  item: farmItemSchema,
  name: text,
  row: integer,
  col: integer,
  height: v.optional(side, 1),
  width: v.optional(side, 1),
  /** The rows of a spread piece's Pattern. Any other piece fills its box. */
  runs: list(runs),
});

/** What makes an open-ground layout again, for its report. */
const laidOutSchema = v.strictObject({
  model: v.strictObject(sprinklerModel),
  count: v.pipe(count, v.minValue(1), v.maxValue(LIMITS.sprinklers)),
  strategy: v.picklist(['spiral', 'line', 'compact', 'stroke']),
  /** Where a stroke put its sprinklers. */
  stroke: list(cellSchema),
});

/** What a Level knows about itself as a farm. */
export const farmSchema = v.strictObject({
  /** The game's map that the ground came from, such as `standard`. */
  map: maybe(v.string()),
  /** Makes the Level the inside of the building, or the cave of the farm, that holds this link. */
  inside: v.exactOptional(count),
  cave: v.exactOptional(count),
  /** What a farm mod's map says besides its ground. */
  mod: v.exactOptional(
    v.strictObject({
      /** The last tiles that the player stands on before leaving. */
      exits: list(cellSchema),
      caveMouth: maybe(cellSchema),
      /** Runs of tiles that take objects, but no building. */
      unbuildable: list(v.strictObject({ row: integer, col: integer, width: count })),
    }),
  ),
  /** The steps of the checklist that the player has ticked off. */
  ticked: v.exactOptional(v.array(v.string())),
  crows: v.optional(v.boolean(), true),
  /** The season that it is drawn in, which is spring unless stated. */
  season: v.optional(v.picklist(SEASONS)),
  /** The sprinklers that the player owns for this Level, standing or spare. */
  inventory: list(v.strictObject({ ...sprinklerModel, count })),
  goal: v.optional(v.picklist(FARM_GOALS), 'soil'),
  /** What may be crafted when a goal takes more sprinklers than are owned. */
  craft: v.optional(v.nullable(v.strictObject(sprinklerModel)), { kind: 'quality' }),
  scarecrows: v.optional(v.picklist(['fewest', 'spare-tiles', 'none']), 'fewest'),
  /** What the player is willing to clear away. */
  clear: v.optional(v.strictObject({ trees: flag, grass: flag, debris: flag }), {
    grass: true,
    debris: true,
  }),
  /** Where a layout should gather. With none, it is the farmhouse door. */
  spot: maybe(cellSchema),
  /** The equipment, fences and buildings in the game today, for the plan to be compared with. */
  current: list(v.strictObject({ row: integer, col: integer, item: farmItemSchema })),
  /** All else that is in the game today. Format 1 kept no record of it. */
  scenery: maybe(v.array(scenerySchema)),
  /** Where the map's first tile is, once the Level has been cropped or enlarged before it. */
  origin: maybe(cellSchema),
  laidOut: maybe(laidOutSchema),
});
export type Farm = Data<typeof farmSchema>;

export const BLANK_FARM: Farm = v.parse(farmSchema, {});

const FARM_TYPES = new Set<string>(FARM_ITEM_SCHEMAS.map(({ entries }) => entries.type.literal));

export function isFarmItem(item: { readonly type: string } | null): item is FarmItem {
  return item !== null && FARM_TYPES.has(item.type);
}

/** Whether one Tilex of it is painted over many tiles, with one of the thing on each. */
export function isSpread(item: FarmItem): boolean {
  if (item.type === 'fence') return item.kind !== 'gate';
  if (item.type === 'debris') return !LARGE_DEBRIS.some((kind) => kind === item.kind);
  return item.type === 'path' || item.type === 'plot' || item.type === 'grass';
}

/** The name under which an item is counted: `iridium-sprinkler`, `deluxe-scarecrow`, `coop`. */
export function farmItemName(item: FarmItem): string {
  switch (item.type) {
    case 'sprinkler':
      return `${item.kind}-sprinkler`;
    case 'scarecrow':
      return item.deluxe ? 'deluxe-scarecrow' : 'scarecrow';
    case 'fence':
      return item.kind === 'gate' ? 'gate' : `${item.kind}-fence`;
    case 'plot':
      return item.crop ? 'crop-plot' : 'hoed-soil';
    case 'tree':
      return { wild: 'tree', fruit: 'fruit-tree', bush: 'bush' }[item.kind];
    case 'object':
      return item.kind === 'unknown' ? 'unknown-object' : item.kind;
    case 'building':
    case 'debris':
      return item.kind;
    default:
      return item.type;
  }
}

/** The closer name that the catalogue has for it: `keg`, `deluxe-coop`, `blue-jazz`. */
export function catalogueId(item: FarmItem): string {
  if (item.type === 'plot' && item.crop.trim()) {
    return item.crop.trim().toLowerCase().replaceAll(/\s+/g, '-');
  }
  return ('variant' in item && item.variant) || farmItemName(item);
}

/** The same name for people to read: "iridium sprinkler with nozzle". */
export function farmItemLabel(item: FarmItem): string {
  if (item.type === 'plot' && item.crop) return item.crop;
  const words = catalogueId(item)
    .replaceAll(/(?<!mini)-(?!post|press|o-|lantern)/g, ' ')
    .replace('junimo', 'Junimo');
  return item.type === 'sprinkler' && item.nozzle ? `${words} with nozzle` : words;
}
