import type { Point, Rect } from '../grid/cell.ts';
import { itemFrame } from '../model/item-frame.ts';
import type { LightSettings } from '../model/look-settings.ts';
import type { Tilex } from '../model/records.ts';
import { perLevel, shownItems } from '../plan/level-items.ts';
import { symbolOf } from './symbols/symbols.ts';

export interface Light extends LightSettings {
  readonly at: Point;
}

/** An item's own light, or else its symbol's. */
export function lightSettingsOf({
  item,
  light,
}: Pick<Tilex, 'item' | 'light'>): LightSettings | null {
  return light ?? (item?.type === 'symbol' ? (symbolOf(item.symbol).light ?? null) : null);
}

/** A Level's lights. Give it a view of the game, and it has none that the audience may not see. */
export const lightsOf = perLevel((game, levelId): readonly Light[] =>
  shownItems(game, levelId).flatMap((tilex) => {
    const light = lightSettingsOf(tilex);
    return light && light.radius > 0 ? [{ ...light, at: itemFrame(game, tilex).centre }] : [];
  }),
);

export function lightRect({ at, radius }: Light): Rect {
  return { x: at.x - radius, y: at.y - radius, width: 2 * radius, height: 2 * radius };
}
