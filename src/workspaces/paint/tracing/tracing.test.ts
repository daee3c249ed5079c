import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { exportOf, open, pixelsOf, write } from '../../../formats/fixtures/files.ts';
import { testPng, twoRooms } from '../../../formats/fixtures/games.ts';
import { absentPicture, readPicture } from '../../../formats/input/picture-file.ts';
import { addLevelsOf } from '../../../formats/merge.ts';
import type { Point, Rect } from '../../../grid/cell.ts';
import { gridOf, HEX, SQUARE } from '../../../grid/grid.ts';
import { distance } from '../../../grid/vector.ts';
import { edit } from '../../../model/draft.ts';
import { addPicture, deletePicture } from '../../../model/edits/pictures.ts';
import { resizeLevel } from '../../../model/edits/resize.ts';
import { setUnderlay } from '../../../model/edits/underlays.ts';
import { getLevel, levelsOf } from '../../../model/lookup.ts';
import type { Underlay } from '../../../model/underlay.ts';
import { checkGame } from '../../../model/validate.ts';
import { createDungeon } from '../../../dungeon/generate.ts';
import { alignedToHexes, alignedToSquares, statedCellsAcross } from './alignment.ts';

const RECT = { x: 1, y: 2, width: 40, height: 30 };
const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });

/** Where a point of the picture goes when the picture does. */
const carried = ({ x, y }: Point, to: Rect) => ({
  x: to.x + ((x - RECT.x) * to.width) / RECT.width,
  y: to.y + ((y - RECT.y) * to.height) / RECT.height,
});

describe('aligning by a drag', () => {
  test('puts the corners of the dragged squares on grid corners', () => {
    const holds = (x: number, y: number, side: number, isBackwards: boolean) => {
      const ends = [
        { x, y },
        { x: x + 4 * side, y: y + 3 * side },
      ];
      const [from, to] = isBackwards ? ends.toReversed() : ends;
      const rect = alignedToSquares(gridOf(SQUARE), RECT, from, to, 4);
      const [first, last] = ends.map((end) => carried(end, rect));
      for (const at of [first.x, first.y, last.x, last.y])
        expect(Math.abs(at - Math.round(at))).toBeLessThan(0.081);
      expect(Math.round(last.x - first.x)).toBe(4);
      expect(Math.max(Math.abs(rect.x), Math.abs(rect.y))).toBeLessThan(1);
    };
    fc.assert(fc.property(between(2, 20), between(3, 15), between(0.4, 3), fc.boolean(), holds), {
      seed: 1,
    });
  });

  test('is exact for a picture that was cut along its grid lines, though the hand is not', () => {
    const rect = alignedToSquares(
      gridOf(SQUARE),
      RECT,
      { x: 9.1, y: 6.05 },
      { x: 14.93, y: 11.9 },
      3,
    );
    expect(rect).toEqual({ x: 0, y: 0, width: 20, height: 15 });
  });

  test.for([
    HEX,
    { ...HEX, axis: 'cols', cellWidth: HEX.cellHeight, cellHeight: HEX.cellWidth } as const,
  ])('puts the middles of hexes on middles, in $axis', (spec) => {
    const grid = gridOf(spec);
    const holds = (x: number, y: number, length: number) => {
      const ends = [{ x, y }, spec.axis === 'rows' ? { x: x + length, y } : { x, y: y + length }];
      const rect = alignedToHexes(grid, RECT, ends[0], ends[1], 5);
      const points = ends.map((end) => carried(end, rect));
      const cells = points.map((point) => grid.cellAt(point));
      points.forEach((point, at) => expect(distance(point, grid.centre(cells[at]))).toBeCloseTo(0));
      expect(grid.distance(cells[0], cells[1])).toBe(5);
    };
    fc.assert(fc.property(between(2, 20), between(3, 15), between(2, 12), holds), { seed: 2 });
  });
});

test.for([
  ['Tavern 30x20.jpg', 30],
  ['tavern_[20 x 30]_night.jpg', 30],
  ['tavern 900x600.jpg', null],
  ['tavern 10x10.jpg', null],
] as const)('%s is %s cells across', ([name, cells]) => {
  expect(statedCellsAcross({ ...absentPicture(name), width: 900, height: 600 })).toBe(cells);
});

function traced(fields: Partial<Underlay> = {}, base = twoRooms(), side = 8) {
  return edit(base, (draft) => {
    const picture = addPicture(
      draft,
      readPicture({ path: '', bytes: testPng(side, side) }, 'scan.png'),
    );
    const place = { x: 0, y: 0, width: 8, height: 8, opacity: 0.6 };
    setUnderlay(draft, 0, { picture, ...place, hidden: false, shared: 'none', ...fields });
  });
}

describe('a background', () => {
  const png = async (game, options = {}) =>
    Object.values(await write(game, 'png', { cell: 8, ...options }))[0];

  test('is left out of pictures, with a word, and kept in the game’s own files', async () => {
    expect(await png(traced())).toEqual(await png(twoRooms()));
    expect((await exportOf(traced(), 'png')).lost.join()).toContain('The background picture');
    for (const format of ['gridwright', 'pygridz']) {
      expect((await open(await write(traced(), format))).game).toEqual(traced());
    }
  });

  test('that is the map is exported at full strength, also as a part', async () => {
    const area = { row: 1, col: 2, height: 2, width: 3 };
    const part = await pixelsOf(
      await png(traced({ shared: 'alone' }), { area, cell: 1, grid: false, view: 'battle' }),
    );
    expect(part.at(0, 0)).toEqual((await pixelsOf(testPng(8, 8))).at(2, 1));
  });

  test('is kept from a handout that leaves out secret floor', async () => {
    const dungeon = createDungeon({ preset: 'crypt', seed: 'goblin' });
    const game = traced({ shared: 'alone' }, dungeon);
    const options = { view: 'handout', cell: 2 } as const;
    expect(await png(game, options)).toEqual(await png(dungeon, options));
    expect((await exportOf(game, 'png', options)).lost.join()).toContain('would show secret floor');
  });

  test('keeps its place when the level grows, follows it into another game, and goes with its picture', () => {
    const grown = edit(traced(), (draft) =>
      resizeLevel(draft, 0, { row: -2, col: -3, height: 20, width: 20 }),
    );
    expect(getLevel(grown, 0).underlay).toMatchObject({ x: 3, y: 2 });
    const both = edit(traced({}, twoRooms(), 4), (draft) => addLevelsOf(draft, traced()));
    expect(levelsOf(both).map(({ underlay }) => underlay.picture)).toEqual([
      'scan.png',
      'scan-2.png',
    ]);
    const one = edit(both, (draft) => deletePicture(draft, 'scan.png'));
    checkGame(one);
    expect(getLevel(one, 0).underlay).toBeNull();
  });
});
