import { describe, expect, test } from 'vitest';
import { boxContains, growBox, type Box, type Point } from '../../grid/cell.ts';
import { edgeCells, edgeEnds, edgeKey, type Edge } from '../../grid/edge.ts';
import { boxRect, gridOf, type Grid } from '../../grid/grid.ts';
import { regionCells, boxRegion } from '../../grid/region.ts';
import { cross, distance, distanceToSegment, minus } from '../../grid/vector.ts';
import { levelBox } from '../../model/lookup.ts';
import { createRandom } from '../../model/random.ts';
import { WALL_STYLES } from '../../model/records.ts';
import { FloorPlan, ROCK } from '../floor-plan.ts';
import { contourOf } from './contour.ts';
import { edgesOf, GRIDS, jostled, jumble } from './fixtures/levels.ts';
import { cellShownAt, edgeShownAt, ringsContain } from './hit.ts';
import { outlineOf, type Outline } from './outline.ts';
import { reshapedBoxes } from './reach.ts';

const SEEDS = Array.from({ length: 6 }, (_, seed) => seed);
const keyOf = ({ row, col, side }: Edge) => edgeKey(row, col, side);

function touches(a: Point, b: Point, c: Point, d: Point): boolean {
  const apart = (from: Point, to: Point, p: Point, q: Point) =>
    cross(minus(to, from), minus(p, from)) * cross(minus(to, from), minus(q, from)) < -1e-18;
  const gap = Math.min(distanceToSegment(c, a, b), distanceToSegment(d, a, b));
  return gap < 1e-9 || (apart(a, b, c, d) && apart(c, d, a, b));
}

function linesOf({ walls, doorways }: Outline): { edge: Edge; points: readonly Point[] }[] {
  return [
    ...walls.flatMap((run) => run.pieces),
    ...doorways.map(({ mark, ends }) => ({ edge: mark, points: ends })),
  ];
}

/** The edges whose line from centre to centre is met by something that is drawn. */
function crossedEdges(grid: Grid, outline: Outline): Set<number> {
  const crossed = new Set<number>();
  for (const { edge, points } of linesOf(outline)) {
    for (const cell of regionCells(boxRegion(growBox({ ...edge, height: 1, width: 1 }, 2)))) {
      for (let side = 0; side < grid.sides / 2; side++) {
        const [a, b] = [grid.centre(cell), grid.centre(grid.neighbour(cell, side))];
        if (distance(a, points[0]) > 3) continue;
        if (points.some((to, at) => at > 0 && touches(a, b, points[at - 1], to))) {
          crossed.add(keyOf({ ...cell, side }));
        }
      }
    }
  }
  return crossed;
}

/** What is drawn on the edges that `wanted` picks, in a form that ignores direction and order. */
function drawing(outline: Outline, wanted: (edge: Edge) => boolean): string[] {
  const text = ({ x, y }: Point) => `${(x + 9.000123).toFixed(5)},${(y + 9.000123).toFixed(5)}`;
  return linesOf(outline)
    .filter(({ edge }) => wanted(edge))
    .map(
      ({ edge, points }) =>
        `${edge.row},${edge.col},${edge.side}: ${[...new Set(points.map(text))].toSorted().join(' ')}`,
    )
    .toSorted();
}

const ownersAt = ({ floors }: Outline, point: Point) =>
  [...floors].flatMap(([room, rings]) => (ringsContain(rings, point) ? [room] : []));

