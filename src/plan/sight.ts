import type { Point } from '../grid/cell.ts';
import { cellsUnder } from '../grid/grid.ts';
import { growRect } from '../grid/rect.ts';
import type { EdgeMark } from '../model/marks.ts';
import type { FloorPlan } from './floor-plan.ts';
import { outlineOf } from './outline/outline.ts';

export type Segment = readonly [from: Point, to: Point];

/** The circle is divided into this many sectors, and a ray meets only the segments in its own. */
const SECTORS = 64;
/** Rays pass this far, in radians, on both sides of a segment's end. */
const GRAZE = 1e-5;
const TURN = 2 * Math.PI;

const sectorOf = (angle: number) => Math.floor((angle / TURN) * SECTORS);
const wrapped = (sector: number) => ((sector % SECTORS) + SECTORS) % SECTORS;

/** The part of a segment inside the circle round the origin, if any is. */
function withinRange([from, to]: Segment, range: number): Segment | null {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const squared = dx * dx + dy * dy;
  const nearest = -(from.x * dx + from.y * dy) / squared;
  const half = Math.sqrt(nearest ** 2 - (from.x ** 2 + from.y ** 2 - range ** 2) / squared);
  const [start, end] = [Math.max(0, nearest - half), Math.min(1, nearest + half)];
  const at = (share: number) => ({ x: from.x + dx * share, y: from.y + dy * share });
  return start < end ? [at(start), at(end)] : null;
}

/** How far a ray from the origin runs before it meets a segment. */
function distanceTo([from, to]: Segment, x: number, y: number): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const crossing = x * dy - y * dx;
  const along = (from.x * y - from.y * x) / crossing;
  const distance = (from.x * dy - from.y * dx) / crossing;
  return along >= -1e-9 && along <= 1 + 1e-9 && distance > 0 ? distance : Infinity;
}

/**
 * What can be seen from a point, out to a range, as the corners of a clockwise polygon. The
 * obstacles may touch at their ends, but do not cross.
 */
export function visibleFrom(eye: Point, range: number, obstacles: Iterable<Segment>): Point[] {
  const sectors = Array.from({ length: SECTORS }, (): Segment[] => []);
  const angles = new Set(sectors.map((_, sector) => (sector / SECTORS - 0.5) * TURN));
  const fromEye = ({ x, y }: Point) => ({ x: x - eye.x, y: y - eye.y });
  for (const [from, to] of obstacles) {
    const segment = withinRange([fromEye(from), fromEye(to)], range);
    if (!segment) continue;
    const ends = segment.map(({ x, y }) => Math.atan2(y, x));
    for (const end of ends) angles.add(end - GRAZE).add(end + GRAZE);
    const [low, high] = [Math.min(...ends), Math.max(...ends)];
    const [first, last] = high - low > Math.PI ? [high, low + TURN] : [low, high];
    for (let sector = sectorOf(first - GRAZE); sector <= sectorOf(last + GRAZE); sector++)
      sectors[wrapped(sector)]!.push(segment);
  }
  return Array.from(Float64Array.from(angles).toSorted(), (angle) => {
    const [x, y] = [Math.cos(angle), Math.sin(angle)];
    let reach = range;
    for (const segment of sectors[wrapped(sectorOf(angle))]!)
      reach = Math.min(reach, distanceTo(segment, x, y));
    return { x: eye.x + x * reach, y: eye.y + y * reach };
  });
}

/** Sight and light pass windows, archways, bars and open doors. */
export function stopsSight(mark: EdgeMark): boolean {
  if (mark.kind !== 'door') return false;
  const { kind, secret, closed, locked } = mark.door;
  return secret || (kind === 'door' && (closed || locked));
}

/** The ground that can be seen from a point, or that a light there falls on, as a polygon. */
export function groundInSight(plan: FloorPlan, eye: Point, range: number): Point[] {
  const reach = growRect({ ...eye, width: 0, height: 0 }, range);
  const { walls, doorways } = outlineOf(plan, cellsUnder(plan.grid, reach));
  const obstacles: Segment[] = doorways
    .filter(({ mark }) => stopsSight(mark))
    .map(({ ends }) => ends);
  for (const { points } of walls)
    for (let at = 1; at < points.length; at++) obstacles.push([points[at - 1]!, points[at]!]);
  return visibleFrom(eye, range, obstacles);
}
