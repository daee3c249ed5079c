import type { Point } from '../../grid/cell.ts';
import { withoutStraightPoints } from '../../grid/vector.ts';
import { faded, mixed } from '../../model/color.ts';
import { ROCK } from '../../plan/floor-plan.ts';
import type { WallPiece } from '../../plan/outline/outline.ts';
import { Path } from '../path.ts';
import { DETAIL, type Scene } from '../scene.ts';
import { materialOf } from './built-walls.ts';
import { paintHatching } from './hatching.ts';
import type { Pass } from './pass.ts';
import { allPatches, patchesAlong } from './patches.ts';
import { coarseLine, facesRock, segmentsOf, stretchesNear, withinSheet } from './rim.ts';

/** In map units. */
const SPACING = 0.7;
const PATCH_REACH = 1.5;
const REACH = PATCH_REACH + 1.3 * SPACING;
const TONES = 7;

/** Boulders that catch the light beside the walls, and sink into the dark further out. */
function paintBoulders(scene: Scene, lines: readonly (readonly Point[])[]): void {
  const { surface, plan, look, seen, scale } = scene;
  const shapes = allPatches();
  const tones = Array.from({ length: TONES }, () => ({ sides: new Path(), tops: new Path() }));
  for (const patch of patchesAlong(lines.flatMap(segmentsOf), seen, SPACING, PATCH_REACH)) {
    const { row, col } = plan.grid.cellAt(patch);
    if (patch.distance > 0.4 && plan.ownerAt(row, col) !== ROCK) continue;
    const { corners, luck } = shapes[patch.index]!;
    const lit = (1 - patch.distance / PATCH_REACH) * (0.62 + 0.55 * luck);
    const { sides, tops } = tones[Math.min(TONES - 1, Math.floor(lit * TONES))]!;
    const shape = (size: number, shift: number) =>
      corners.map(({ x, y }) => ({
        x: patch.x + shift + x * size * SPACING,
        y: patch.y + shift + y * size * SPACING,
      }));
    sides.polygon(shape(0.93, 0));
    if (scale >= DETAIL.texture) tops.polygon(shape(0.62 + 0.14 * ((luck * 7) % 1), -0.04));
  }
  tones.forEach(({ sides, tops }, tone) => {
    const share = ((tone + 0.8) / TONES) ** 1.2;
    surface.fill(sides, mixed(look.rock, look.band, 0.62 * share));
    surface.fill(tops, mixed(look.rock, look.band, share));
  });
}

function paintDistantRock({ surface, look }: Scene, lines: readonly (readonly Point[])[]): void {
  const path = new Path();
  for (const line of lines) path.polyline(withoutStraightPoints(line));
  surface.stroke(path, { color: faded(look.band, 0.4), width: 1.3 * PATCH_REACH });
}

/** The rock that walls are cut into. Timber walls stand in the open, and have none. */
export const BEDROCK: Pass = {
  reach: REACH,
  paint(scene, { surround, outline }) {
    const { plan, look, scale } = scene;
    if (!surround || !outline || look.hatching === 'none') return;
    const isInRock = (piece: WallPiece) => facesRock(piece) && materialOf(plan, piece) !== 'timber';
    const lines = stretchesNear(scene, outline, REACH, isInRock).map(coarseLine);
    withinSheet(scene, () => {
      if (look.hatching !== 'stones') paintHatching(scene, lines);
      else if (scale < DETAIL.hatching) paintDistantRock(scene, lines);
      else paintBoulders(scene, lines);
    });
  },
};
