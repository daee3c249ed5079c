import type { Cell, Point, Rect } from '../grid/cell.ts';
import { farmItemLabel, farmItemName, type FarmItem } from './farm-items.ts';
import { variantOf, type Item, type ItemOf } from './items.ts';
import { hitsMarker, markerExtent } from './marker-shapes.ts';
import { distanceToLine, RUNS, uprightLine } from './runs.ts';
import type { Tilex } from './records.ts';
import { SYMBOL_DEPTHS } from './symbol-depths.ts';
import { textExtent } from './text-extent.ts';

/** The box that an item is drawn in, upright, and the source pixels in one of its map units. */
export interface ItemBox {
  readonly width: number;
  readonly height: number;
  readonly unit: number;
}

/** All that the core asks of an item. Whether it can be linked follows from its having a `link`. */
export interface ItemKind<Kind extends Item = Item> {
  /** The name under which it is counted and exported. */
  name(item: Kind): string;
  /** What it is called on screen. */
  title(item: Kind): string;
  /** Whether the players' views leave it out. */
  isSecret(item: Kind): boolean;
  /** How its handles resize it. */
  resizes(item: Kind): 'freely' | 'evenly' | 'never';
  /** Whether it may stand off the grid and at any angle. Otherwise it keeps to whole cells. */
  readonly free: boolean;
  /** Whether it keeps facing one way when a selection that holds it is turned or flipped. */
  readonly upright: boolean;
  /** Whether it may be drawn far outside its cells even with no size or offset. */
  readonly spills: boolean;
  /** Whether, with a size, it stands on its cells' bottom edge instead of hanging from the top. */
  readonly stands?: boolean;
  /**
   * Whether it is drawn as a symbol is. Its size then counts in cells and not in the art's pixels,
   * it has a shadow, and with no size it is small enough to clear the slanting walls of a hex.
   */
  readonly furnishes?: boolean;
  /** Among the items at one zOrder, lower ones are drawn first. Zero unless stated. */
  depth?(item: Kind): number;
  /** What is drawn, measured from the middle of the box, where that is not the whole box. */
  extent?(item: Kind, box: ItemBox): Rect | null;
  /** Whether a point, measured in the same way, is within `reach` of a drawing that is mostly air. */
  hits?(item: Kind, box: ItemBox, point: Point, reach: number): boolean;
  /** The item as it leaves a place, keeping what it took from there. */
  leaving?(item: Kind, place: Cell): Kind;
  /** The item in a box that has grown by these factors. */
  scaled?(item: Kind, by: Point): Kind;
}

const always = () => true;
const never = () => false;
const freely = () => 'freely' as const;
const typeName = ({ type }: Item) => type;

const THING = { free: true, upright: false, spills: false } as const;

const FARM_PIECE: Omit<ItemKind<FarmItem>, 'scaled' | 'leaving'> = {
  name: farmItemName,
  title: farmItemLabel,
  isSecret: never,
  resizes: () => 'never',
  free: false,
  upright: true,
  spills: false,
};

const ITEM_KINDS: { readonly [Type in Item['type']]: ItemKind<ItemOf<Type>> } = {
  symbol: {
    ...THING,
    name: ({ symbol }) => symbol,
    title: ({ symbol }) => symbol.replaceAll('-', ' '),
    depth: ({ symbol }) => SYMBOL_DEPTHS.get(symbol) ?? 0,
    leaving: (item, place) => ({ ...item, variant: variantOf(item, place) }),
    isSecret: ({ symbol, secret }) => secret || symbol === 'trap',
    resizes: freely,
    furnishes: true,
  },
  stairs: {
    ...THING,
    name: ({ direction }) => `stairs-${direction}`,
    title: ({ direction, entrance }) => (entrance ? 'entrance' : `stairs ${direction}`),
    isSecret: never,
    resizes: freely,
    furnishes: true,
  },
  key: {
    ...THING,
    name: typeName,
    title: typeName,
    isSecret: always,
    resizes: () => 'evenly',
    furnishes: true,
  },
  label: {
    name: typeName,
    title: ({ text }) => `“${text}”`,
    isSecret: ({ secret }) => secret,
    resizes: () => 'evenly',
    free: true,
    upright: true,
    spills: true,
    depth: () => 0.9,
    extent: labelExtent,
    scaled: (label, by) => ({
      ...label,
      size: Math.max(0.01, Number((label.size * by.y).toFixed(3))),
    }),
  },
  marker: {
    ...THING,
    name: typeName,
    title: ({ className, shape }) => className || shape,
    isSecret: always,
    resizes: ({ shape }) => (shape === 'point' ? 'never' : 'freely'),
    spills: true,
    extent: markerExtent,
    hits: hitsMarker,
    scaled: (marker, by) => ({
      ...marker,
      points: marker.points.map(({ x, y }) => ({ x: x * by.x, y: y * by.y })),
    }),
  },
  sprite: {
    ...THING,
    name: typeName,
    title: typeName,
    isSecret: never,
    resizes: freely,
    stands: true,
  },
  run: {
    ...THING,
    name: ({ kind }) => kind,
    title: ({ kind }) => RUNS[kind].title.toLowerCase(),
    isSecret: never,
    resizes: freely,
    spills: true,
    depth: ({ kind }) => RUNS[kind].depth,
    hits: (run, box, point, reach) =>
      distanceToLine(point, uprightLine(run, box)) <= Math.max(run.width / 2, 0.15) + reach,
  },
  note: {
    name: typeName,
    title: ({ title }) => (title ? `note “${title}”` : 'note'),
    isSecret: always,
    resizes: () => 'never',
    free: false,
    upright: true,
    spills: false,
    depth: () => 1,
  },
  sprinkler: FARM_PIECE,
  scarecrow: FARM_PIECE,
  building: FARM_PIECE,
  'bee-house': FARM_PIECE,
  fence: FARM_PIECE,
  path: FARM_PIECE,
  plot: FARM_PIECE,
  tree: FARM_PIECE,
  grass: FARM_PIECE,
  debris: FARM_PIECE,
  object: FARM_PIECE,
};

export function kindOf(item: Item): ItemKind {
  return ITEM_KINDS[item.type];
}

/** A Tilex that will look the same on other cells. */
export function readyToMove(tilex: Tilex): Tilex {
  const item = tilex.item && kindOf(tilex.item).leaving?.(tilex.item, tilex);
  return item ? { ...tilex, item } : tilex;
}

function labelExtent({ text, size, align }: ItemOf<'label'>, box: ItemBox): Rect {
  const { width, height } = textExtent(text, size);
  const x = { left: -box.width / 2, center: -width / 2, right: box.width / 2 - width }[align];
  return { x, y: -height / 2, width, height };
}
