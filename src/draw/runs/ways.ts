import { growRect } from '../../grid/rect.ts';
import { distance } from '../../grid/vector.ts';
import { faded } from '../../model/color.ts';
import { groundOf } from '../materials/materials.ts';
import { noise } from '../materials/noise.ts';
import { Path } from '../path.ts';
import { beside, linePath, stretchesIn, type Course } from './course.ts';

/** How far from its spring a river has grown to its full width, in widths. */
const GROWTH = 40;
const WATER = '#8ec3c8';
const DUST = '#f0dcaa';

/** The parts of a long line that need drawing. */
function seenStretches({ line, width, seen }: Course): [number, number][] {
  return stretchesIn(line, growRect(seen, width + 0.3));
}

function seenPath(course: Course): Path {
  const path = new Path();
  for (const [first, last] of seenStretches(course))
    path.polyline(course.line.slice(first, last + 1));
  return path;
}

function riverShape(course: Course): Path {
  const { line, width } = course;
  let total = 0;
  const gone = line.map((point, at) => (total += distance(point, line[at - 1] ?? point)));
  const halfAt = (at: number) => {
    const grown = Math.min(1, 0.15 + Math.sqrt(gone[at]! / (GROWTH * width)));
    return (width / 2) * grown * (0.85 + 0.3 * noise(gone[at]! * 1.5, 0, 61));
  };
  const shape = new Path();
  for (const [first, last] of seenStretches(course)) {
    const part = line.slice(first, last + 1);
    const [left, right] = [-1, 1].map((side) => beside(part, (at) => side * halfAt(first + at)));
    shape.polygon([...left!, ...right!.toReversed()]);
    for (const at of [first, last]) shape.ellipse(line[at]!.x, line[at]!.y, halfAt(at));
  }
  return shape;
}

export function paintRiverBanks(course: Course): void {
  const { surface, look } = course;
  const shape = riverShape(course);
  if (look.form === 'color') surface.stroke(shape, { color: '#3f6b2a30', width: 0.15 });
  surface.stroke(shape, { color: look.form === 'ink' ? look.ink : '#2f5560', width: 0.04 });
}

export function paintRiverWater(course: Course): void {
  const { surface, look, color } = course;
  surface.fill(riverShape(course), color ?? (look.form === 'ink' ? groundOf(look, 'sea') : WATER));
}

export function paintRiver(course: Course): void {
  paintRiverBanks(course);
  paintRiverWater(course);
}

export function paintRoadway(course: Course): void {
  const { surface, look, width, color } = course;
  surface.stroke(seenPath(course), {
    color: color ?? (look.form === 'ink' ? look.floor : DUST),
    width,
  });
}

export function paintRoad(course: Course): void {
  const { surface, look, width } = course;
  surface.stroke(seenPath(course), {
    color: look.form === 'ink' ? look.ink : '#6b4a2b',
    width: width + 0.036,
  });
  paintRoadway(course);
}

export function paintTrail({ surface, look, line, width, color }: Course): void {
  const path = linePath(line);
  const isInk = look.form === 'ink';
  surface.stroke(path, { color: faded(isInk ? look.floor : DUST, 0.55), width: width * 2.4 });
  surface.stroke(path, {
    color: color ?? (isInk ? look.ink : '#6b3f22'),
    width,
    dash: [width * 2, width * 2.4],
  });
}
