import { describe, expect, test } from 'vitest';
import { edit } from '../../model/draft.ts';
import { createGame, updateLevel } from '../../model/edits/levels.ts';
import { addRoom, deleteRooms, updateRoom } from '../../model/edits/rooms.ts';
import { addTilex } from '../../model/edits/tilexes.ts';
import { setMarks } from '../../model/edits/marks.ts';
import { FloorPlan } from '../../plan/floor-plan.ts';
import { boxRegion, regionCells } from '../../grid/region.ts';
import { gridOf, SQUARE } from '../../grid/grid.ts';
import { slantedPath } from '../../grid/slanted-path.ts';
import { floorRegion, tilexesOf } from '../../model/lookup.ts';
import { OWN_TABLES } from '../../model/plot.ts';
import { allRecords } from '../../model/table.ts';
import { checkGame } from '../../model/validate.ts';
import { outlineOf } from '../../plan/outline/outline.ts';
import { viewOf } from '../../plan/views.ts';
import { checkLevel } from '../check.ts';
import { drawRoom, named } from '../fixtures/draw.ts';
import { expectWholePlot, keyText, underfurnished } from '../fixtures/plot.ts';
import { items, rooms } from '../fixtures/walk.ts';
import { dungeonLink } from '../link.ts';
import { resolveSettings } from '../presets.ts';
import { renumberRooms } from '../renumber.ts';
import { restockDungeon, restockRoom } from '../stock/restock.ts';
import { createDungeon, generateDungeon } from '../generate.ts';
import { originOf } from '../recipe.ts';
import { roomKeyOf } from '../room-key.ts';
import { THEME_NAMES } from '../settings.ts';
import { THEMES } from '../stock/themes.ts';
import { withWalledRooms } from '../walled-rooms.ts';
import { setPlot } from './adventure.ts';
import { roomsByPart } from './references.ts';
import { tellStory } from './tell.ts';

const told = (game, theme = 'crypt', seed = 'a') =>
  tellStory(game, 0, { theme, furniture: true, seed });
const walls = (game) => [
  allRecords(game.rooms).map((room) => floorRegion(game, room)),
  allRecords(game.levels).map(({ marks }) => marks),
];

test.each(THEME_NAMES)('a %s story can be laid on a finished map, and moves no wall', (theme) => {
  const grid = theme.length % 2 ? 'square' : 'hex';
  const before = createDungeon({ seed: 1, grid, levels: 2 });
  const game = told(before, theme);
  checkGame(game);
  expect(walls(game)).toEqual(walls(before));
  expectWholePlot(game);
});

test('only the key of generator 1 has an exit to no more than "a hallway"', () => {
  const maze = createDungeon({ seed: 1, preset: 'labyrinth' });
  expect(keyText(maze)).toContain('to a hallway.');
  expect(keyText(told(maze))).toMatch(/to \w0, \w0, \w0 and beyond\./);
});

