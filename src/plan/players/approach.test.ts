import { expect, test } from 'vitest';
import { drawDoor, drawRoom, named } from '../../dungeon/fixtures/draw.ts';
import { doors, floorCount, items, walk } from '../../dungeon/fixtures/walk.ts';
import { createDungeon } from '../../dungeon/generate.ts';
import { edgeCells } from '../../grid/edge.ts';
import { boxRegion, unite } from '../../grid/region.ts';
import { edit } from '../../model/draft.ts';
import { createGame } from '../../model/edits/levels.ts';
import { addRoom } from '../../model/edits/rooms.ts';
import { addTilex } from '../../model/edits/tilexes.ts';
import { FloorPlan } from '../floor-plan.ts';
import { viewOf } from '../views.ts';

function waysOn(plan, cell) {
  return Array.from({ length: plan.grid.sides }, (_, side) => side)
    .filter((side) => plan.edgeAt(cell.row, cell.col, side) !== 'wall')
    .map((side) => plan.grid.neighbour(cell, side));
}

const isHallway = (plan, cell) => plan.roomAt(cell)?.kind === 'hallway';
const isDeadEnd = (plan, cell) => isHallway(plan, cell) && waysOn(plan, cell).length < 2;

/** A dead end, or on hexes a cell that juts from a hallway's side. */
function juts(plan, cell) {
  if (!isHallway(plan, cell)) return false;
  const ways = waysOn(plan, cell);
  return ways.length < 2 || (ways.length === 2 && plan.grid.distance(...ways) === 1);
}

function deadEnds(game) {
  const plan = new FloorPlan(game, 0);
  const { width } = plan.level;
  return [...plan.owners.keys()]
    .map((index) => ({ row: Math.floor(index / width), col: index % width }))
    .filter((cell) => isDeadEnd(plan, cell));
}

test.each(['square', 'hex'])('on %s grids no hallway is left pointing at a secret', (grid) => {
  const pointing = { battle: 0, handout: 0 };
  let secrets = 0;
  for (const preset of ['crypt', 'keep', 'mine', 'labyrinth', 'cavern']) {
    for (let seed = 0; seed < 4; seed++) {
      const game = createDungeon({ preset, seed, grid });
      const secret = doors(game).filter(({ door }) => door.secret);
      secrets += secret.length;
      for (const view of ['battle', 'handout']) {
        const plan = new FloorPlan(viewOf(game, view), 0);
        const points = (mark) => edgeCells(plan.grid, mark).some((cell) => juts(plan, cell));
        pointing[view] += secret.filter(points).length;
      }
      // Nor is a hallway merely cut short, or anything cut off.
      const handout = viewOf(game, 'handout');
      expect(deadEnds(game)).toEqual(expect.arrayContaining(deadEnds(handout)));
      const [start] = items(game, 0, 'stairs');
      expect(walk(new FloorPlan(handout, 0), start).size).toBe(floorCount(handout));
    }
  }
  expect(pointing.battle / secrets).toBeGreaterThan(0.4);
  expect(pointing.handout / secrets).toBeLessThanOrEqual(0.05);
});

const hallway = { kind: 'hallway' };
const hall = drawRoom(drawRoom(createGame(), 'Hall', [1, 1, 6, 6]), 'Vault', [2, 12, 3, 3]);
const withSecretDoor = (game) => drawDoor(game, 'Vault', [3, 11, 0], { secret: true });
const shownCells = (game) => floorCount(viewOf(withSecretDoor(game), 'handout'));

test.each([1, 2, 3])('a drawn hallway %i wide goes, with the door that leads into it', (width) => {
  const game = drawDoor(drawRoom(hall, 'Way', [3, 7, width, 5], hallway), 'Hall', [3, 6, 0]);
  expect(shownCells(game)).toBe(36);
  expect(doors(viewOf(withSecretDoor(game), 'handout'))).toEqual([]);
});

test('a corridor that was brushed on to a room goes, and the room keeps its shape', () => {
  const box = (row, col, height, width) => boxRegion({ row, col, height, width });
  const brushed = (length) =>
    edit(drawRoom(createGame(), 'Vault', [2, 12, 3, 3]), (draft) =>
      addRoom(draft, 0, { floor: unite(box(1, 6 - length, 6, 6), box(3, 12 - length, 1, length)) }),
    );
  expect(shownCells(brushed(5))).toBe(36);
  expect(shownCells(brushed(1))).toBe(37);
});

test('a hallway stays as far as it leads to stairs', () => {
  const game = drawDoor(drawRoom(hall, 'Way', [3, 7, 1, 5], hallway), 'Hall', [3, 6, 0]);
  const item = { type: 'stairs', direction: 'down', entrance: false, link: null };
  const stairs = (draft) => addTilex(draft, named(game, 'Way').id, { row: 3, col: 9, item });
  expect(shownCells(edit(game, stairs))).toBe(36 + 3);
});
