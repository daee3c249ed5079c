import * as v from 'valibot';
import { flag, positive, real, type Data } from './values.ts';

/** How strong a background may be while it is worked on, and how strong it starts. */
export const UNDERLAY_OPACITY = { min: 0.1, max: 0.9, start: 0.6 } as const;

/** A picture under a Level's grid, which no tool touches. The page calls it the background. */
export const underlaySchema = v.strictObject({
  picture: v.string(),
  /** In map units. */
  x: real,
  y: real,
  width: positive,
  height: positive,
  /** At 1 the picture is the map, and floors and walls are not drawn. */
  opacity: v.pipe(real, v.minValue(0), v.maxValue(1)),
  hidden: flag,
  /** What players and exports get of it: nothing, what the screen shows, or the picture alone. */
  shared: v.optional(v.picklist(['none', 'faded', 'alone']), 'none'),
});
export type Underlay = Data<typeof underlaySchema>;

/** An underlay always gives the same result, so that the drawing sees that nothing changed. */
const atFullStrength = new WeakMap<Underlay, Underlay>();

/** The underlay as players and exports see it. */
export function sharedUnderlay(underlay: Underlay | null): Underlay | null {
  if (!underlay || underlay.hidden || underlay.shared === 'none') return null;
  if (underlay.shared === 'faded') return underlay;
  if (!atFullStrength.has(underlay)) atFullStrength.set(underlay, { ...underlay, opacity: 1 });
  return atFullStrength.get(underlay)!;
}

/** From 0, where there is none to see, to 1. */
export function underlayStrength(underlay: Underlay | null): number {
  return underlay && !underlay.hidden ? underlay.opacity : 0;
}
