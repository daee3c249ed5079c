import { distance } from '../../grid/vector.ts';
import { faded } from '../../model/color.ts';
import { groundOf } from '../materials/materials.ts';
import { noise } from '../materials/noise.ts';
import { Path } from '../path.ts';
import { beside, linePath, type Course } from './course.ts';

/** How far from its spring a river has grown to its full width, in widths. */
const GROWTH = 40;
const WATER = '#8ec3c8';
const DUST = '#f0dcaa';

function riverShape({ line, width }: Course): Path {
  let gone = 0;
  const halves = line.map((point, at) => {
    gone += distance(point, line[at - 1] ?? point);
    const grown = Math.min(1, 0.15 + Math.sqrt(gone / (GROWTH * width)));
    return (width / 2) * grown * (0.85 + 0.3 * noise(gone * 1.5, 0, 61));
  });
  const [left, right] = [-1, 1].map((side) => beside(line, (at) => side * halves[at]!));
  const shape = new Path().polygon([...left!, ...right!.toReversed()]);
  for (const at of [0, -1]) shape.ellipse(line.at(at)!.x, line.at(at)!.y, halves.at(at)!);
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

export function paintRoadway({ surface, look, line, width, color }: Course): void {
  surface.stroke(linePath(line), {
    color: color ?? (look.form === 'ink' ? look.floor : DUST),
    width,
  });
}

export function paintRoad(course: Course): void {
  const { surface, look, line, width } = course;
  surface.stroke(linePath(line), {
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
