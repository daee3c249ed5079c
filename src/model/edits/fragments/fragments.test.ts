import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { edgeOf } from '../../../grid/edge.ts';
import { gridOf, HEX, SQUARE } from '../../../grid/grid.ts';
import { countCells } from '../../../grid/pattern.ts';
import { reorient } from '../../../grid/placement.ts';
import { boxRegion, regionCells } from '../../../grid/region.ts';
import { edit } from '../../draft.ts';
import { FloorPlan } from '../../../plan/floor-plan.ts';
import { floorRegion, getLevel, getRoom, levelBox, levelTilexes, roomsOf } from '../../lookup.ts';
import { createDoor } from '../../marks.ts';
import { parseGame } from '../../validate.ts';
import { duplicateLevel, duplicateRoom, duplicateTilex } from '../duplicate.ts';
import { createGame } from '../levels.ts';
import { setMarks } from '../marks.ts';
import { paintCells, paintOf } from '../paint.ts';
import { addPicture } from '../pictures.ts';
import { mergeRooms, splitIntoIslands, splitRoom } from '../regroup.ts';
import { addRoom, updateRoom } from '../rooms.ts';
import { addTilex } from '../tilexes.ts';
import { fragmentAsGame, fragmentFromGame } from './as-game.ts';
import { deleteFragment, moveFragment } from './move.ts';
import { pasteFragment } from './paste.ts';
import { movePose } from './pose.ts';
import { fragmentIn, fragmentOfRoom, fragmentOfTilex } from './take.ts';
import { fragmentForGrid, placeFragment, placementInside, restingPlacement } from './transform.ts';

const FLAT_HEX = { ...HEX, axis: 'cols', cellWidth: HEX.cellHeight, cellHeight: HEX.cellWidth };
const GRIDS = { square: SQUARE, 'pointy hex': HEX, 'flat hex': FLAT_HEX };
const [PAINT, HALL, PANTRY] = [0, 1, 2];
const box = (row, col, height, width) => boxRegion({ row, col, height, width });
const PICTURE = {
  fileName: 'tiles.png',
  mediaType: 'image/png',
  data: 'AAAA',
  width: 8,
  height: 8,
  sheet: null,
  transparentColor: null,
  properties: [],
};

/** A hall with a rug, a key and a label, a pantry behind its locked door, and grass outside. */
function house(grid = SQUARE) {
  return edit(createGame('House', { height: 24, width: 24, grid }), (draft) => {
    const link = draft.newLink();
    addPicture(draft, PICTURE);
    addRoom(draft, 0, { name: 'Hall', floor: box(6, 6, 4, 6) });
    addRoom(draft, 0, { name: 'Pantry', notes: 'Cold.', floor: box(6, 12, 2, 2) });
    paintCells(draft, HALL, box(7, 7, 1, 3), paintOf({ picture: 'tiles.png' }));
    paintCells(draft, PAINT, box(14, 4, 3, 5), paintOf({ color: '#00ff00' }));
    addTilex(draft, HALL, { row: 8, col: 7, item: { type: 'key', link } });
    const label = { type: 'label', text: 'Hall', size: 1, align: 'center', secret: false };
    addTilex(draft, HALL, { row: 8, col: 10, item: label });
    const edge = edgeOf(gridOf(grid), { row: 6, col: 11 }, 0);
    setMarks(draft, 0, [{ ...edge, kind: 'door', room: HALL, door: createDoor('door', { link }) }]);
  });
}

const level = (game, id = 0) => getLevel(game, id);
const take = (game, cells) => fragmentIn(game, level(game), cells);
const itemsOf = (game, type, id = 0) =>
  levelTilexes(game, level(game, id)).filter(({ item }) => item?.type === type);
const names = (game, id = 0) => roomsOf(game, level(game, id)).map((room) => room.name);
const valid = (game) => parseGame(JSON.parse(JSON.stringify(game)));

function shifted(fragment, down, across) {
  const { middle, ...rest } = restingPlacement(fragment);
  return placeFragment(fragment, {
    ...rest,
    middle: { row: middle.row + down, col: middle.col + across },
  });
}

function turned(fragment, how) {
  const resting = restingPlacement(fragment);
  return placeFragment(fragment, { ...resting, ...reorient(gridOf(fragment.grid), resting, how) });
}

const moved = (game, from, to) => valid(edit(game, (draft) => moveFragment(draft, 0, from, to)));

