import { intersectBoxes, type Point } from '../../grid/cell.ts';
import { boxRect } from '../../grid/grid.ts';
import { growRect, isNearRect } from '../../grid/rect.ts';
import { regionWhere } from '../../grid/region.ts';
import { ROCK } from '../../plan/floor-plan.ts';
import { levelBox } from '../../model/lookup.ts';
import { createRandom } from '../../model/random.ts';
import type { Color } from '../../model/values.ts';
import { Path } from '../path.ts';
import { regionPath } from '../regions.ts';
import { DETAIL, type Scene } from '../scene.ts';
import type { Pass } from './pass.ts';

/** Patches of parallel strokes lie about this far apart, in map units. */
const SPACING = 0.5;
/** The patches repeat after this many, so that any part of a map can be drawn by itself. */
const PERIOD = 24;
const STROKE_GAP = 0.125;
/** With the longest reach, this keeps all hatching within 0.95 of the floor that causes it. */
const LONGEST_HALF = 0.3;
const PATCH_RADIUS = Math.hypot(LONGEST_HALF, 2 * STROKE_GAP) + 0.03;

interface Patch extends Point {
  /** How close floor has to be for the patch to be drawn. Varies, for a ragged edge. */
  readonly reach: number;
  readonly strokes: readonly (readonly [Point, Point])[];
}

let patches: readonly Patch[] | undefined;

/** Each patch fills the ground nearer to its own middle than to any other, so none overlap. */
function makePatches(): Patch[] {
  const random = createRandom('hatching');
  const jitter = () => (0.15 + 0.7 * random.fraction()) * SPACING;
  const middles = Array.from({ length: PERIOD * PERIOD }, () => ({ x: jitter(), y: jitter() }));
  const around = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => ({ down, across })));

  return middles.map((middle, index) => {
    const row = Math.floor(index / PERIOD);
    const col = index % PERIOD;
    const rivals = around
      .filter(({ down, across }) => down !== 0 || across !== 0)
      .map(({ down, across }) => {
        const rival = middles[wrap(row + down) * PERIOD + wrap(col + across)]!;
        return { x: rival.x + across * SPACING - middle.x, y: rival.y + down * SPACING - middle.y };
      });
    // Neighbours start a third of a half turn apart, so their strokes never run together.
    const angle = (((row + 2 * col) % 3) + 0.65 * random.fraction()) * (Math.PI / 3);
    const strokes = [-2, -1, 0, 1, 2]
      .map((line) => strokeWithin(rivals, angle, line * STROKE_GAP))
      .filter((stroke) => stroke !== null);
    return { ...middle, reach: 0.35 + 0.14 * random.fraction(), strokes };
  });
}

function wrap(index: number): number {
  return ((index % PERIOD) + PERIOD) % PERIOD;
}

/** The part of a line that is nearer to the origin than to any rival. */
function strokeWithin(rivals: Point[], angle: number, shift: number): [Point, Point] | null {
  const along = { x: Math.cos(angle), y: Math.sin(angle) };
  const base = { x: -along.y * shift, y: along.x * shift };
  let [start, end] = [-LONGEST_HALF, LONGEST_HALF];
  for (const { x, y } of rivals) {
    const room = (x * x + y * y) / 2 - (base.x * x + base.y * y);
    const approach = along.x * x + along.y * y;
    if (approach > 0) end = Math.min(end, room / approach);
    else start = Math.max(start, room / approach);
  }
  const at = (t: number) => ({ x: base.x + along.x * t, y: base.y + along.y * t });
  return end - start > 0.1 ? [at(start + 0.015), at(end - 0.015)] : null;
}

const COMPASS = Array.from({ length: 8 }, (_, step) => ({
  x: Math.cos((step * Math.PI) / 4),
  y: Math.sin((step * Math.PI) / 4),
}));

/** Hatches the rock along the floors. Drawn first: the floors cover what strays onto them. */
function paintHatching({ surface, plan, seen, scale }: Scene, color: Color): void {
  patches ??= makePatches();
  const isFloor = (x: number, y: number) => {
    const { row, col } = plan.grid.cellAt({ x, y });
    return plan.ownerAt(row, col) !== ROCK;
  };
  const near = growRect(seen, PATCH_RADIUS);
  const whole = boxRect(plan.grid, levelBox(plan.level));
  const [right, bottom] = [whole.x + whole.width, whole.y + whole.height];
  const path = new Path();
  for (let row = Math.floor(near.y / SPACING); row * SPACING < near.y + near.height; row++) {
    for (let col = Math.floor(near.x / SPACING); col * SPACING < near.x + near.width; col++) {
      const patch = patches[wrap(row) * PERIOD + wrap(col)]!;
      const x = col * SPACING + patch.x;
      const y = row * SPACING + patch.y;
      if (x < 0 || y < 0 || x > right || y > bottom || !isNearRect(near, x, y, 0)) continue;
      const onFloor = isFloor(x, y);
      const reach = onFloor ? 0.22 : patch.reach;
      if (COMPASS.every((way) => isFloor(x + way.x * reach, y + way.y * reach) === onFloor))
        continue;
      for (const [from, to] of patch.strokes) path.line(x + from.x, y + from.y, x + to.x, y + to.y);
    }
  }
  surface.stroke(path, { color, width: Math.max(0.032, 0.42 / scale), cap: 'butt' });
}

/** How much further from the floor the far shade lies than hatching does, in map units. */
export const FAR_SHADE_REACH = 1;

/** Too far out for walls and hatching, a band of their mean tone keeps the floors easy to see. */
function paintFarShade({ surface, plan, look, area, scale }: Scene): void {
  const isFloor = (row: number, col: number) => plan.ownerAt(row, col) !== ROCK;
  const inColumn = (row: number, col: number) =>
    isFloor(row, col) || isFloor(row - 1, col) || isFloor(row + 1, col);
  const band = regionWhere(
    intersectBoxes(area, levelBox(plan.level)),
    (row, col) => inColumn(row, col) || inColumn(row, col - 1) || inColumn(row, col + 1),
  );
  surface.fill(regionPath(plan.grid, band, area, scale), `${look.ink}80`);
}

export const HATCHING: Pass = {
  reach: 0.95,
  paint(scene, { surround, hasFloors }) {
    const { look, scale } = scene;
    if (!surround || !hasFloors) return;
    if (scale >= DETAIL.hatching && look.hatching) paintHatching(scene, look.hatching);
    if (scale < DETAIL.walls) paintFarShade(scene);
  },
};
