import * as v from 'valibot';
import type { Cell } from '../grid/cell.ts';
import { FARM_ITEM_SCHEMAS } from './farm-items.ts';
import { runSchema } from './runs.ts';
import { count, flag, link, list, pointSchema, positive, text, type Data } from './values.ts';

export const MARKER_SHAPES = ['point', 'rectangle', 'ellipse', 'polygon', 'polyline'] as const;

/** What makes a Tilex one thing that is never merged with another. */
export const itemSchema = v.variant('type', [
  v.strictObject({
    type: v.literal('symbol'),
    symbol: v.string(),
    /** Shown to the game master alone, as a trap is. */
    secret: flag,
    /** Which of the symbol's drawings is used. With none, its place chooses. */
    variant: v.exactOptional(count),
    /** Put there for a room's entry by a plot, and so taken away by the next. */
    stocked: v.exactOptional(v.boolean()),
  }),
  v.strictObject({
    type: v.literal('stairs'),
    direction: v.picklist(['up', 'down']),
    /** The way in from outside. */
    entrance: flag,
    spiral: v.exactOptional(v.boolean()),
    link,
  }),
  v.strictObject({ type: v.literal('key'), link }),
  v.strictObject({
    type: v.literal('label'),
    text,
    /** The height of a line, in map units. */
    size: v.optional(positive, 0.6),
    align: v.optional(v.picklist(['left', 'center', 'right']), 'center'),
    /** Set in the face of the map's title, as the names of places are. */
    display: v.exactOptional(v.boolean()),
    secret: flag,
  }),
  v.strictObject({
    type: v.literal('marker'),
    shape: v.picklist(MARKER_SHAPES),
    /** What a game engine should make of it, such as "spawn". */
    className: text,
    /** A polygon's or a polyline's corners, in source pixels from the marker's top left. */
    points: list(pointSchema),
  }),
  /** A picture placed as a thing of its own; the Tilex names the picture. */
  v.strictObject({ type: v.literal('sprite'), className: text }),
  runSchema,
  /** What the game master knows of one cell. It is listed in the key under that cell's number. */
  v.strictObject({ type: v.literal('note'), title: text, text }),
  ...FARM_ITEM_SCHEMAS,
]);

export type Item = Data<typeof itemSchema>;
export type ItemOf<Type extends Item['type']> = Extract<Item, { type: Type }>;

/** Which drawing a symbol shows. Any symbol's count of variants divides the 60 that a place gives. */
export function variantOf({ variant }: ItemOf<'symbol'>, { row, col }: Cell): number {
  return variant ?? (Math.imul(Math.imul(row, 7919) + col, 0x9e3779b1) >>> 16) % 60;
}

export function linkOf(item: Item | null): number | null {
  return item && 'link' in item ? item.link : null;
}