/** What is on each cell and edge, whatever the records' numbers. */
function looks(game) {
  const plan = new FloorPlan(game, 0);
  return regionCells(boxRegion(levelBox(plan.level))).flatMap((cell) => {
    const things = plan
      .tilexesAt(cell)
      .map((it) => [it.color, it.picture, it.item?.type, it.flipX, it.flipY, it.turn].join());
    const edges = plan.grid.corners.map((_, side) => plan.edgeAt(cell.row, cell.col, side));
    return things.length > 0
      ? `${cell.row},${cell.col} ${things.toSorted().join()} ${edges.join()}`
      : [];
  });
}

describe.each(Object.entries(GRIDS))('on a %s grid', (_, grid) => {
  const game = house(grid);
  const building = take(game, box(5, 5, 6, 10));

  test('a Room moves with its door, furniture and label, and all keep their numbers', () => {
    const hall = fragmentOfRoom(game, getRoom(game, HALL));
    const after = moved(game, hall, shifted(hall, 12, 2));
    expect(floorRegion(after, getRoom(after, HALL))).toMatchObject({ row: 18, col: 8, width: 6 });
    expect(itemsOf(after, 'key')).toEqual([{ ...itemsOf(game, 'key')[0], row: 20, col: 9 }]);
    expect(itemsOf(after, 'label')).toMatchObject([{ row: 20, col: 12 }]);
    expect(level(after).marks).toEqual([{ ...level(game).marks[0], row: 18, col: 13 }]);
    expect(getRoom(after, PANTRY)).toEqual(getRoom(game, PANTRY));
  });

  test.each([
    ['an odd shift', (it) => shifted(it, 1, 1)],
    ['a turn', (it) => turned(it, 'turn-right')],
    ['a flip', (it) => turned(it, 'flip-y')],
  ])('%s keeps the form of every floor and wall', (_name, there) => {
    const after = moved(game, building, there(building));
    const walls = (it) =>
      looks(it)
        .join()
        .match(/wall|door/g).length;
    expect(looks(after)).not.toEqual(looks(game));
    expect(walls(after)).toBe(walls(game));
    expect(countCells(floorRegion(after, getRoom(after, HALL)))).toBe(24);
  });

  test('a full circle of turns, or two flips, is the placement that it began as', () => {
    const start = { mirrored: false, sides: 0 };
    const repeat = (hows) => hows.reduce((it, how) => reorient(gridOf(grid), it, how), start);
    expect(repeat(Array(gridOf(grid).sides).fill('turn-right'))).toEqual(start);
    expect(repeat(['turn-left', 'flip-y', 'turn-left', 'flip-y'])).toEqual(start);
  });

  test('a cut, carried through a game and pasted in place, looks as it did', () => {
    const { game: carried, origin } = fragmentAsGame(building);
    const copy = shifted(fragmentFromGame(valid(carried)), origin.row, origin.col);
    const without = edit(game, (draft) => deleteFragment(draft, 0, building));
    expect(names(without)).toEqual(['Paint']);
    const after = valid(edit(without, (draft) => pasteFragment(draft, 0, copy)));
    expect(looks(after)).toEqual(looks(game));
  });

  test('any selection can be moved, pasted or deleted, and the game stays valid', () => {
    const at = fc.integer({ min: 0, max: 17 });
    const side = fc.integer({ min: 1, max: 7 });
    const placement = fc.record({
      mirrored: fc.boolean(),
      sides: fc.nat(gridOf(grid).sides - 1),
      middle: fc.record({ row: at, col: at }),
    });
    const step = fc.tuple(fc.nat(2), fc.tuple(at, at, side, side), placement);
    const holds = (steps) => {
      let now = game;
      for (const [action, cells, wanted] of steps) {
        const from = take(now, box(...cells));
        const to = placeFragment(from, placementInside(from, wanted, levelBox(level(now))));
        const keys = itemsOf(now, 'key').length;
        now = edit(now, (draft) => {
          if (action === 0) moveFragment(draft, 0, from, to);
          else if (action === 1) pasteFragment(draft, 0, to);
          else deleteFragment(draft, 0, from);
        });
        expect(valid(now)).toEqual(now);
        expect(action !== 0 || itemsOf(now, 'key').length === keys).toBe(true);
        expect(valid(fragmentAsGame(to).game).levelOrder).toEqual([0]);
      }
    };
    fc.assert(fc.property(fc.array(step, { minLength: 3 }), holds), { seed: 1, numRuns: 40 });
  });
});

