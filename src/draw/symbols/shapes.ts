import type { Point } from '../../grid/cell.ts';
import { between } from '../../grid/vector.ts';
import { placement } from '../matrix.ts';
import { Path } from '../path.ts';

// The outlines that symbols are made of. Lengths are in hundredths of a cell from the symbol's
// middle, and angles in degrees clockwise from the top.

export { iconPath as path } from '../path.ts';

export type Pair = readonly [x: number, y: number];
/** A seeded number between two bounds. */
export type Vary = (low: number, high: number) => number;

const pointOf = ([x, y]: Pair): Point => ({ x, y });

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** One thing for each of `count` equal angles. */
export function around<T>(count: number, make: (angle: number, index: number) => T): T[] {
  return times(count, (index) => make((index * 360) / count, index));
}

/** One thing for each of the equal parts, about `step` long, of a length centred on the origin. */
export function along<T>(
  length: number,
  step: number,
  make: (middle: number, part: number, index: number) => T,
): T[] {
  const count = Math.max(1, Math.round(length / step));
  const part = length / count;
  return times(count, (index) => make((index + 0.5) * part - length / 2, part, index));
}

/** One thing for the left (-1), and one for the right (1). */
export function bothSides<T>(make: (side: number) => T): T[] {
  return [make(-1), make(1)];
}

export function polar(angle: number, radius: number, x = 0, y = 0): Pair {
  const radians = (angle * Math.PI) / 180;
  return [x + Math.sin(radians) * radius, y - Math.cos(radians) * radius];
}

/** The angle at which a point lies from the origin. */
export const bearing = ([x, y]: Pair): number => (Math.atan2(x, -y) * 180) / Math.PI;

export const disc = (x: number, y: number, radius: number, radiusY = radius): Path =>
  new Path().ellipse(x, y, radius, radiusY);
export const polygon = (...corners: Pair[]): Path => new Path().polygon(corners.map(pointOf));
export const polyline = (...corners: Pair[]): Path => new Path().polyline(corners.map(pointOf));

export function turned(shape: Path, turn: number, x = 0, y = 0): Path {
  return shape.transformed(placement({ x, y }, 1, 1, { flipX: false, flipY: false, turn }));
}

function bend(shape: Path, from: Point, pull: Point, to: Point): Path {
  const [first, second] = [between(from, pull, 0.6), between(to, pull, 0.6)];
  return shape.bezierCurveTo(first.x, first.y, second.x, second.y, to.x, to.y);
}

/** A rectangle by its middle, with corners rounded by `radius`. */
export function box(x: number, y: number, width: number, height: number, radius = 0): Path {
  const [left, right, top, bottom] = [x - width / 2, x + width / 2, y - height / 2, y + height / 2];
  if (radius === 0) return new Path().rect({ x: left, y: top, width, height });
  const shape = new Path().moveTo(left + radius, top);
  const corner = (from: Pair, pull: Pair, to: Pair) =>
    bend(shape.lineTo(...from), pointOf(from), pointOf(pull), pointOf(to));
  corner([right - radius, top], [right, top], [right, top + radius]);
  corner([right, bottom - radius], [right, bottom], [right - radius, bottom]);
  corner([left + radius, bottom], [left, bottom], [left, bottom - radius]);
  return corner([left, top + radius], [left, top], [left + radius, top]).closePath();
}

/** A line from one point to another that is pulled toward a third. */
export function bow(from: Pair, pull: Pair, to: Pair): Path {
  return bend(new Path().moveTo(...from), pointOf(from), pointOf(pull), pointOf(to));
}

/** A closed curve that rounds off every corner of a polygon. */
export function smooth(...corners: Pair[]): Path {
  const points = corners.map(pointOf);
  let from = between(points.at(-1)!, points[0]!);
  const shape = new Path().moveTo(from.x, from.y);
  points.forEach((pull, index) => {
    const to = between(pull, points[(index + 1) % points.length]!);
    bend(shape, from, pull, to);
    from = to;
  });
  return shape.closePath();
}

/** The corners of a rough circle, each up to `roughness` of the radius nearer to its middle. */
export function roughRing(vary: Vary, count: number, radius: number, roughness = 0.2): Pair[] {
  const start = vary(0, 360);
  return around(count, (angle) =>
    polar(start + angle + vary(-90, 90) / count, radius * vary(1 - roughness, 1)),
  );
}

export function blob(vary: Vary, x: number, y: number, radius: number, roughness = 0.25): Path {
  return turned(smooth(...roughRing(vary, 8, radius * 1.1, roughness)), 0, x, y);
}

/** A line through points that bulges to the left between each two, as the edge of a cloud does. */
export function scallops(corners: readonly Pair[], bulge = 0.45): Path {
  const shape = new Path().moveTo(...corners[0]!);
  corners.slice(1).forEach(([x, y], index) => {
    const [fromX, fromY] = corners[index]!;
    const [outX, outY] = [(y - fromY) * bulge, (fromX - x) * bulge];
    const [onX, onY] = [(x - fromX) * 0.15, (y - fromY) * 0.15];
    shape.bezierCurveTo(
      fromX + onX + outX,
      fromY + onY + outY,
      x - onX + outX,
      y - onY + outY,
      x,
      y,
    );
  });
  return shape;
}

export function cloud(corners: readonly Pair[], bulge?: number): Path {
  return scallops([...corners, corners[0]!], bulge).closePath();
}

export function star(points: number, outer: number, inner: number, vary?: Vary): Path {
  return polygon(
    ...around(points * 2, (angle, index) =>
      polar(angle, (index % 2 ? inner : outer) * (vary?.(0.84, 1) ?? 1)),
    ),
  );
}

/** Part of a circle round the origin. It continues `shape`, if one is given. */
export function arc(radius: number, from: number, to: number, shape = new Path()): Path {
  const count = Math.ceil(Math.abs(to - from) / 90);
  const step = (to - from) / count;
  const handle = (4 / 3) * Math.tan((step * Math.PI) / 720) * radius;
  if (shape.isEmpty) shape.moveTo(...polar(from, radius));
  else shape.lineTo(...polar(from, radius));
  for (let index = 0; index < count; index++) {
    const [start, end] = [from + index * step, from + (index + 1) * step];
    shape.bezierCurveTo(
      ...polar(start + 90, handle, ...polar(start, radius)),
      ...polar(end - 90, handle, ...polar(end, radius)),
      ...polar(end, radius),
    );
  }
  return shape;
}

/** The part of a ring between two angles. */
export function sector(inner: number, outer: number, from: number, to: number): Path {
  return arc(inner, to, from, arc(outer, from, to)).closePath();
}

export const spoke = (angle: number, from: number, to: number): Path =>
  polyline(polar(angle, from), polar(angle, to));
