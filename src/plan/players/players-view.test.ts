import { expect, test } from 'vitest';
import { createDungeon } from '../../dungeon/generate.ts';
import { growBox } from '../../grid/cell.ts';
import { boxRegion, subtract, unite } from '../../grid/region.ts';
import { edit } from '../../model/draft.ts';
import { addLevel, updateLevel } from '../../model/edits/levels.ts';
import { deleteMarks, setMarks } from '../../model/edits/marks.ts';
import { paintCells, paintOf } from '../../model/edits/paint.ts';
import { addRoom, deleteRooms, updateRoom } from '../../model/edits/rooms.ts';
import { deleteTilexes, setTilexRegion } from '../../model/edits/tilexes.ts';
import { getLevel, mainTilex, roomsOf, tilexRegion } from '../../model/lookup.ts';
import { createRandom } from '../../model/random.ts';
import { allRecords } from '../../model/table.ts';
import { checkGame } from '../../model/validate.ts';
import { damageBetween } from '../damage.ts';
import { stairsOf } from '../stairs-of.ts';
import { viewFollower, viewOf } from '../views.ts';

function randomEdit(random, game) {
  const level = getLevel(game, random.integer(0, 1));
  const room = random.pick(roomsOf(game, level).filter((it) => mainTilex(game, it)));
  const floor = mainTilex(game, room);
  const mark = random.pick(level.marks.filter(({ kind }) => kind === 'door'));
  const near = boxRegion({
    row: Math.min(level.height - 4, floor.row + random.integer(0, floor.height)),
    col: Math.min(level.width - 8, floor.col + random.integer(0, floor.width)),
    height: random.integer(1, 4),
    width: random.integer(1, 8),
  });
  const reshape = (combine) => (draft) =>
    setTilexRegion(draft, floor.id, combine(tilexRegion(game, floor), near));
  const area = roomsOf(game, level).find(({ kind }) => kind === 'area');
  const flipped = { ...mark, door: { ...mark.door, secret: !mark.door.secret } };
  const stairs = stairsOf(game, level).map(({ id }) => id);
  const change = random.pick([
    reshape(unite),
    reshape(subtract),
    (draft) => addRoom(draft, level.id, { kind: 'hallway', floor: near }),
    (draft) => paintCells(draft, room.id, near, paintOf({ color: '#336699' })),
    (draft) =>
      paintCells(draft, area.id, boxRegion(growBox(floor, 3)), paintOf({ material: 'grass' })),
    (draft) => setMarks(draft, level.id, [flipped]),
    (draft) => deleteMarks(draft, level.id, (other) => other === mark),
    (draft) => updateRoom(draft, room.id, { hidden: !room.hidden }),
    (draft) => updateRoom(draft, room.id, { kind: random.pick(['room', 'hallway']) }),
    (draft) => deleteRooms(draft, [room.id]),
    (draft) => random.chance(0.2) && deleteTilexes(draft, stairs.slice(0, 1)),
    (draft) => updateLevel(draft, level.id, { look: random.pick(['ink', 'blue']) }),
    (draft) => addLevel(draft, { height: 4, width: 4 }),
  ]);
  return edit(game, change);
}

function contents(game) {
  const withCells = (tilex) => ({ ...tilex, pattern: tilexRegion(game, tilex) });
  const [levels, rooms, tilexes] = [game.levels, game.rooms, game.tilexes].map(allRecords);
  return JSON.stringify([levels, rooms, tilexes.map(withCells), allRecords(game.patterns).length]);
}

test.each([
  ['battle', 'square'],
  ['handout', 'square'],
  ['handout', 'hex'],
])('through any edits and undos, a followed %s view on %s is the one made afresh', (view, grid) => {
  const random = createRandom(view + grid);
  const versions = [createDungeon({ seed: 3, grid, rows: 40, levels: 2, secretDoors: 60 })];
  const follow = viewFollower();
  for (let step = 0; step < 50; step++) {
    const game = step % 7 === 6 ? random.pick(versions) : randomEdit(random, versions.at(-1));
    versions.push(game);
    const shown = follow(game, view);
    checkGame(shown);
    expect(contents(shown)).toBe(contents(viewOf(game, view)));
  }
});

test('a stroke changes no more of the handout than it touched', () => {
  const game = createDungeon({ seed: 3, secretDoors: 60 });
  const [{ room, row, col }] = stairsOf(game, getLevel(game, 0));
  const box = { row, col, height: 1, width: 1 };
  const follow = viewFollower();
  const before = follow(game, 'handout');
  const paint = (draft) => paintCells(draft, room, boxRegion(box), paintOf({ color: '#336699' }));
  const damage = damageBetween(before, follow(edit(game, paint), 'handout'), 0);
  expect(damage).toMatchObject({ everything: false, boxes: [box] });
});
