import type { Point, Rect } from '../../grid/cell.ts';
import { growRect, intersectRects, isNearRect, rectRound } from '../../grid/rect.ts';
import { distance, heading, moved } from '../../grid/vector.ts';
import { faded, mixed } from '../../model/color.ts';
import { getLevel } from '../../model/lookup.ts';
import type { Game } from '../../model/records.ts';
import type { FloorPlan } from '../../plan/floor-plan.ts';
import { groundInSight } from '../../plan/sight.ts';
import { lightRect, lightsOf, type Light } from '../lights.ts';
import { Path, ringsPath } from '../path.ts';
import { sheetRect } from '../sheet.ts';
import type { Pass } from './pass.ts';

/** What is left of each colour where no light falls. */
export const MOONLIGHT = '#5c6690';
/** How far the soft edge of a light's shadow spreads, in map units. */
const SOFTNESS = 0.25;
const HALO_RADIUS = 1.4;

const keyOf = ({ at, radius, color }: Light) => [at.x, at.y, radius, color].join();

/** Every tile under a light asks for its shape. */
const shapes = new WeakMap<Game, Map<string, Path>>();

function shapeOf(plan: FloorPlan, light: Light): Path {
  const known = shapes.get(plan.game) ?? new Map<string, Path>();
  shapes.set(plan.game, known);
  const key = `${plan.level.id} ${keyOf(light)}`;
  if (!known.has(key))
    known.set(key, new Path().polygon(groundInSight(plan, light.at, light.radius)));
  return known.get(key)!;
}

/** The part of a light's ground that a wall in a rectangle could shade. */
function behind(light: Light, rect: Rect): Rect | null {
  const whole = lightRect(light);
  const inside = intersectRects(whole, rect);
  if (!inside) return null;
  const { x, y, width, height } = inside;
  // Seen from this close, the corners of the rectangle no longer bound its shadow.
  if (isNearRect(inside, light.at.x, light.at.y, Math.max(width, height) / 2)) return whole;
  const corners = [x, x + width].flatMap((across) =>
    [y, y + height].map((down) => ({ x: across, y: down })),
  );
  const far = (corner: Point) =>
    moved(
      light.at,
      heading(light.at, corner),
      Math.max(1.42 * light.radius, distance(light.at, corner)),
    );
  return intersectRects(whole, rectRound([...corners, ...corners.map(far)]));
}

/** Darkens the map, except where its lights fall. */
export const NIGHT: Pass = {
  reach: 0,
  redrawn({ before, after, levelId, reshaped }) {
    if (!getLevel(after, levelId).lookSettings?.night) return [];
    const [was, now] = [lightsOf(before, levelId), lightsOf(after, levelId)];
    const [old, kept] = [was.map(keyOf), now.map(keyOf)];
    const count = (keys: string[], light: Light) =>
      keys.filter((key) => key === keyOf(light)).length;
    const changed = [...was, ...now].filter((light) => count(old, light) !== count(kept, light));
    const shaded = now.flatMap((light) => reshaped.flatMap((rect) => behind(light, rect) ?? []));
    return [...changed.map(lightRect), ...shaded].map((rect) => growRect(rect, SOFTNESS));
  },

  paint({ surface, plan, look, seen }, { surround, outline }) {
    const rect = look.night && intersectRects(growRect(seen, SOFTNESS), sheetRect(plan.level));
    if (!rect) return;
    const near = growRect(rect, SOFTNESS);
    const lights = lightsOf(plan.game, plan.level.id)
      .filter((light) => intersectRects(lightRect(light), near))
      .map((light) => ({ ...light, shape: shapeOf(plan, light) }));
    const darken = () =>
      surface.multiply(rect, (layer) => {
        layer.fill(new Path().rect(near), MOONLIGHT);
        for (const { at, radius, color, shape } of lights) {
          layer.clip(shape, () => {
            layer.glow(at, radius, color);
            layer.glow(at, radius * 0.45, faded(mixed(color, '#ffffff', 0.6), 0.8));
          });
        }
      });
    // Where there is no background, the dark would be all that showed.
    if (surround) darken();
    else if (outline) surface.clip(ringsPath(outline.ground), darken);
    for (const { at, radius, color, shape } of lights) {
      const halo = Math.min(HALO_RADIUS, radius);
      if (isNearRect(seen, at.x, at.y, halo))
        surface.clip(shape, () => surface.glow(at, halo, faded(color, 0.34)));
    }
  },
};
