import { describe, expect, test } from 'vitest';
import { gridOf, HEX } from '../../grid/grid.ts';
import { patternToBits } from '../../grid/pattern.ts';
import { boxRegion, cellRegion, regionCells } from '../../grid/region.ts';
import { edit } from '../draft.ts';
import { floorRegion, getLevel, getRoom, getTilex, tilexesOf, tilexRegion } from '../lookup.ts';
import { createDoor } from '../marks.ts';
import { allRecords } from '../table.ts';
import { eraseFloor } from './floors.ts';
import { addLinkedStairs } from './items.ts';
import { addLevel, createGame, deleteLevel } from './levels.ts';
import { setMarks } from './marks.ts';
import { paintCells, paintOf } from './paint.ts';
import { resizeLevel } from './resize.ts';
import { addRoom, deleteRooms, updateRoom } from './rooms.ts';
import { addTilex, deleteTilexes, shiftTilex } from './tilexes.ts';

const box = (row, col, height, width) => ({ row, col, height, width });
const [red, blue] = [paintOf({ color: '#ff0000' }), paintOf({ color: '#0000ff' })];
const withRoom = (fields = {}, level = {}) =>
  edit(
    createGame('Test', level),
    (draft) => addRoom(draft, 0, { floor: boxRegion(box(2, 2, 3, 3)), ...fields }),
    'generator',
  );

describe('paint', () => {
  test('cells of one paint are one Tilex, and a new paint replaces the old', () => {
    const game = edit(createGame(), (draft) => {
      paintCells(draft, 0, boxRegion(box(0, 0, 1, 2)), red);
      paintCells(draft, 0, boxRegion(box(0, 2, 1, 2)), red);
      paintCells(draft, 0, cellRegion({ row: 0, col: 1 }), blue);
    });
    const painted = tilexesOf(game, getRoom(game, 0)).map((tilex) => [
      tilex.color,
      patternToBits(tilexRegion(game, tilex)),
    ]);
    expect(painted).toEqual([
      ['#ff0000', ['1011']],
      ['#0000ff', ['1']],
    ]);
  });

  test('painting what is there already is no change', () => {
    const paint = (draft) => paintCells(draft, 0, boxRegion(box(0, 0, 2, 2)), red);
    const game = edit(createGame(), paint);
    expect(edit(game, paint)).toBe(game);
  });

  test('a Pattern that the library shares is copied when it is edited', () => {
    const game = edit(createGame(), (draft) => {
      paintCells(draft, 0, boxRegion(box(0, 0, 1, 2)), red);
      draft.library = [{ name: 'Bar', pattern: 0 }];
      draft.sharePattern(0);
    });
    const edited = edit(game, (draft) => paintCells(draft, 0, cellRegion({ row: 0, col: 2 }), red));
    expect(allRecords(edited.patterns).map(patternToBits)).toEqual([['11'], ['111']]);
  });
});

describe('rooms', () => {
  test('a new floor goes behind the area in front', () => {
    expect(getLevel(withRoom(), 0).rooms).toEqual([1, 0]);
  });

  test('the number freed last is used first', () => {
    let game = edit(createGame(), (draft) => [1, 2, 3].forEach(() => addRoom(draft, 0, {})));
    game = edit(game, (draft) => deleteRooms(draft, [1, 3]));
    expect(game.rooms.free).toEqual([3, 1]);
    expect(edit(game, (draft) => addRoom(draft, 0, {})).rooms.free).toEqual([1]);
  });

  test.each([
    ['a note', false, (draft) => updateRoom(draft, 1, { notes: 'Bats' })],
    ['paint', false, (draft) => paintCells(draft, 1, cellRegion({ row: 3, col: 3 }), red)],
    [
      'a door',
      false,
      (draft) =>
        setMarks(draft, 0, [
          { kind: 'door', door: createDoor(), row: 2, col: 4, side: 0, room: 1 },
        ]),
    ],
    ['locking', true, (draft) => updateRoom(draft, 1, { locked: true })],
  ])('after %s, a generated room is still the generator’s: %s', (_what, generated, change) => {
    expect(getRoom(edit(withRoom({ generated: true }), change), 1).generated).toBe(generated);
  });

  test('a hallway’s path moves with it, and goes when an edit breaks it', () => {
    const floor = boxRegion(box(1, 1, 1, 3));
    const game = withRoom({ kind: 'hallway', floor, path: regionCells(floor) });
    const moved = edit(game, (draft) => shiftTilex(draft, 0, { row: 5, col: 1 }));
    expect(getRoom(moved, 1).path).toEqual(regionCells(boxRegion(box(5, 1, 1, 3))));
    expect(
      getRoom(
        edit(game, (draft) => eraseFloor(draft, 1, cellRegion({ row: 1, col: 2 }))),
        1,
      ).path,
    ).toBeNull();
  });
});

describe('levels', () => {
  const stairs = {
    ...box(3, 3, 1, 1),
    item: { type: 'stairs', direction: 'down', entrance: false, link: null },
  };
  const twoStoreys = edit(withRoom(), (draft) => addLinkedStairs(draft, getRoom(draft, 1), stairs));
  const items = (game) =>
    allRecords(game.tilexes).flatMap(({ item, level }) =>
      item ? [[level, item.direction, item.link]] : [],
    );

  test('stairs down make the level below, and link to it', () => {
    expect(items(twoStoreys)).toEqual([
      [1, 'up', 1],
      [0, 'down', 1],
    ]);
  });

  test('deleting one end clears the link, which is never handed out again', () => {
    const game = edit(twoStoreys, (draft) => deleteLevel(draft, 1));
    expect(items(game)).toEqual([[0, 'down', null]]);
    expect(game.nextLink).toBe(2);
    expect(items(edit(twoStoreys, (draft) => deleteTilexes(draft, [1])))).toEqual([
      [0, 'down', null],
    ]);
  });

  test('cropping cuts floors, and deletes items that no longer fit whole', () => {
    const furnished = edit(withRoom(), (draft) =>
      addTilex(draft, 1, {
        ...box(2, 3, 1, 2),
        item: { type: 'symbol', symbol: 'table', secret: false },
      }),
    );
    const game = edit(furnished, (draft) => resizeLevel(draft, 0, box(1, 0, 9, 4)));
    expect(allRecords(game.tilexes)).toHaveLength(1);
    expect(getTilex(game, 0)).toMatchObject(box(1, 2, 3, 2));
  });

  test('a row added above hexes keeps their shapes', () => {
    const distances = (game) => {
      const cells = regionCells(floorRegion(game, getRoom(game, 1)));
      return cells.map((cell) => gridOf(getLevel(game, 0).grid).distance(cells[0], cell));
    };
    const game = withRoom({}, { grid: HEX });
    expect(distances(edit(game, (draft) => resizeLevel(draft, 0, box(-1, 0, 31, 40))))).toEqual(
      distances(game),
    );
  });

  test('limits are refused by name', () => {
    expect(() => createGame('Big', { width: 2049 })).toThrow('1 to 2,048 whole cells a side');
    const tooMany = (draft) => Array.from({ length: 200 }, () => addLevel(draft));
    expect(() => edit(createGame(), tooMany)).toThrow('at most 200 levels');
    expect(() => edit(createGame(), (draft) => deleteLevel(draft, 0))).toThrow(
      'at least one level',
    );
  });
});