describe('taking', () => {
  const game = house();

  test('cells inside a Room take what is on the floor, and leave no hole', () => {
    const furniture = take(game, box(7, 7, 2, 2));
    const after = moved(game, furniture, shifted(furniture, -1, 5));
    expect(floorRegion(after, getRoom(after, HALL))).toEqual(box(6, 6, 4, 6));
    expect(itemsOf(after, 'key')).toMatchObject([{ row: 7, col: 12, room: PANTRY }]);
    expect(new FloorPlan(after, 0).tilexesAt({ row: 7, col: 9 }).at(-1).picture).toBe('tiles.png');
  });

  test('bare floor inside a Room is taken', () => {
    const after = edit(game, (draft) => deleteFragment(draft, 0, take(game, box(9, 6, 1, 2))));
    expect(countCells(floorRegion(after, getRoom(after, HALL)))).toBe(22);
  });

  test.each(['locked', 'hidden'])('a %s Room and its door are left alone', (flag) => {
    const guarded = edit(game, (draft) => updateRoom(draft, HALL, { [flag]: true }));
    const all = take(guarded, box(0, 0, 24, 24));
    const after = edit(guarded, (draft) => deleteFragment(draft, 0, all));
    expect(names(after)).toEqual(['Hall', 'Paint']);
    expect([level(after).marks.length, getRoom(after, HALL).tilexes.length]).toEqual([1, 4]);
  });
});

describe('turning', () => {
  test('pictures and footprints turn, and labels stay upright', () => {
    const bed = { type: 'symbol', symbol: 'bed', secret: false };
    const game = edit(house(), (it) => addTilex(it, HALL, { row: 6, col: 6, width: 2, item: bed }));
    const hall = fragmentOfRoom(game, getRoom(game, HALL));
    const after = moved(game, hall, turned(hall, 'turn-right'));
    expect(floorRegion(after, getRoom(after, HALL))).toEqual(box(5, 7, 6, 4));
    expect(itemsOf(after, 'symbol')).toMatchObject([{ row: 5, col: 10, height: 2, turn: 90 }]);
    expect(itemsOf(after, 'label')).toMatchObject([{ turn: 0 }]);
    expect(levelTilexes(after, level(after)).find((it) => it.picture).turn).toBe(90);
  });

  test('a sized marker stays on its footprint', () => {
    const item = { type: 'marker', shape: 'rectangle', className: '', points: [] };
    const size = { width: 96, height: 32 };
    const game = edit(house(), (it) =>
      addTilex(it, PAINT, { row: 2, col: 2, width: 3, size, item }),
    );
    const marker = fragmentOfTilex(game, itemsOf(game, 'marker')[0]);
    expect(itemsOf(moved(game, marker, turned(marker, 'turn-right')), 'marker')).toMatchObject([
      { row: 1, col: 3, height: 3, width: 1, turn: 90, offset: { x: -32, y: 32 } },
    ]);
  });

  test('poses that look alike are equal', () => {
    const upright = { flipX: false, flipY: false, turn: 0 };
    const [flipX, flipY] = [0, 180].map((turn) => ({ mirrored: true, turn }));
    expect(movePose(upright, flipY)).toEqual({ ...upright, flipY: true });
    expect(movePose(movePose(upright, flipX), flipY)).toEqual({ ...upright, turn: 180 });
    expect(movePose({ ...upright, turn: 90 }, flipX)).toEqual({
      ...upright,
      flipX: true,
      turn: 270,
    });
  });
});

