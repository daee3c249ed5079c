// A keep's outer wall: a closed line through corners between cells, with a walk along it.
import type { Point } from '../../../grid/cell.ts';
import { moved, UPRIGHT, type Frame, type Heading } from '../frame.ts';
import { covers, type Part } from '../part.ts';
import { disc, extentOf, rect, type Shape } from '../shapes.ts';
import type { Sketch } from '../sketch.ts';

export const TOWER = 6;
/** The least distance from the axis to a tower, which leaves space for the gatehouse. */
const NEAREST = 7;

interface Corner extends Point {
  readonly hasTower: boolean;
}

const tower = (x: number, y: number): Corner => ({ x, y, hasTower: true });

/** The corners on one side of the axis, from the front to the rear. */
function planSide({ half, random }: Sketch, front: number, rear: number): Corner[] {
  const y = half - TOWER / 2 - random.integer(0, half >= 15 ? 2 : 0);
  const turn = (x: number, inward: number): Corner[] => {
    if (y < NEAREST + 5 || rear - front < 32 || random.chance(0.6)) return [tower(x, y)];
    const near = random.integer(NEAREST, y - 5);
    const step = x + inward * random.integer(8, 11);
    return [tower(x, near), { x: step, y: near, hasTower: false }, tower(step, y)];
  };
  const [first, last] = [turn(front, 1), turn(rear, -1).toReversed()];
  const hasMiddle = first.length + last.length === 2 && rear - front >= 30 && random.chance(0.5);
  return [...first, ...(hasMiddle ? [tower((front + rear) >> 1, y)] : []), ...last];
}

/** The corners in order, with the ward always on the side of greater `y` as one walks them. */
export function planCurtain(sketch: Sketch, front: number, rear: number): Corner[] {
  const sides: Corner[][] = [];
  sketch.twice(() => sides.push(planSide(sketch, front, rear)));
  const mirror = sides[0]!.map(({ x, y, hasTower }) => ({ x, y: -y, hasTower }));
  return [{ x: front, y: 0, hasTower: false }, ...mirror, ...sides[1]!.toReversed()];
}

function sidesOf(corners: readonly Corner[]) {
  return corners.map((from, at) => ({ from, to: corners[(at + 1) % corners.length]! }));
}

/** The cells that touch the box round some corners. */
function cellsRound(corners: readonly Point[]): Shape {
  const { left, top, right, bottom } = extentOf(corners);
  return rect(left - 1, top - 1, right - left + 1, bottom - top + 1);
}

/** The towers, and a walk from the gate to each in turn and back. */
export function buildCurtain(sketch: Sketch, gate: Part, corners: readonly Corner[]): void {
  const stops = corners.map(({ x, y, hasTower }) =>
    hasTower ? sketch.room(disc(x - TOWER / 2, y - TOWER / 2, TOWER), { walls: 'round' }) : null,
  );
  stops[0] = gate;
  sidesOf(corners).forEach(({ from, to }, at) => {
    const ends = [stops[at], stops[(at + 1) % stops.length]].flatMap((stop) => stop ?? []);
    const shape = cellsRound([from, to]).filter((cell) => !covers(sketch.parts, cell));
    if (shape.length === 0) return void ends[0]!.join(ends[1]!);
    const walk = sketch.way(shape);
    for (const end of ends) walk.join(end);
  });
}

function encloses(sides: ReturnType<typeof sidesOf>, cell: Point): boolean {
  let isInside = false;
  for (const { from, to } of sides)
    if (from.y > cell.y !== to.y > cell.y && cell.x < from.x) isInside = !isInside;
  return isInside;
}

/** The cells inside the line. */
export function wardOf(corners: readonly Corner[]) {
  const sides = sidesOf(corners);
  const has = (cell: Point) => encloses(sides, cell);
  return { has, cells: cellsRound(corners).filter(has) };
}

/** Each stretch of wall, in a frame that looks along it. */
export function stretchesOf(corners: readonly Corner[]): { frame: Frame; length: number }[] {
  return sidesOf(corners).map(({ from, to }) => ({
    frame: moved(UPRIGHT, from, headingOf(from, to)),
    length: Math.abs(to.x - from.x + to.y - from.y),
  }));
}

function headingOf(from: Point, to: Point): Heading {
  if (from.y === to.y) return to.x > from.x ? 'ahead' : 'behind';
  return to.y > from.y ? 'out' : 'in';
}
