import { expect, test } from 'vitest';
import { regionCells } from '../grid/region.ts';
import { floorRegion } from '../model/lookup.ts';
import { edit } from '../model/draft.ts';
import { createGame } from '../model/edits/levels.ts';
import { addTilex } from '../model/edits/tilexes.ts';
import { FloorPlan } from './floor-plan.ts';
import { checkGame } from '../model/validate.ts';
import { drawDoor, drawRoom, named } from '../dungeon/fixtures/draw.ts';
import { doors, floorCount, items, rooms, walk } from '../dungeon/fixtures/walk.ts';
import { createDungeon } from '../dungeon/generate.ts';
import { viewOf } from './views.ts';

const dungeon = createDungeon({ seed: 'whisper', levels: 2, secretDoors: 80, lockedDoors: 80 });

test('the game master sees the game itself', () => {
  expect(viewOf(dungeon, 'master')).toBe(dungeon);
});

test.each(['battle', 'handout'])('the %s view is a valid game that holds no secret', (view) => {
  const shown = viewOf(dungeon, view);
  checkGame(shown);
  const secrets = [
    '"A0"',
    '"purpose"',
    '"secret":true',
    '"locked":true',
    '"type":"key"',
    '"trap"',
    '"monster"',
    'whisper',
    dungeon.levels.records[0].notes,
  ];
  const found = (game) => secrets.filter((secret) => JSON.stringify(game).includes(secret));
  expect(found(dungeon)).toEqual(secrets);
  expect(found(shown)).toEqual([]);
});

test('the battle map has all the floor, and wall where the secret doors are', () => {
  const plan = new FloorPlan(viewOf(dungeon, 'battle'), 0);
  expect(plan.owners).toEqual(new FloorPlan(dungeon, 0).owners);
  const secret = doors(dungeon).filter(({ door }) => door.secret);
  expect(new Set(secret.map(({ row, col, side }) => plan.edgeAt(row, col, side)))).toEqual(
    new Set(['wall']),
  );
});

test.each([0, 1])('all of the handout of level %i can be walked without a secret door', (id) => {
  const start = items(dungeon, id, 'stairs').find(({ item }) => item.direction === 'up');
  const { size, has } = walk(new FloorPlan(dungeon, id), start, (door) => !door.secret);
  expect(size).toBeLessThan(floorCount(dungeon, id));
  const handout = viewOf(dungeon, 'handout');
  expect(walk(new FloorPlan(handout, id), start).size).toBe(floorCount(handout, id));
  const reached = rooms(dungeon, id).filter((room) =>
    regionCells(floorRegion(dungeon, room)).some(has),
  );
  const floors = (game, list) => list.map((room) => floorRegion(game, room));
  expect(floors(handout, rooms(handout, id))).toEqual(floors(dungeon, reached));
});

test('without stairs the players know the larger side of a secret door; with them, that side', () => {
  const drawn = [
    ['Hall', [1, 1, 5, 5]],
    ['Nook', [1, 6, 2, 2]],
    ['Apart', [10, 10, 1, 1]],
  ].reduce((game, [name, box]) => drawRoom(game, name, box), createGame());
  const game = drawDoor(drawn, 'Hall', [1, 5, 0], { secret: true });
  const known = (version) =>
    rooms(viewOf(version, 'handout')).map(({ id }) => version.rooms.records[id].name);
  expect(known(game)).toEqual(['Hall', 'Apart']);
  const item = { type: 'stairs', direction: 'up', entrance: true, link: null };
  expect(
    known(edit(game, (draft) => addTilex(draft, named(game, 'Nook').id, { row: 2, col: 7, item }))),
  ).toEqual(['Nook', 'Apart']);
});
