import type { Point } from '../../grid/cell.ts';
import { between, distance, withoutStraightPoints } from '../../grid/vector.ts';
import { noiseAt } from '../../plan/outline/noise.ts';
import type { WallPiece } from '../../plan/outline/outline.ts';
import { onWholePixels } from '../edge-lines.ts';
import { Path } from '../path.ts';
import { DETAIL, type Scene } from '../scene.ts';
import { DOOR_REACH, paintDoorways } from './doors.ts';
import type { Pass } from './pass.ts';
import { stretchesNear } from './rim.ts';

/** How far the shakiest hand strays, and how far apart its points are, in map units. */
const MAX_WOBBLE = 0.06;
const WOBBLE_STEP = 0.26;
const REACH = 0.3;

/** A wall is a whole number of pixels wide, so that ruled ones are sharp. */
const wallPixels = ({ look, scale }: Scene) => Math.max(1, Math.round(look.wallWidth * scale));

export function lineOf(stretch: readonly WallPiece[]): Point[] {
  return withoutStraightPoints(stretch.flatMap((piece) => piece.points));
}

/** Strays by place alone, so that two walls which meet at a point still meet. */
function addShaken(path: Path, stretch: readonly WallPiece[], by: number, seed: number): void {
  const stray = (at: Point, axis: number) => by * noiseAt(at, 0.62, seed + axis);
  const first = stretch[0]!.points[0]!;
  path.moveTo(first.x + stray(first, 0), first.y + stray(first, 1));
  for (const { points } of stretch) {
    for (let index = 1; index < points.length; index++) {
      const [from, to] = [points[index - 1]!, points[index]!];
      const steps = Math.ceil(distance(from, to) / WOBBLE_STEP);
      for (let step = 1; step <= steps; step++) {
        const at = between(from, to, step / steps);
        path.lineTo(at.x + stray(at, 0), at.y + stray(at, 1));
      }
    }
  }
}

/** Walls as lines of ink. */
export const INKED_WALLS: Pass = {
  reach: REACH,
  paint(scene, { outline }) {
    if (!outline) return;
    const { surface, plan, look, scale } = scene;
    const stretches = stretchesNear(scene, outline, REACH);
    const pixels = wallPixels(scene);
    const wobble = MAX_WOBBLE * look.roughness;
    const path = new Path();
    // A wobble of much less than a pixel would only blur the line.
    const isRuled = wobble * scale < 0.7;
    for (const stretch of stretches) {
      if (isRuled) path.polyline(lineOf(stretch));
      // Gone over twice, a line swells and thins as a pen's does.
      else for (const seed of [11, 13]) addShaken(path, stretch, wobble, seed);
    }
    const isBoxy = plan.grid.kind === 'square' && isRuled;
    const width = pixels / scale - (isRuled ? 0 : Math.min(wobble, look.wallWidth) / 2);
    onWholePixels(scene, pixels, () => {
      surface.stroke(path, { color: look.ink, width, cap: isBoxy ? 'square' : 'round' });
    });
  },
};

/** Doors and windows, in the gaps that the walls leave. */
export const DOORS: Pass = {
  reach: DOOR_REACH,
  paint(scene, { outline }) {
    if (!outline || scene.scale < DETAIL.doors) return;
    const pixels = wallPixels(scene);
    const look = { ...scene.look, wallWidth: pixels / scene.scale };
    onWholePixels(scene, pixels, () => paintDoorways({ ...scene, look }, outline.doorways));
  },
};