describe.each(GRIDS)('on %s', (_name, spec) => {
  const grid = gridOf(spec);
  const inBox = (box: Box) => (edge: Edge) =>
    edgeCells(grid, edge).some(({ row, col }) => boxContains(box, row, col));

  test('the line between two centres meets a wall exactly where the cells have one', () => {
    for (const seed of SEEDS) {
      const plan = new FloorPlan(jumble(spec, seed), 0);
      const crossed = crossedEdges(grid, outlineOf(plan));
      const wrong = edgesOf(plan).filter(
        (edge) =>
          crossed.has(keyOf(edge)) ===
          ['none', 'opening'].includes(plan.edgeAt(edge.row, edge.col, edge.side)),
      );
      expect({ seed, wrong }).toEqual({ seed, wrong: [] });
    }
  });

  test('the centre of each cell is in its own Room’s floor and no other', () => {
    for (const seed of SEEDS.slice(0, SEEDS.length / 2)) {
      const plan = new FloorPlan(jumble(spec, seed), 0);
      const outline = outlineOf(plan);
      const wrong = regionCells(boxRegion(levelBox(plan.level))).filter((cell) => {
        const [owner, centre] = [plan.ownerAt(cell.row, cell.col), grid.centre(cell)];
        return (
          String(ownersAt(outline, centre)) !== (owner === ROCK ? '' : String(owner)) ||
          ringsContain(outline.ground, centre) === (owner === ROCK)
        );
      });
      expect({ seed, wrong }).toEqual({ seed, wrong: [] });
    }
  });

  test('a door keeps its edge, each wall is one line, and a run has no break in it', () => {
    for (const seed of SEEDS) {
      const plan = new FloorPlan(jumble(spec, seed), 0);
      const { doorways, walls } = outlineOf(plan);
      for (const { mark, ends } of doorways.filter((each) => !each.isHalf)) {
        expect(ends).toEqual(edgeEnds(grid, mark));
      }
      const upright = walls
        .flatMap((run) => run.pieces.map((piece) => piece.edge))
        .filter(({ row, col, side }) => plan.markAt(row, col, side)?.slant === undefined);
      expect(new Set(upright.map(keyOf)).size).toBe(upright.length);
      const breaks = walls.flatMap(({ pieces }) =>
        pieces.filter(
          (piece, at) => at > 0 && distance(piece.points[0], pieces[at - 1].points.at(-1)!) > 1e-9,
        ),
      );
      expect({ seed, breaks }).toEqual({ seed, breaks: [] });
    }
  });

  test('the outline of any box is that part of the whole, so tiles have no seams', () => {
    for (const seed of SEEDS) {
      const random = createRandom(seed);
      const plan = new FloorPlan(jumble(spec, seed), 0);
      const whole = outlineOf(plan);
      for (let count = 0; count < 6; count++) {
        const box = { row: random.integer(0, 18), col: random.integer(0, 18), height: 3, width: 3 };
        const part = outlineOf(plan, box);
        expect(drawing(part, inBox(box))).toEqual(drawing(whole, inBox(box)));
        const { x, y, width, height } = boxRect(grid, box);
        const points = Array.from({ length: 20 }, () => ({
          x: x + width * random.fraction(),
          y: y + height * random.fraction(),
        })).filter((point) => boxContains(box, grid.cellAt(point).row, grid.cellAt(point).col));
        const owners = (outline: Outline) =>
          points.map((point) => new Set(ownersAt(outline, point)));
        expect(owners(part)).toEqual(owners(whole));
      }
    }
  });

  test('an edit changes the outline only where it is said to reach', () => {
    for (const seed of SEEDS) {
      const random = createRandom(seed);
      let before = jumble(spec, seed);
      for (let count = 0; count < 4; count++) {
        const after = jostled(before, random);
        const reached = reshapedBoxes(before, new FloorPlan(after, 0)).map(inBox);
        const [was, now] = [before, after].map((game) =>
          drawing(outlineOf(new FloorPlan(game, 0)), (edge) => !reached.some((has) => has(edge))),
        );
        expect(now).toEqual(was);
        before = after;
      }
    }
  });

  test('a click finds the floor and the wall that are drawn under it', () => {
    const random = createRandom(1);
    const plan = new FloorPlan(jumble(spec, 1), 0);
    const whole = outlineOf(plan);
    const pieces = whole.walls
      .flatMap((run) => run.pieces)
      .filter(({ style }) => style === 'round' || style === 'rough');
    expect(pieces.length).toBeGreaterThan(20);
    let offGrid = 0;
    for (const { points, edge } of pieces.slice(0, 60)) {
      const [near, far] = edgeCells(grid, edge).map((cell) => grid.centre(cell));
      const offCentres = (point: Point) => distanceToSegment(point, near, far);
      const onWall = points.reduce((best, each) =>
        offCentres(each) < offCentres(best) ? each : best,
      );
      // Another wall may end on this very point.
      const drawnThere = linesOf(whole).filter((line) =>
        line.points.some((each) => distance(each, onWall) < 1e-6),
      );
      expect(drawnThere.map((line) => keyOf(line.edge))).toContain(
        keyOf(edgeShownAt(plan, onWall)),
      );
      const beside = { x: onWall.x + random.fraction() * 0.2 - 0.1, y: onWall.y + 0.05 };
      const [cell, plain] = [cellShownAt(plan, beside), grid.cellAt(beside)];
      expect(plan.ownerAt(cell.row, cell.col)).toBe(ownersAt(whole, beside)[0] ?? ROCK);
      if (cell.row !== plain.row || cell.col !== plain.col) offGrid++;
    }
    expect(offGrid).toBeGreaterThan(0);
  });

  test.each(WALL_STYLES)(
    'a contour in the %s style holds its own cells, whatever box is asked for',
    (style) => {
      const random = createRandom(style);
      const all = { row: 0, col: 0, height: 14, width: 14 };
      const cells = new Set(
        regionCells(boxRegion(all))
          .filter(() => random.chance(0.6))
          .map((cell) => keyOf({ ...cell, side: 0 })),
      );
      const has = (row: number, col: number) =>
        boxContains(all, row, col) && cells.has(edgeKey(row, col, 0));
      const whole = contourOf(grid, all, has, style);
      for (const cell of regionCells(boxRegion(all))) {
        const centre = grid.centre(cell);
        expect(ringsContain(whole.rings, centre)).toBe(has(cell.row, cell.col));
        const { rings } = contourOf(grid, { ...cell, height: 1, width: 1 }, has, style);
        const nearCorners = grid.corners.map(({ x, y }) => ({
          x: centre.x + x * 0.8,
          y: centre.y + y * 0.77,
        }));
        expect(nearCorners.map((at) => ringsContain(rings, at))).toEqual(
          nearCorners.map((at) => ringsContain(whole.rings, at)),
        );
      }
    },
  );
});
