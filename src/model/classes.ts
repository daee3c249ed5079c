import * as v from 'valibot';
import type { Item } from './items.ts';
import { color, properties, type Data } from './values.ts';

/** What the markers and sprites that share a class name have in common. */
export const classSchema = v.strictObject({
  name: v.string(),
  color,
  /** A marker or a sprite has these unless it has its own of the same name. */
  properties,
});

export type ObjectClass = Data<typeof classSchema>;

export function classOf(classes: readonly ObjectClass[], item: Item | null) {
  return item && 'className' in item
    ? classes.find(({ name }) => name === item.className)
    : undefined;
}
