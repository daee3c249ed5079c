import type { Point, Rect } from '../grid/cell.ts';
import { cellsUnder } from '../grid/grid.ts';
import { itemFrame } from '../model/item-frame.ts';
import type { LightSettings } from '../model/look-settings.ts';
import type { EdgeMark } from '../model/marks.ts';
import type { Tilex } from '../model/records.ts';
import type { FloorPlan } from '../plan/floor-plan.ts';
import { perLevel, shownItems } from '../plan/level-items.ts';
import { outlineOf } from '../plan/outline/outline.ts';
import { visibleFrom, type Segment } from '../plan/sight.ts';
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

/** Light passes windows, archways, bars and open doors. */
function stopsLight(mark: EdgeMark): boolean {
  if (mark.kind !== 'door') return false;
  const { kind, secret, closed, locked } = mark.door;
  return secret || (kind === 'door' && (closed || locked));
}

/** The ground that a light falls on, as a polygon. */
export function litGround(plan: FloorPlan, light: Light): Point[] {
  const { walls, doorways } = outlineOf(plan, cellsUnder(plan.grid, lightRect(light)));
  const obstacles: Segment[] = doorways
    .filter(({ mark }) => stopsLight(mark))
    .map(({ ends }) => ends);
  for (const { points } of walls)
    for (let at = 1; at < points.length; at++) obstacles.push([points[at - 1]!, points[at]!]);
  return visibleFrom(light.at, light.radius, obstacles);
}
