import { growBox, type Point } from '../../grid/cell.ts';
import { boxRect, type Grid } from '../../grid/grid.ts';
import { regionHas, type Region } from '../../grid/region.ts';
import { between, distance, minus, moved } from '../../grid/vector.ts';
import { centresOf, type Figure } from './network.ts';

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
const CHORD = 0.16;
const MAX_CORRECTIONS = 200;

const product = ({ xx, xy, yy }: Form, a: Point, b: Point) =>
  xx * a.x * b.x + xy * (a.x * b.y + a.y * b.x) + yy * a.y * b.y;
const measure = (form: Form, point: Point) => product(form, point, point);
const scaled = ({ xx, xy, yy }: Form, by: number): Form => ({
  xx: xx * by,
  xy: xy * by,
  yy: yy * by,
});

/** The centres of the cells on both sides of a region's rim, and the middle and spread of all. */
function survey(grid: Grid, region: Region) {
  const [inside, outside]: [Point[], Point[]] = [[], []];
  const sums = { count: 0, x: 0, y: 0, xx: 0, xy: 0, yy: 0 };
  const box = growBox(region, 1);
  for (let row = box.row; row < box.row + box.height; row++) {
    for (let col = box.col; col < box.col + box.width; col++) {
      const has = regionHas(region, row, col);
      const at = grid.centre({ row, col });
      const differs = (step: { row: number; col: number }) =>
        regionHas(region, row + step.row, col + step.col) !== has;
      if (grid.steps(row, col).some(differs)) (has ? inside : outside).push(at);
      if (!has) continue;
      sums.count++;
      sums.x += at.x;
      sums.y += at.y;
      sums.xx += at.x * at.x;
      sums.xy += at.x * at.y;
      sums.yy += at.y * at.y;
    }
  }
  const centre = { x: sums.x / sums.count, y: sums.y / sums.count };
  const spread = {
    xx: sums.xx / sums.count - centre.x ** 2 + 1 / 12,
    xy: sums.xy / sums.count - centre.x * centre.y,
    yy: sums.yy / sums.count - centre.y ** 2 + 1 / 12,
  };
  const centred = (points: Point[]) => points.map((point) => minus(point, centre));
  return { centre, spread, inside: centred(inside), outside: centred(outside) };
}

/** The ellipse that holds the centres of a region's cells and no others, if there is one. */
export function fitEllipse(grid: Grid, region: Region): Ellipse | null {
  if (region.height === 0 || region.rows.some((runs) => runs.length > 2 && !grid.stagger.y)) {
    return null;
  }
  const { centre, spread, inside, outside } = survey(grid, region);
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

  const area = 4 * (spread.xx * spread.yy - spread.xy ** 2);
  let form = scaled({ xx: spread.yy, xy: -spread.xy, yy: spread.xx }, 1 / area);
  const { width, height } = boxRect(grid, region);
  const round = 1 / Math.sqrt(4 * area);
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
      xy: far.x * far.y - near.x * near.y,
      yy: far.y ** 2 - near.y ** 2,
    };
    const by = (error + 0.004) / (step.xx ** 2 + 2 * step.xy ** 2 + step.yy ** 2);
    if (!Number.isFinite(by)) break;
    form = { xx: form.xx - by * step.xx, xy: form.xy - by * step.xy, yy: form.yy - by * step.yy };
  }
  return ellipse;
}

export function ellipseFigure(grid: Grid, ellipse: Ellipse): Figure {
  const { centre } = ellipse;
  const onRim = (point: Point) => {
    const out = minus(point, centre);
    return moved(centre, out, 1 / Math.sqrt(measure(ellipse, out)));
  };
  return {
    crossing(link) {
      const [near, far] = centresOf(grid, link);
      const [from, along] = [minus(near, centre), minus(far, near)];
      const [a, b] = [measure(ellipse, along), product(ellipse, from, along)];
      const c = measure(ellipse, from) - 1;
      return (-b - Math.sign(c) * Math.sqrt(b * b - a * c)) / a;
    },
    bend(_from, _to, start, finish) {
      const steps = Math.ceil(distance(start, finish) / CHORD);
      return Array.from({ length: steps - 1 }, (_, step) =>
        onRim(between(start, finish, (step + 1) / steps)),
      );
    },
  };
}
