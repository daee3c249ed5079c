import { intersectBoxes, type Point } from '../../grid/cell.ts';
import { regionWhere } from '../../grid/region.ts';
import { withoutStraightPoints } from '../../grid/vector.ts';
import { faded, mixed } from '../../model/color.ts';
import type { Hatching } from '../../model/look-settings.ts';
import { levelBox } from '../../model/lookup.ts';
import { ROCK } from '../../plan/floor-plan.ts';
import { scatterAt } from '../../plan/outline/noise.ts';
import type { Segment } from '../../plan/sight.ts';
import { Path } from '../path.ts';
import { regionPath } from '../regions.ts';
import { DETAIL, type Scene } from '../scene.ts';
import { allBundles } from './bundles.ts';
import type { Pass } from './pass.ts';
import { allPatches, patchesAlong, type LaidPatch } from './patches.ts';
import { coarseLine, facesRock, segmentsOf, stretchesNear, withinLevel } from './rim.ts';

/** In map units. */
const BAND_WIDTH = 0.5;
const SPACING = 0.45;
const PATCH_REACH = 0.68;
const REACH = PATCH_REACH + 1.3 * SPACING;

/** A line of up to this many pixels is drawn as one, which is several times quicker. */
const HAIRLINE = 1.3;

export function penWidth(width: number, scale: number): number {
  return width * scale < HAIRLINE ? Math.min(width * 1.1, 1 / scale) : width;
}

/** The patches that mark the rock, without those that lie well under a floor. */
function patchesOnRock({ plan, seen }: Scene, walls: readonly Segment[]): LaidPatch[] {
  const patches = allPatches();
  return patchesAlong(walls, seen, SPACING, PATCH_REACH).filter((patch) => {
    const { row, col } = plan.grid.cellAt(patch);
    const ragged = PATCH_REACH - 0.08 * patches[patch.index]!.luck;
    return patch.distance < (plan.ownerAt(row, col) === ROCK ? ragged : 0.26);
  });
}

function paintBundles({ surface, look, scale }: Scene, patches: readonly LaidPatch[]): void {
  const bundles = allBundles();
  const [near, far] = [new Path(), new Path()];
  for (const { x, y, index, distance } of patches) {
    const path = distance < 0.36 ? near : far;
    for (const [a, b] of bundles[index]!)
      path.line(x + a.x * SPACING, y + a.y * SPACING, x + b.x * SPACING, y + b.y * SPACING);
  }
  // The pen bears down harder beside the wall.
  const pen = { color: look.hatchingColor, cap: 'butt' } as const;
  surface.stroke(near, { ...pen, width: penWidth(0.04, scale) });
  surface.stroke(far, { ...pen, width: penWidth(0.031, scale) });
}

function paintStones({ surface, look, scale }: Scene, patches: readonly LaidPatch[]): void {
  const shapes = allPatches();
  const stones = new Path();
  for (const { x, y, index, distance } of patches) {
    const size = SPACING * Math.min(0.97, 1.5 - 1.7 * distance);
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
    const count = 22 * (1 - patch.distance / PATCH_REACH) ** 1.5 + 2;
    for (let dot = 0; dot < count; dot++) {
      // A sunflower's seeds lie evenly, however many there are.
      const angle = 2.4 * dot + patch.index + 0.5 * scatterAt(patch, dot);
      const out = 0.62 * SPACING * Math.sqrt((dot + 0.5) / count);
      const at: Point = { x: patch.x + Math.cos(angle) * out, y: patch.y + Math.sin(angle) * out };
      dots.line(at.x, at.y, at.x + 0.008, at.y + 0.008);
    }
  }
  surface.stroke(dots, { color: look.hatchingColor, width: 0.042 });
}

const MARKS: Partial<Record<Hatching, typeof paintBundles>> = {
  bundles: paintBundles,
  stones: paintStones,
  stipple: paintStipple,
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
  if (!isTooFine) marks?.(scene, patchesOnRock(scene, lines.flatMap(segmentsOf)));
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
    withinLevel(scene, () => paintHatching(scene, lines));
  },
};
