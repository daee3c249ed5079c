import type { Point } from '../../../grid/cell.ts';
import { regionHas, regionTouchesBox, type Region } from '../../../grid/region.ts';
import { between, distance } from '../../../grid/vector.ts';
import type { Tilex } from '../../../model/records.ts';
import { runLine, runThrough, type RunTilex } from '../../../model/run-line.ts';
import type { FloorPlan } from '../../floor-plan.ts';
import { keptOn } from '../state.ts';

/** A course is tested against the explored cells at steps of this length, in map units. */
const STEP = 0.1;
const HALVINGS = 16;

/** Coarsely, so that a point says nothing of how it was stored or of where its line began. */
const rounded = ({ x, y }: Point): Point => ({
  x: Math.round(x * 64) / 64,
  y: Math.round(y * 64) / 64,
});

/** Where the line from a point that is seen to one that is not leaves sight. */
function lastSeen(seen: Point, unseen: Point, isSeen: (point: Point) => boolean): Point {
  for (let count = 0; count < HALVINGS; count++) {
    const middle = between(seen, unseen);
    if (isSeen(middle)) seen = middle;
    else unseen = middle;
  }
  return rounded(seen);
}

/** A river or a road as far as it has been seen, as the fields in which each stretch differs from it. */
export function stretchesOf(plan: FloorPlan, run: RunTilex, explored: Region): Partial<Tilex>[] {
  const { grid, level } = plan;
  if (!regionTouchesBox(explored, run)) return [];
  const isSeen = (point: Point) => {
    const { row, col } = keptOn(level, grid.cellAt(point));
    return regionHas(explored, row, col);
  };
  // A river's bends are laid on its course when it is drawn, so it is the course that is cut.
  const course = runLine(grid, { ...run, item: { ...run.item, kind: 'fence' } });
  const stretches: Point[][] = [];
  let last: Point | undefined;
  let isCut = false;
  course.forEach((corner, at) => {
    const from = course[at - 1] ?? corner;
    const steps = Math.max(1, Math.ceil(distance(from, corner) / STEP));
    for (let step = 1; step <= steps; step++) {
      const point = between(from, corner, step / steps);
      const [wasSeen, is] = [last !== undefined && isSeen(last), isSeen(point)];
      if (is && !wasSeen) stretches.push(last ? [lastSeen(point, last, isSeen)] : []);
      if (wasSeen && !is) stretches.at(-1)!.push(lastSeen(last!, point, isSeen));
      if (is && step === steps) stretches.at(-1)!.push(rounded(corner));
      isCut ||= !is;
      last = point;
    }
  });
  if (!isCut) return [{}];
  const upright = { flipX: false, flipY: false, turn: 0 };
  return stretches
    .filter((points) => points.some((point) => distance(point, points[0]!) > STEP))
    .map((points) => ({ ...upright, ...runThrough(level, run.item.kind, points, run.item.width) }));
}
