import { expect, test } from 'vitest';
import {
  addHallway,
  addRoom,
  createDoor,
  createDungeon,
  createGame,
  dungeonMap,
  setDoor,
  shiftSpace,
  textRenderer,
} from '../index.ts';
import { checkGame } from '../model/validate.ts';

const along = (row, ...cols) => cols.map((col) => ({ row, col }));

function twoRooms(grid) {
  const first = addRoom(createGame({ rows: 3, cols: 9, grid }), 0, along(1, 1, 2));
  const second = addRoom(first, 0, shiftSpace(dungeonMap(first).rooms[0], 0, 5).cells);
  return addHallway(second, 0, along(1, 5, 4, 3), { name: 'Way' });
}

test.each(['square', 'hex'])(
  'on a %s grid, rooms and hallways are dug and listed in order',
  (grid) => {
    const map = dungeonMap(twoRooms(grid));
    expect(textRenderer(map)).toBe('#########\n#.......#\n#########');
    expect(map.rooms).toMatchObject([{ name: 'A0', cells: along(1, 1, 2) }, { name: 'B0' }]);
    expect(map.hallways).toMatchObject([{ name: 'Way', start: { col: 5 }, end: { col: 3 } }]);
  },
);

test('a hallway whose cells are no walk has no path', () => {
  const [hallway] = dungeonMap(addHallway(createGame(), 0, along(1, 1, 3, 2))).hallways;
  expect(hallway).toMatchObject({ cells: along(1, 1, 2, 3), path: [], start: null });
});

test.each(['square', 'hex'])('on a %s grid, a door is set, replaced and taken away', (grid) => {
  const kindOf = (game) =>
    dungeonMap(game)
      .cellAt(1, 2)
      .edges.find(({ cells }) => cells[1].col === 3 && cells[1].row === 1).kind;
  const shut = setDoor(twoRooms(grid), 0, along(1, 2, 3), createDoor());
  const barred = setDoor(shut, 0, along(1, 3, 2), createDoor('portcullis', { locked: true }));
  checkGame(barred);
  expect(dungeonMap(barred).rooms[0].entrances).toMatchObject([
    { cells: along(1, 2, 3), door: { kind: 'portcullis', locked: true } },
  ]);
  expect([kindOf(shut), kindOf(setDoor(barred, 0, along(1, 2, 3), null))]).toEqual([
    'door',
    'wall',
  ]);
});

test('a generated door that is changed keeps the link to its key', () => {
  const game = createDungeon({ seed: 1, lockedDoors: 100 });
  const linked = (each) =>
    dungeonMap(each)
      .rooms.flatMap((room) => room.entrances)
      .find(({ door }) => door?.link);
  const { cells, door } = linked(game);
  const changed = setDoor(game, 0, cells, { ...door, trapped: true, material: 'bone' });
  expect(linked(changed).door).toMatchObject({ link: door.link, material: 'bone' });
});
