// Reads the key as a game master would, and holds each sentence against the map.
import { expect, test } from 'vitest';
import { edgeCells } from '../grid/edge.ts';
import { boxRegion } from '../grid/region.ts';
import { edit } from '../model/draft.ts';
import { deleteLevel } from '../model/edits/levels.ts';
import { updateRoom } from '../model/edits/rooms.ts';
import { describeDoor } from '../model/marks.ts';
import { createRandom } from '../model/random.ts';
import { FloorPlan } from '../plan/floor-plan.ts';
import { checkLevel } from './check.ts';
import { doors, expectPlayable, items, rooms } from './fixtures/walk.ts';
import { createDungeon, generateDungeon, generateWithin } from './generate.ts';
import { resolveSettings } from './presets.ts';
import { renumberRooms } from './renumber.ts';
import { roomKeyOf } from './room-key.ts';
import { mention } from './room-names.ts';

const detail = (entry, label) => entry.details.find((each) => each.label === label)?.text ?? '';
const lock = (game, ids) =>
  edit(game, (draft) => ids.forEach((id) => updateRoom(draft, id, { locked: true })));

function expectTrueKey(game, levelId) {
  const plan = new FloorPlan(game, levelId);
  const { entries } = roomKeyOf(game, levelId);
  const told = (room, label) =>
    detail(
      entries.find((entry) => entry.room === room.id),
      label,
    );
  const sidesOf = (mark) => edgeCells(plan.grid, mark).map((cell) => plan.roomAt(cell));
  const keys = items(game, levelId, 'key');
  expect(entries.map(({ name }) => name).toSorted()).toEqual(
    rooms(game, levelId)
      .map(({ name }) => name)
      .toSorted(),
  );

  for (const room of rooms(game, levelId)) {
    const own = doors(game, levelId).filter((mark) => sidesOf(mark).includes(room));
    const exits = told(room, 'Exits');
    expect(exits.match(/: (?!opening)/g) ?? []).toHaveLength(own.length);
    for (const mark of own) {
      const beyond = sidesOf(mark).find((other) => other !== room);
      const goal = beyond?.kind === 'room' ? ` to ${mention(beyond)}` : '';
      expect(exits).toContain(`: ${describeDoor(mark.door)}${goal}`);
      const key = keys.find(({ item }) => item.link !== null && item.link === mark.door.link);
      if (!key) continue;
      const place = mention(plan.roomAt(key)) || `at row ${key.row}, column ${key.col}`;
      expect(exits).toMatch(new RegExp(`\\(key in (the hallway (outside [\\w ]+, )?)?${place}\\)`));
    }
  }
  for (const key of keys.filter((each) => plan.roomAt(each).name)) {
    const door = doors(game, levelId).find(({ door: { link } }) => link && link === key.item.link);
    const names = door && sidesOf(door).flatMap((room) => mention(room) || []);
    const lockName = names?.length
      ? `\\S+ \\S+ of (${names.join('|')})`
      : `\\S+ at row ${door?.row}, column ${door?.col}`;
    const purpose = door ? `for the ${lockName}\\.` : 'which opens no door';
    expect(told(plan.roomAt(key), 'Keys')).toMatch(new RegExp(`${key.name}, ${purpose}`));
  }
}

test.each(['keep', 'crypt', 'labyrinth'])(
  'the key of a %s stays true through keeping, rerolling and renumbering',
  (preset) => {
    const random = createRandom(preset);
    const grid = preset === 'crypt' ? 'hex' : 'square';
    const settings = resolveSettings({ preset, grid, levels: 2, lockedDoors: 70, doors: 90 });
    let game = createDungeon({ ...settings, seed: 1 });
    for (let step = 0; step < 7; step++) {
      const recipe = { seed: `${preset} ${step}`, settings };
      const levelId = random.pick(game.levelOrder);
      const area = boxRegion({ row: random.integer(0, 10), col: 9, height: 24, width: 30 });
      game = lock(game, [random.pick(items(game, levelId, 'key'))?.room ?? []].flat());
      game = random.pick([
        () => generateDungeon(game, 0, recipe).game,
        () => generateWithin(game, levelId, null, recipe).game,
        () => generateWithin(game, levelId, area, recipe).game,
        () => renumberRooms(game, random.pick(['letters', 'numbers'])).game,
      ])();
      for (const id of game.levelOrder) expectTrueKey(game, id);
      expect(game.levelOrder).toHaveLength(2);
    }
  },
);

test.each([1, 2, 3, 4, 5, 6])('kept keys get new doors, and new keys new names: %i', (seed) => {
  const settings = resolveSettings({ lockedDoors: 50 });
  const first = createDungeon({ ...settings, seed });
  const kept = items(first, 0, 'key').slice(0, 2);
  const keeping = lock(
    first,
    kept.map((key) => key.room),
  );
  const { game } = generateDungeon(keeping, 0, { seed: 'again', settings });
  expectPlayable(game);
  expect(checkLevel(game, 0)).toEqual([]);
  const keys = items(game, 0, 'key');
  expect(keys).toEqual(expect.arrayContaining(kept));
  expect(new Set(keys.map((key) => key.name)).size).toBe(keys.length);
});

test('a kept key that is left without a lock is said to open nothing', () => {
  const first = createDungeon({ seed: 1, lockedDoors: 50 });
  const [key] = items(first, 0, 'key');
  const recipe = { seed: 'again', settings: resolveSettings({ lockedDoors: 0 }) };
  const { game } = generateDungeon(lock(first, [key.room]), 0, recipe);
  expectTrueKey(game, 0);
  expect(checkLevel(game, 0).map(({ text }) => text)).toEqual([
    `${key.name} in ${game.rooms.records[key.room].name} opens no door.`,
  ]);
});

test.each([
  [1, 0, 'down'],
  [0, 1, 'up'],
])('with level %i deleted, Check finds the stairs of level %i', (gone, left, direction) => {
  const game = createDungeon({ seed: 1, levels: 2 });
  expect(checkLevel(game, left)).toEqual([]);
  const faults = checkLevel(
    edit(game, (draft) => deleteLevel(draft, gone)),
    left,
  );
  expect(faults.map(({ text }) => text)).toEqual([
    expect.stringMatching(`^The stairs ${direction} in \\w+ lead to no other level`),
  ]);
});

test('the key of a selection says of its rooms what the whole key says', () => {
  const game = createDungeon({ seed: 'goblin', preset: 'crypt' });
  const area = { row: 24, col: 31, height: 12, width: 12 };
  const whole = roomKeyOf(game, 0).entries;
  const { entries } = roomKeyOf(game, 0, area);
  expect(entries.map(({ name }) => name)).toEqual(['S0', 'W0', 'X0']);
  const plan = new FloorPlan(game, 0);
  for (const { room, details, cell } of entries) {
    expect(details).toEqual(whole.find((entry) => entry.room === room).details);
    expect(plan.ownerAt(area.row + cell.row, area.col + cell.col)).toBe(room);
  }
});