describe('pasting', () => {
  const game = house();
  const hall = fragmentOfRoom(game, getRoom(game, HALL));

  test('a copied key opens the copied door, and not the original', () => {
    const after = valid(edit(game, (draft) => pasteFragment(draft, 0, shifted(hall, 10, 8))));
    expect(names(after)).toEqual(['Hall', 'Pantry', 'Hall 2', 'Paint']);
    expect(itemsOf(after, 'key').map(({ item }) => item.link)).toEqual([1, 2]);
    expect(level(after).marks.map(({ door }) => door.link)).toEqual([1, 2]);
    expect(after.pictures).toHaveLength(1);
  });

  test('a key that is copied without its door opens nothing', () => {
    const after = edit(game, (draft) => duplicateTilex(draft, itemsOf(game, 'key')[0].id));
    expect(itemsOf(after, 'key')).toMatchObject([
      { col: 7, item: { link: 1 } },
      { col: 8, item: { link: null } },
    ]);
  });

  test('pictures come along to another game, beside a different one of the same name', () => {
    const other = edit(createGame(), (draft) => addPicture(draft, { ...PICTURE, data: 'BBBB' }));
    const after = valid(edit(other, (draft) => pasteFragment(draft, 0, hall)));
    expect(after.pictures.map((it) => it.fileName)).toEqual(['tiles.png', 'tiles-2.png']);
    expect(levelTilexes(after, level(after)).flatMap((it) => it.picture ?? [])).toEqual([
      'tiles-2.png',
    ]);
  });

  test('several layers go to the areas of their names, and one layer to the active area', () => {
    const layered = edit(game, (draft) => {
      const { id } = addRoom(draft, 0, { kind: 'area', name: 'Trees' });
      paintCells(draft, id, box(14, 4, 1, 1), paintOf({ color: '#004400' }));
    });
    const into = (cells) =>
      names(edit(createGame(), (draft) => pasteFragment(draft, 0, take(layered, cells), PAINT)));
    expect(into(box(14, 4, 2, 2))).toEqual(['Paint', 'Trees']);
    expect(into(box(15, 4, 2, 2))).toEqual(['Paint']);
  });

  test('hexes keep their form on the other parity, and squares lose only their marks', () => {
    const hexes = house(HEX);
    const pasted = (grid) => {
      const copy = fragmentForGrid(take(hexes, box(5, 5, 6, 10)), grid);
      return valid(edit(createGame('', { grid }), (draft) => pasteFragment(draft, 0, copy)));
    };
    const edges = (it) => looks(it).map((line) => line.split(' ').at(-1));
    expect(edges(pasted({ ...HEX, parity: 'even' }))).toEqual(edges(pasted(HEX)));
    expect([names(pasted(SQUARE)).length, level(pasted(SQUARE)).marks]).toEqual([3, []]);
  });
});

describe('duplicating', () => {
  const game = house();

  test('a Level is copied whole, with links of its own', () => {
    const after = valid(edit(game, (draft) => duplicateLevel(draft, 0)));
    expect([level(after, 1).name, names(after, 1)]).toEqual(['Level 2', names(game)]);
    expect([itemsOf(after, 'key', 1)[0].item.link, level(after, 1).marks[0].door.link]).toEqual([
      2, 2,
    ]);
  });

  test('a Room is copied beside itself, and an area in place', () => {
    const after = valid(
      edit(game, (draft) => [PANTRY, PAINT].map((id) => duplicateRoom(draft, id))),
    );
    expect(names(after)).toEqual(['Hall', 'Pantry', 'Pantry 2', 'Paint', 'Paint 2']);
    expect(floorRegion(after, getRoom(after, 3))).toEqual(box(6, 14, 2, 2));
    expect(after.tilexes.records[getRoom(after, 4).tilexes[0]]).toMatchObject({ row: 14, col: 4 });
  });
});

describe('merging and splitting', () => {
  const game = house();

  test('merged Rooms lose the wall and the door between them, and nothing else', () => {
    const after = valid(edit(game, (draft) => mergeRooms(draft, PANTRY, [HALL])));
    expect([names(after), level(after).marks]).toEqual([['Pantry', 'Paint'], []]);
    expect(new FloorPlan(after, 0).edgeAt(7, 11, 0)).toBe('none');
    expect(getRoom(after, PANTRY)).toMatchObject({ notes: 'Cold.', tilexes: { length: 4 } });
  });

  test('a split gives the new Room its cells’ paint, items and doors', () => {
    const after = valid(edit(game, (draft) => splitRoom(draft, HALL, box(0, 9, 24, 3))));
    expect(new FloorPlan(after, 0).edgeAt(7, 8, 0)).toBe('wall');
    expect(getRoom(after, 3)).toMatchObject({ name: 'Hall 2', tilexes: { length: 3 } });
    expect([itemsOf(after, 'label')[0].room, level(after).marks[0].room]).toEqual([3, 3]);
    expect(() => edit(game, (it) => splitRoom(it, HALL, box(0, 0, 24, 24)))).toThrow('not all');
  });

  test('a floor in separate parts splits into a Room for each', () => {
    const after = edit(game, (draft) => {
      splitRoom(draft, HALL, box(0, 8, 24, 1));
      splitIntoIslands(draft, HALL);
    });
    expect([HALL, 4].map((id) => floorRegion(after, getRoom(after, id)).width)).toEqual([2, 3]);
  });
});
