import type { Point } from '../../grid/cell.ts';
import type { Grid } from '../../grid/grid.ts';
import { between, cross, distance, minus, moved } from '../../grid/vector.ts';
import type { Gate } from './rim.ts';

/** The points p, counted from the centre, where xx·x² + 2·xy·x·y + yy·y² is 1. */
interface Form {
  readonly xx: number;
  readonly xy: number;
  readonly yy: number;
}

export interface Ellipse extends Form {
  readonly centre: Point;
}

/** The longest chord that an arc is drawn with. */
const CHORD = 0.2;
const MAX_CORRECTIONS = 200;

const product = ({ xx, xy, yy }: Form, a: Point, b: Point) =>
  xx * a.x * b.x + xy * (a.x * b.y + a.y * b.x) + yy * a.y * b.y;
const measure = (form: Form, point: Point) => product(form, point, point);
const scaled = ({ xx, xy, yy }: Form, by: number): Form => ({
  xx: xx * by,
  xy: xy * by,
  yy: yy * by,
});

/** The middle, size and spread of the cells that a rim goes round. Round a hole, `area` is negative. */
function survey(gates: readonly Gate[]) {
  const origin = gates[0]!.corner;
  const corners = gates.map((gate) => minus(gate.corner, origin));
  const sums = { area: 0, x: 0, y: 0, xx: 0, xy: 0, yy: 0 };
  corners.forEach((a, at) => {
    const b = corners[(at + 1) % corners.length]!;
    const area = cross(a, b) / 2;
    sums.area += area;
    sums.x += (area * (a.x + b.x)) / 3;
    sums.y += (area * (a.y + b.y)) / 3;
    sums.xx += (area * (a.x * a.x + a.x * b.x + b.x * b.x)) / 6;
    sums.xy += (area * (2 * a.x * a.y + a.x * b.y + b.x * a.y + 2 * b.x * b.y)) / 12;
    sums.yy += (area * (a.y * a.y + a.y * b.y + b.y * b.y)) / 6;
  });
  const { area } = sums;
  const [x, y] = [sums.x / area, sums.y / area];
  const extent = (values: number[]) => Math.max(...values) - Math.min(...values);
  return {
    area,
    centre: { x: origin.x + x, y: origin.y + y },
    width: extent(corners.map((point) => point.x)),
    height: extent(corners.map((point) => point.y)),
    spread: { xx: sums.xx / area - x * x, xy: sums.xy / area - x * y, yy: sums.yy / area - y * y },
  };
}

/** The ellipse that passes through every gate of a rim, if there is one. */
export function fitEllipse(grid: Grid, gates: readonly Gate[]): Ellipse | null {
  const { area, centre, width, height, spread } = survey(gates);
  // Only hexes can be turned so that an ellipse lies at a slant.
  const isUpright = Math.abs(spread.xy) < 1e-6;
  if (grid.kind === 'square' && !isUpright) return null;
  const determinant = spread.xx * spread.yy - spread.xy ** 2;
  // A straight hallway is the raster of a very thin ellipse, but nobody means it as one.
  if (Math.abs(area) < 1.3 * Math.max(width, height) && Math.abs(area) > 2) return null;
  const opposite = (at: number) => gates[(at + (gates.length >> 1)) % gates.length]!.middle;
  if (gates.some(({ middle }, at) => distance(between(middle, opposite(at)), centre) > 1e-6))
    return null;
  const centres = (which: 'inside' | 'outside') => gates.map((gate) => minus(gate[which], centre));
  const [inside, outside] =
    area > 0 ? [centres('inside'), centres('outside')] : [centres('outside'), centres('inside')];
  const extremes = (form: Form): [Point, Point] => [
    inside.reduce((a, b) => (measure(form, b) > measure(form, a) ? b : a)),
    outside.reduce((a, b) => (measure(form, b) < measure(form, a) ? b : a)),
  ];
  /** Grows or shrinks a form as little as will make it fit. */
  function fitted(form: Form): Ellipse | null {
    const [far, near] = extremes(form);
    const [furthest, nearest] = [measure(form, far), measure(form, near)];
    if (nearest - furthest < 1e-6 || form.xx * form.yy <= form.xy ** 2) return null;
    const margin = (nearest - furthest) / 4;
    const isClear = furthest < 0.999 && nearest > 1.001;
    const level = isClear ? 1 : Math.max(furthest + margin, Math.min(nearest - margin, 1));
    return { centre, ...scaled(form, 1 / level) };
  }

  let form = scaled({ xx: spread.yy, xy: -spread.xy, yy: spread.xx }, 1 / (4 * determinant));
  const round = Math.PI / Math.abs(area);
  // On squares, the ellipse that touches the cells' box meets doors and hallways best.
  const likely =
    grid.kind === 'square'
      ? { xx: 4 / width ** 2, xy: 0, yy: 4 / height ** 2 }
      : { xx: round, xy: 0, yy: round };
  let ellipse = fitted(likely);
  for (let count = 0; !ellipse && count < MAX_CORRECTIONS; count++) {
    ellipse = fitted(form);
    const [far, near] = extremes(form);
    const error = measure(form, far) - measure(form, near);
    if (error > 0.5) break;
    // Moves the form just far enough to put the worst two points the right way round.
    const step = {
      xx: far.x ** 2 - near.x ** 2,
      xy: isUpright ? 0 : far.x * far.y - near.x * near.y,
      yy: far.y ** 2 - near.y ** 2,
    };
    const by = (error + 0.004) / (step.xx ** 2 + 2 * step.xy ** 2 + step.yy ** 2);
    if (!Number.isFinite(by)) break;
    form = { xx: form.xx - by * step.xx, xy: form.xy - by * step.xy, yy: form.yy - by * step.yy };
  }
  return ellipse;
}

/** How far from a gate's inner centre to its outer the ellipse passes. */
export function shareOnEllipse(ellipse: Ellipse, { inside, outside }: Gate): number {
  const [from, along] = [minus(inside, ellipse.centre), minus(outside, inside)];
  const [a, b] = [measure(ellipse, along), product(ellipse, from, along)];
  const c = measure(ellipse, from) - 1;
  return (-b - Math.sign(c) * Math.sqrt(b * b - a * c)) / a;
}

export function ontoEllipse(ellipse: Ellipse, point: Point): Point {
  const out = minus(point, ellipse.centre);
  return moved(ellipse.centre, out, 1 / Math.sqrt(measure(ellipse, out)));
}

/** Points along the ellipse between two that are on it, the short way round. */
export function arcOf(ellipse: Ellipse, start: Point, finish: Point): Point[] {
  const steps = Math.ceil(distance(start, finish) / CHORD - 1e-6);
  return Array.from({ length: steps - 1 }, (_, step) =>
    ontoEllipse(ellipse, between(start, finish, (step + 1) / steps)),
  );
}
