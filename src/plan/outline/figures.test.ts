import { describe, expect, test } from 'vitest';
import { corner, gridOf, HEX, SQUARE, type GridSpec } from '../../grid/grid.ts';
import { chainMotions, flipMotion, moveRegion, turnMotion } from '../../grid/motion.ts';
import { countCells } from '../../grid/pattern.ts';
import { boxRegion, regionHas, subtract, unite, type Region } from '../../grid/region.ts';
import { ellipseRegion, floodRegion } from '../../grid/shapes.ts';
import { slantedPath } from '../../grid/slanted-path.ts';
import { bandRegion, octagonRegion, ovalRegion } from '../../grid/true-shapes.ts';
import { between, distance, distanceToSegment } from '../../grid/vector.ts';
import { edit } from '../../model/draft.ts';
import { extendFloor } from '../../model/edits/paint.ts';
import type { NewRoom } from '../../model/edits/rooms.ts';
import { createDoor, moveMark, type EdgeMark } from '../../model/marks.ts';
import { FloorPlan } from '../floor-plan.ts';
import { figuresOf } from './figures.ts';
import { gameOf, GRIDS } from './fixtures/levels.ts';
import { outlineOf } from './outline.ts';
import { reshapedBoxes } from './reach.ts';
import { thinned } from './thin.ts';

const squares = gridOf(SQUARE);
const box = (row: number, col: number, height: number, width = height) => ({
  row,
  col,
  height,
  width,
});
const outline = (spec: GridSpec, rooms: NewRoom[], marks: EdgeMark[] = []) =>
  outlineOf(new FloorPlan(gameOf(spec, rooms, marks), 0));
const door = (row: number, col: number, side: number, double = false): EdgeMark => ({
  kind: 'door',
  door: createDoor('door', { double }),
  row,
  col,
  side,
  room: null,
});

function cornersOf(floor: Region): string[] {
  const loop = outline(SQUARE, [{ floor, wallStyle: 'angled' }]).walls[0].points;
  const corners = loop
    .slice(1)
    .filter((point, at) => distanceToSegment(point, loop[at], loop[at + 2] ?? loop[1]) > 1e-6);
  return corners.map(({ x, y }) => `${+x.toFixed(4)},${+y.toFixed(4)}`).toSorted();
}

describe('a round floor', () => {
  test.each([2, 3, 4, 5, 6, 7, 10, 15, 30])(
    '%i cells across is the circle that fills its box',
    (side) => {
      const { walls } = outline(SQUARE, [
        { floor: ovalRegion(squares, box(2, 2, side)), wallStyle: 'round' },
      ]);
      const centre = { x: 2 + side / 2, y: 2 + side / 2 };
      expect(walls.map((run) => run.closed)).toEqual([true]);
      for (const point of walls[0].points)
        expect(distance(point, centre)).toBeCloseTo(side / 2, 1.7);
    },
  );

  test.each(GRIDS)(
    'on %s is known for an ellipse at any size, also after a turn',
    (_name, spec) => {
      const grid = gridOf(spec);
      const turn = turnMotion(grid, { row: 20, col: 20 }, 1);
      const missed = [];
      for (let height = 4; height < 16; height++) {
        for (let width = 4; width < 16; width++) {
          const oval = ovalRegion(grid, box(14, 14, height, width));
          const older = grid.kind === 'square' ? [ellipseRegion(grid, oval)] : [];
          for (const floor of [oval, moveRegion(oval, turn), ...older]) {
            const game = gameOf(spec, [{ floor, wallStyle: 'round' }]);
            if (figuresOf(game, grid, game.rooms.records[0]).size === 0)
              missed.push([height, width]);
          }
        }
      }
      expect(missed).toEqual([]);
    },
  );

  test('stays a circle where a hallway and a door meet it, and the hallway stays straight', () => {
    const tower = ovalRegion(squares, box(1, 1, 9));
    const hallways = [box(3, 5, 1, 10), box(5, 5, 10, 1)].map((each): NewRoom => ({
      kind: 'hallway',
      floor: subtract(boxRegion(each), tower),
    }));
    const { walls } = outline(
      SQUARE,
      [{ floor: tower, wallStyle: 'round' }, ...hallways],
      [door(9, 5, 1), { kind: 'opening', row: 3, col: 9, side: 0, room: null }],
    );
    for (const { points, style } of walls.flatMap((run) => run.pieces)) {
      for (const { x, y } of points) {
        const offCircle = Math.abs(distance({ x, y }, { x: 5.5, y: 5.5 }) - 4.5);
        const offGrid = Math.min(Math.abs(x - Math.round(x)), Math.abs(y - Math.round(y)));
        expect(style === 'round' ? offCircle : offGrid).toBeLessThan(0.03);
      }
    }
  });

  test('is repainted whole when a brush spoils it, and a square room far off is not', () => {
    const game = gameOf(SQUARE, [
      { floor: ovalRegion(squares, box(1, 1, 21)), wallStyle: 'round' },
      { floor: boxRegion(box(30, 30, 5)) },
    ]);
    const brushed = (room: number, row: number, col: number) =>
      reshapedBoxes(
        game,
        new FloorPlan(
          edit(game, (draft) => extendFloor(draft, room, boxRegion(box(row, col, 1)))),
          0,
        ),
      );
    expect(brushed(0, 11, 22).some((each) => each.col <= 1 && each.width > 21)).toBe(true);
    expect(brushed(1, 35, 32)).toMatchObject([box(35, 32, 1)]);
  });
});

