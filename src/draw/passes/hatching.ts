import { intersectBoxes, type Point } from '../../grid/cell.ts';
import { regionWhere } from '../../grid/region.ts';
import {
  between,
  distance,
  dot,
  heading,
  minus,
  moved,
  withoutStraightPoints,
} from '../../grid/vector.ts';
import { faded, mixed } from '../../model/color.ts';
import type { Hatching } from '../../model/look-settings.ts';
import { levelBox } from '../../model/lookup.ts';
import { ROCK, type FloorPlan } from '../../plan/floor-plan.ts';
import { scatterAt } from '../../plan/outline/noise.ts';
import type { Segment } from '../../plan/sight.ts';
import { Path } from '../path.ts';
import { regionPath } from '../regions.ts';
import { DETAIL, type Scene } from '../scene.ts';
import { allBundles } from './bundles.ts';
import type { Pass } from './pass.ts';
import { allPatches, patchesAlong, type LaidPatch } from './patches.ts';
import { coarseLine, facesRock, segmentsOf, stretchesNear, withinSheet } from './rim.ts';

/** In map units. */
const BAND_WIDTH = 0.52;
const SPACING = 0.45;
const PATCH_REACH = 0.68;
/** Bundles are cut off between these distances from the wall, each at one of its own. */
const BUNDLE_EDGE = { near: 0.58, far: 0.86 };
const REACH = BUNDLE_EDGE.far + 1.3 * SPACING;

/** A line of up to this many pixels is drawn as one, which is several times quicker. */
const HAIRLINE = 1.3;

export function penWidth(width: number, scale: number): number {
  return width * scale < HAIRLINE ? Math.min(width * 1.1, 1 / scale) : width;
}

/** The patches that mark the rock, without those that lie well under a floor. */
function patchesOnRock(
  { plan, seen }: Scene,
  walls: readonly Segment[],
  reach: number,
): LaidPatch[] {
  return patchesAlong(walls, seen, SPACING, reach).filter(
    (patch) => patch.distance < 0.26 || isRock(plan, patch),
  );
}

function isRock(plan: FloorPlan, point: Point): boolean {
  const { row, col } = plan.grid.cellAt(point);
  return plan.ownerAt(row, col) === ROCK;
}

function paintBundles({ surface, plan, look, scale }: Scene, patches: readonly LaidPatch[]): void {
  const [bundles, shapes] = [allBundles(), allPatches()];
  const [near, far] = [new Path(), new Path()];
  for (const patch of patches) {
    const { index, wall } = patch;
    const out = heading(wall, patch);
    // Thin rock between two floors is hatched right across.
    const isOpen = patch.distance > 0.26 && isRock(plan, moved(wall, out, 1.2));
    const edge =
      BUNDLE_EDGE.near + (BUNDLE_EDGE.far - BUNDLE_EDGE.near) * ((shapes[index]!.luck * 13) % 1);
    const excess = (point: Point) => (isOpen ? dot(minus(point, wall), out) - edge : -1);
    for (const ends of bundles[index]!) {
      const [from, to] = [moved(patch, ends[0], SPACING), moved(patch, ends[1], SPACING)];
      const [a, b] = [excess(from), excess(to)];
      const cut = between(from, to, a / (a - b));
      const [start, end] = [a > 0 ? cut : from, b > 0 ? cut : to];
      if ((a > 0 && b > 0) || distance(start, end) < 0.13) continue;
      (patch.distance < 0.4 ? near : far).line(start.x, start.y, end.x, end.y);
    }
  }
  // The pen bears down harder beside the wall.
  const pen = { color: look.hatchingColor, cap: 'butt' } as const;
  surface.stroke(near, { ...pen, width: penWidth(0.04, scale) });
  surface.stroke(far, { ...pen, width: penWidth(0.031, scale) });
}

function paintStones({ surface, look, scale }: Scene, patches: readonly LaidPatch[]): void {
  const shapes = allPatches();
  const stones = new Path();
  for (const { x, y, index, distance: away } of patches) {
    const size = SPACING * Math.min(0.97, 1.5 - 1.7 * away);
    stones.rounded(
      shapes[index]!.corners.map((to) => ({ x: x + to.x * size, y: y + to.y * size })),
    );
  }
  surface.fill(stones, mixed(look.band, look.rock, 0.75));
  surface.stroke(stones, { color: look.hatchingColor, width: penWidth(0.036, scale) });
}

function paintStipple({ surface, look }: Scene, patches: readonly LaidPatch[]): void {
  const dots = new Path();
  for (const patch of patches) {
    const count = 30 * (1 - patch.distance / PATCH_REACH) ** 1.5 + 2;
    for (let seed = 0; seed < count; seed++) {
      // A sunflower's seeds lie evenly, however many there are.
      const angle = 2.4 * seed + patch.index + 0.5 * scatterAt(patch, seed);
      const out = 0.62 * SPACING * Math.sqrt((seed + 0.5) / count);
      const at: Point = { x: patch.x + Math.cos(angle) * out, y: patch.y + Math.sin(angle) * out };
      dots.line(at.x, at.y, at.x + 0.008, at.y + 0.008);
    }
  }
  surface.stroke(dots, { color: look.hatchingColor, width: 0.042 });
}

const MARKS: Partial<Record<Hatching, { reach: number; paint: typeof paintBundles }>> = {
  bundles: { reach: BUNDLE_EDGE.far, paint: paintBundles },
  stones: { reach: PATCH_REACH, paint: paintStones },
  stipple: { reach: PATCH_REACH, paint: paintStipple },
};

/** Draws the band along some lines of wall, and the look's marks on it. */
export function paintHatching(scene: Scene, lines: readonly (readonly Point[])[]): void {
  const { surface, look, scale } = scene;
  const marks = MARKS[look.hatching];
  const isTooFine = marks && scale < DETAIL.hatching;
  const band = new Path();
  for (const line of lines) band.polyline(withoutStraightPoints(line));
  const color = isTooFine ? mixed(look.band, look.hatchingColor, 0.27) : look.band;
  surface.stroke(band, { color, width: 2 * BAND_WIDTH });
  if (marks && !isTooFine)
    marks.paint(scene, patchesOnRock(scene, lines.flatMap(segmentsOf), marks.reach));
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
  surface.fill(regionPath(plan.grid, band, area, scale), faded(look.ink, 0.5));
}

/** Marks the rock along the walls. Drawn first: the floors cover what strays onto them. */
export const HATCHING: Pass = {
  reach: REACH,
  paint(scene, { surround, outline }) {
    if (!surround) return;
    if (scene.scale < DETAIL.walls) return paintFarShade(scene);
    if (!outline || scene.look.hatching === 'none') return;
    const lines = stretchesNear(scene, outline, REACH, facesRock).map(coarseLine);
    withinSheet(scene, () => paintHatching(scene, lines));
  },
};
