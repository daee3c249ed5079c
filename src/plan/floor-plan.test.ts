import { expect, test } from 'vitest';
import { boxRegion } from '../grid/region.ts';
import { edit } from '../model/draft.ts';
import { createGame } from '../model/edits/levels.ts';
import { setMarks } from '../model/edits/marks.ts';
import { addRooms, updateRoom } from '../model/edits/rooms.ts';
import { FloorPlan, ROCK } from './floor-plan.ts';
import { createDoor } from '../model/marks.ts';

const [EAST, WEST, NORTH] = [0, 2, 3];
const strip = (col, width) => boxRegion({ row: 0, col, height: 1, width });

// Rooms 1 and 2, then hallways 3 and 4, in a row along the top border.
const game = edit(createGame(), (draft) => {
  addRooms(draft, 0, [
    { floor: strip(0, 3) },
    { floor: strip(2, 2) },
    { kind: 'hallway', floor: strip(4, 1) },
    { kind: 'hallway', floor: strip(5, 1) },
  ]);
});
const eastEdges = (plan) => [0, 1, 2, 3, 4, 5, 6].map((col) => plan.edgeAt(0, col, EAST));

test('the front floor owns a cell that two cover', () => {
  expect(Array.from(new FloorPlan(game, 0).owners.slice(0, 7))).toEqual([1, 1, 2, 2, 3, 4, ROCK]);
});

test('walls stand between rooms, against rock and on the border, but not between hallways', () => {
  const plan = new FloorPlan(game, 0);
  expect(eastEdges(plan)).toEqual(['none', 'wall', 'none', 'wall', 'none', 'wall', 'none']);
  expect([plan.edgeAt(0, 0, WEST), plan.edgeAt(0, 0, NORTH)]).toEqual(['wall', 'wall']);
});

test('a mark overrides its edge, seen from either side', () => {
  const marked = edit(game, (draft) =>
    setMarks(draft, 0, [
      { kind: 'wall', row: 0, col: 0, side: EAST, room: 1 },
      { kind: 'door', door: createDoor(), row: 0, col: 1, side: EAST, room: 1 },
    ]),
  );
  const plan = new FloorPlan(marked, 0);
  expect(eastEdges(plan).slice(0, 2)).toEqual(['wall', 'door']);
  expect(plan.edgeAt(0, 2, WEST)).toBe('door');
});

test('hiding a room gives its cells to the one behind', () => {
  const plan = new FloorPlan(game, 0);
  plan.update(edit(game, (draft) => updateRoom(draft, 2, { hidden: true })));
  expect(Array.from(plan.owners.slice(0, 4))).toEqual([1, 1, 1, ROCK]);
});

test('a hidden Room takes its marks with it', () => {
  const door = { kind: 'door', door: createDoor(), row: 0, col: 1, side: EAST, room: 2 };
  const plan = new FloorPlan(
    edit(game, (draft) => setMarks(draft, 0, [door])),
    0,
  );
  expect(plan.edgeAt(0, 2, WEST)).toBe('door');
  plan.update(edit(plan.game, (draft) => updateRoom(draft, 2, { hidden: true })));
  expect(plan.edgeAt(0, 2, WEST)).toBe('none');
});