describe('an angled floor', () => {
  test.each([
    [4, 4, 1.5],
    [5, 8, 1.5],
    [7, 7, 2.5],
    [12, 20, 3.5],
  ])('of %i by %i is an octagon with sides at 45°', (height, width, cut) => {
    const expected = [
      [cut, 0],
      [0, cut],
    ].flatMap(([x, y]) =>
      [x, width - x].flatMap((across) =>
        [y, height - y].map((down) => `${across + 1},${down + 1}`),
      ),
    );
    expect(cornersOf(octagonRegion(box(1, 1, height, width)))).toEqual(expected.toSorted());
  });

  test('along a diagonal keeps its full width where a room has cut off its end', () => {
    const room = octagonRegion(box(2, 2, 9));
    const floor = subtract(bandRegion(squares, box(7, 7, 1), box(17, 17, 1), 1), room);
    const { walls } = outline(SQUARE, [{ floor, kind: 'hallway', wallStyle: 'angled' }]);
    const midway = walls[0].pieces
      .flatMap((piece) => piece.points)
      .filter(({ y }) => y > 12 && y < 15);
    const diagonals = [...new Set(midway.map(({ x, y }) => +(x - y).toFixed(4)))];
    expect(Math.abs(diagonals[0] - diagonals[1])).toBe(2);
    expect(diagonals).toHaveLength(2);
  });

  test('keeps the right angles of an L, an alcove and a jog', () => {
    const floor = [box(9, 1, 4, 12), box(4, 7, 1), box(13, 1, 1, 5)]
      .map(boxRegion)
      .reduce(unite, boxRegion(box(1, 1, 8, 6)));
    expect(cornersOf(floor)).toEqual(
      '1,1 7,1 7,4 8,4 8,5 7,5 7,9 13,9 13,13 6,13 6,14 1,14'.split(' ').toSorted(),
    );
  });

  test.each([SQUARE, HEX])(
    'along any line on a $kind grid can be walked, between two straight walls',
    (spec) => {
      const grid = gridOf(spec);
      const from = { row: 3, col: 3 };
      for (let across = 1; across <= 24; across++) {
        const to = { row: 23, col: 3 + across };
        const floor = bandRegion(grid, from, to, 1);
        const walked = floodRegion(grid, floor, from, (_row, _col, _side, row, col) =>
          regionHas(floor, row, col),
        );
        expect([countCells(walked), regionHas(walked, to.row, to.col)]).toEqual([
          countCells(floor),
          true,
        ]);
        const [run] = outline(spec, [{ floor, kind: 'hallway', wallStyle: 'angled' }]).walls;
        const line = thinned([...run.points, ...run.points.slice(1)], 0.005);
        const long = line.filter(
          (point, at) =>
            at > 0 &&
            distance(point, line[at - 1]) > 0.8 * distance(grid.centre(from), grid.centre(to)),
        );
        expect([across, long.length >= 3]).toEqual([across, true]);
      }
    },
  );
});

describe.each([SQUARE, HEX])('on a $kind grid', (spec) => {
  const grid = gridOf(spec);
  const hall = [{ floor: boxRegion(box(0, 0, 40)) }];

  test('a slanted wall is straight from corner to corner, however it is turned and mirrored', () => {
    const pivot = { row: 20, col: 20 };
    for (const [down, across] of [
      [6, 6],
      [3, 8],
      [7, -2],
      [5, 0],
    ] as const) {
      const [from, to] = [
        corner(grid, pivot, 0),
        corner(grid, { row: 20 + down, col: 21 + across }, 3),
      ];
      const marks = slantedPath(grid, from, to).map((edge): EdgeMark => ({
        kind: 'wall',
        ...edge,
        room: null,
      }));
      const lineOf = (each: EdgeMark[]) =>
        thinned(outline(spec, hall, each).walls.find((run) => !run.closed)!.points, 0.002);
      const line = lineOf(marks);
      expect(line).toHaveLength(2);
      expect(distance(between(line[0], line[1]), between(from, to))).toBeLessThan(0.01);
      for (let sides = 0; sides < grid.sides; sides++) {
        const motion = chainMotions(flipMotion(grid, pivot, 'x'), turnMotion(grid, pivot, sides));
        const moved = lineOf(marks.map((mark) => moveMark(grid, mark, motion)));
        expect(moved).toHaveLength(2);
        expect(distance(moved[0], moved[1])).toBeCloseTo(distance(from, to), 1);
      }
    }
  });

  test('two double doors side by side are the leaves of one, and one alone is whole', () => {
    const second = spec.kind === 'square' ? door(6, 5, 0, true) : door(5, 5, 1, true);
    const { doorways } = outline(spec, hall, [door(5, 5, 0, true), second, door(9, 9, 0, true)]);
    expect(doorways.map((each) => each.isHalf)).toEqual([true, true, false]);
    const [[leftHinge, leftEnd], [rightHinge, rightEnd]] = [doorways[0].ends, doorways[1].ends];
    expect(distance(leftEnd, rightEnd)).toBeCloseTo(0);
    expect(distance(leftEnd, between(leftHinge, rightHinge))).toBeCloseTo(0);
  });
});