describe('once it is told', () => {
  const game = told(createDungeon({ seed: 'goblin', preset: 'crypt' }));
  const prize = roomsByPart(game, 0).get('prize');

  test('references follow a room that is renamed, and Check reports one that is deleted', () => {
    const renamed = edit(game, (draft) => updateRoom(draft, prize.id, { name: 'the Blue Vault' }));
    expect(roomKeyOf(renamed, 0).notes).toContain('the Blue Vault');
    const deleted = edit(game, (draft) => deleteRooms(draft, [prize.id]));
    expect(roomKeyOf(deleted, 0).notes).toContain('a room that is not on the map');
    expect(checkLevel(deleted, 0).map(({ kind }) => kind)).toContain('missing-part');
  });

  test('a room number that was typed into the plot follows renumbering', () => {
    const plot = { ...game.levels.records[0].plot, goal: 'See C0.' };
    const typed = edit(game, (draft) => updateLevel(draft, 0, { plot }));
    const renumbered = renumberRooms(typed, 'numbers').game;
    const { name } = renumbered.rooms.records[named(game, 'C0').id];
    expect(renumbered.levels.records[0].plot.goal).toBe(`See room ${name}.`);
  });

  test('a locked room that plays a part holds the plot', () => {
    const locked = edit(game, (draft) => updateRoom(draft, prize.id, { locked: true }));
    expect(() => told(locked)).toThrow('is locked, and plays a part in this plot');
  });

  test('players see none of it', () => {
    expect(JSON.stringify(viewOf(game, 'battle'))).not.toMatch(/"(twist|parts)":"/);
  });

  test('a new dungeon takes the plot away with its rooms', () => {
    const { game: next } = generateDungeon(game, 0, originOf(game.levels.records[0]));
    expect(next.levels.records[0].plot).toBeNull();
    expect(next.name).not.toBe(game.name);
  });
});

test('a drawn map keeps its name, its furniture and its locked rooms, however small it is', () => {
  const floor = (col) => boxRegion({ row: 2, col, height: 5, width: 5 });
  const drawn = edit(createGame('My tower'), (draft) => {
    const { id } = addRoom(draft, 0, { name: 'Hall', floor: floor(2) });
    addTilex(draft, id, {
      row: 3,
      col: 3,
      item: { type: 'symbol', symbol: 'boat', secret: false },
    });
    addRoom(draft, 0, { name: 'Vault', floor: floor(10), locked: true });
  });
  const game = told(drawn);
  const [, hall, vault] = game.rooms.records;
  expect([game.name, vault]).toEqual(['My tower', drawn.rooms.records[2]]);
  expect(tilexesOf(game, hall).filter(({ item }) => item && !item.stocked)).toMatchObject([
    { item: { symbol: 'boat' } },
  ]);
  expect(keyText(game)).not.toContain('not on the map');
  expect(() => told(createGame())).toThrow('no unlocked room');
});

test('rooms with no doors get a part each, and a new plot takes away only what the last one put', () => {
  const names = ['1', '2', '3', '4', '5', '6', 'Kitchen'];
  const apart = names.reduce(
    (game, name, at) => drawRoom(game, name, [2, 1 + 5 * at, 5, 4]),
    createGame(),
  );
  const trap = { type: 'symbol', symbol: 'trap', secret: true };
  const drawn = edit(apart, (draft) =>
    addTilex(draft, named(apart, '2').id, { row: 2, col: 6, item: trap }),
  );
  const game = told(told(drawn, 'sewer', 'b'));
  expectWholePlot(game);
  const placed = (each) => items(each, 0, 'symbol').map(({ item, row, col }) => [item, row, col]);
  expect(placed(game)).toEqual(placed(told(drawn)));
  expect(placed(game)).toContainEqual([trap, 2, 6]);
  expect(named(game, '2').key.traps).not.toBe('');
  expect(named(game, 'Kitchen').key.purpose).toBe('');
});

describe('on a dungeon of generator 2', () => {
  const settings = resolveSettings({ generator: 2, preset: 'crypt' });
  const recipe = (change = {}) => ({ seed: '1', settings: { ...settings, ...change } });
  const game = createDungeon({ ...settings, seed: 1 });
  const entries = (each) => rooms(each).map(({ key }) => key);

  test('furniture goes and comes back under the same entries, and no stocking leaves no plot', () => {
    const bare = restockDungeon(game, 0, recipe({ furniture: false }));
    const furnished = restockDungeon(bare, 0, recipe());
    expect(items(bare, 0, 'symbol').filter(({ item }) => item.stocked)).toEqual([]);
    expect([entries(furnished), underfurnished(furnished)]).toEqual([entries(game), []]);
    const unstocked = restockDungeon(game, 0, recipe({ stock: false }));
    expect(unstocked.levels.records[0].plot).toBeNull();
    expectWholePlot(restockDungeon(unstocked, 0, recipe()));
  });

  test('a room that is rerolled changes alone, and is kept from then on', () => {
    const room = rooms(game).findLast(({ key }) => !key.parts);
    const rerolled = restockRoom(game, room.id, { ...recipe(), seed: '2' });
    const changed = rooms(rerolled).filter((each) => !rooms(game).includes(each));
    expect(changed).toMatchObject([{ id: room.id, generated: false }]);
    expect(changed[0].key).not.toEqual(room.key);
  });

  test('the user’s own entries come first, are secret, and are in no short link', () => {
    const tables = OWN_TABLES.map((table) => [table, `1. My ${table}: for $town, not $5`]);
    const owning = edit(game, (draft) => (draft.ownEntries = Object.fromEntries(tables)));
    const next = generateDungeon(owning, 0, recipe({ levels: 2 })).game;
    const text = keyText(next) + JSON.stringify(entries(next));
    expect(OWN_TABLES.filter((table) => !text.includes(`My ${table}`))).toEqual([]);
    expect(text).toMatch(/My traps: for [A-Z]\w+, not \$5/);
    expect(JSON.stringify(viewOf(next, 'battle'))).not.toContain('My ');
    expect([dungeonLink(owning, 0) === null, dungeonLink(next, 0)]).toEqual([false, null]);
  });
});

test('the line under the title follows an edited hook, and then the next plot', () => {
  const made = createDungeon({ preset: 'one-shot', seed: 1 });
  const top = (game) => game.levels.records[0];
  const edited = edit(made, (draft) => setPlot(draft, 0, { ...top(made).plot, hook: 'Mine.' }));
  expect(top(edited).lookSettings.subtitle).toBe('Mine.');
  const retold = top(told(edited));
  expect(retold.lookSettings.subtitle).toBe(retold.plot.hook);
});

test('a map of walls alone is stocked in the spaces that they enclose', () => {
  const made = createDungeon({ preset: 'one-shot', theme: 'keep', seed: 1 });
  const plan = new FloorPlan(made, 0);
  const bareWalls = regionCells(boxRegion({ row: -1, col: -1, height: 23, width: 29 }))
    .flatMap((cell) => [0, 1].map((side) => ({ ...cell, side })))
    .filter(({ row, col, side }) => plan.isNaturalWall(row, col, side))
    .map((edge) => ({ kind: 'wall', ...edge, room: null }));
  const doors = plan.level.marks.filter(({ kind }) => kind === 'door');
  const bare = edit(createGame('', { height: 22, width: 28 }), (draft) =>
    setMarks(draft, 0, [...bareWalls, ...doors.map((door) => ({ ...door, room: null }))]),
  );
  const game = told(withWalledRooms(bare, 0));
  checkGame(game);
  expect(game.levels.records[0].plot).not.toBeNull();
  const stocked = new FloorPlan(game, 0);
  const cells = rooms(made).flatMap((room) => regionCells(floorRegion(made, room)));
  expect(cells.filter((cell) => !stocked.roomAt(cell)?.key)).toEqual([]);
  expect(stocked.roomAt({ row: 0, col: 0 })).toBeNull();
});

test('a slanted wall is still drawn once, and where it was, when its room has a floor', () => {
  const corners = [
    { x: 7, y: 1 },
    { x: 13, y: 4 },
    { x: 10, y: 13 },
    { x: 1, y: 9 },
  ];
  const edges = corners.flatMap((from, at) =>
    slantedPath(gridOf(SQUARE), from, corners[(at + 1) % 4]),
  );
  const bare = edit(createGame('', { height: 14, width: 14 }), (draft) =>
    setMarks(
      draft,
      0,
      edges.map((edge) => ({ kind: 'wall', ...edge, room: null })),
    ),
  );
  const floored = withWalledRooms(bare, 0);
  expect(rooms(floored)).toHaveLength(1);
  const wallPoints = (game) => {
    const points = outlineOf(new FloorPlan(game, 0)).walls.flatMap((wall) => wall.points);
    return new Set(points.map(({ x, y }) => `${x.toFixed(3)} ${y.toFixed(3)}`));
  };
  expect(wallPoints(floored)).toEqual(wallPoints(bare));
});

test('of several rooms along the hallway that the party comes in by, one is the entrance', () => {
  const hall = edit(createGame('', { height: 12, width: 50 }), (draft) => {
    const floor = boxRegion({ row: 6, col: 1, height: 1, width: 48 });
    const { id } = addRoom(draft, 0, { kind: 'hallway', floor });
    const item = { type: 'stairs', direction: 'up', entrance: true, link: null };
    addTilex(draft, id, { row: 6, col: 1, item });
    for (let col = 1; col < 48; col += 6) {
      addRoom(draft, 0, { kind: 'room', floor: boxRegion({ row: 1, col, height: 5, width: 5 }) });
      setMarks(draft, 0, [{ kind: 'opening', row: 5, col, side: 1, room: null }]);
    }
  });
  const purposes = rooms(told(hall, 'keep')).map(({ key }) => key.purpose);
  expect(new Set(purposes).size).toBe(8);
});

test('a map without stairs has no entrance that speaks of them', () => {
  const drawn = [2, 8, 14, 20, 26, 32].reduce(
    (game, col) => drawRoom(game, '', [2, col, 5, 5]),
    createGame(undefined, { height: 10, width: 40 }),
  );
  for (const theme of THEME_NAMES) {
    const purposes = rooms(told(drawn, theme), 0).map(({ key }) => key.purpose);
    expect(purposes).not.toContain(THEMES[theme].entrance.name);
  }
});

test('a pasted creature ends its sentence before the next begins', () => {
  const ownEntries = { creatures: '- 3 goblins\n01-05 Owlbears!' };
  const text = keyText(told({ ...createDungeon({ seed: 1 }), ownEntries }));
  expect(text).toMatch(/^3 goblins\. [A-Z]/m);
  expect(text).toMatch(/^Owlbears! [A-Z]/m);
});

test('no fight of three levels is told twice', () => {
  const game = createDungeon({ generator: 2, preset: 'crypt', seed: 704, levels: 3 });
  const fights = allRecords(game.rooms)
    .filter(({ key }) => key?.danger === 'Very dangerous')
    .map(({ key }) => key.creatures);
  expect(fights.length).toBeGreaterThan(4);
  expect(fights).toEqual([...new Set(fights)]);
});

test('a kept room’s double door is one exit, though a hallway comes to each leaf', () => {
  const first = createDungeon({ preset: 'one-shot', seed: 814 });
  const { id } = named(first, '9');
  const locked = edit(first, (draft) => updateRoom(draft, id, { locked: true }));
  const settings = resolveSettings({ preset: 'one-shot', seed: 816 });
  const { game } = generateDungeon(locked, 0, { seed: '816', settings });
  const { details } = roomKeyOf(game, 0).entries.find(({ room }) => room === id);
  expect(details.find(({ label }) => label === 'Exits').text.match(/double/g)).toHaveLength(1);
});
