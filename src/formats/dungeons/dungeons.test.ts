import { describe, expect, test } from 'vitest';
import { readInput } from '../../cli/input.ts';
import { roomKeyOf } from '../../dungeon/room-key.ts';
import { floodRegion } from '../../grid/shapes.ts';
import { countCells } from '../../grid/pattern.ts';
import { getLevel, levelBox, levelTilexes, roomsOf } from '../../model/lookup.ts';
import { describeDoor } from '../../model/marks.ts';
import type { Game } from '../../model/records.ts';
import { FloorPlan, ROCK } from '../../plan/floor-plan.ts';
import { DONJON, DONJON_TABLE, WATABOU } from '../fixtures/dungeons.ts';
import { cases, open, SAMPLES, samplesLike, textOf, write } from '../fixtures/files.ts';

async function read(name: string, content: string | Uint8Array) {
  const { game, skipped } = await open({ [name]: content });
  const level = getLevel(game, 0);
  return {
    game,
    level,
    skipped,
    floor: textOf((await write(game, 'text'))['map.txt'])
      .trim()
      .split('\n'),
    rooms: roomsOf(game, level).filter(({ kind }) => kind !== 'area'),
    doors: level.marks.flatMap((mark) =>
      mark.kind === 'door' ? [[mark.row, mark.col, mark.side, describeDoor(mark.door)]] : [],
    ),
    items: levelTilexes(game, level).flatMap(({ row, col, item }) =>
      item ? [{ row, col, ...item }] : [],
    ),
  };
}

test('a Watabou dungeon becomes rooms, hallways, doors, stairs and notes', async () => {
  const { game, level, floor, rooms, doors, items, skipped } = await read(
    'a',
    JSON.stringify(WATABOU),
  );
  expect([game.name, level.notes]).toEqual(['Crypt of Élan', 'Nobody has come back.']);
  expect(floor).toEqual([
    '##############',
    '###.#####...##',
    '##...###.....#',
    '#............#',
    '##...###.....#',
    '###.#####...##',
    '##############',
  ]);
  expect(rooms.filter(({ kind }) => kind === 'room')).toMatchObject([
    { name: '2', notes: '' },
    { name: '1', notes: 'A dry well.' },
  ]);
  expect(doors).toEqual([
    [3, 4, 0, 'secret closed wood door'],
    [3, 7, 0, 'closed metal portcullis'],
  ]);
  expect(items).toMatchObject([
    { row: 5, col: 3, direction: 'down' },
    { row: 3, col: 1, direction: 'up', entrance: true },
    { row: 2, col: 10, symbol: 'pillar' },
  ]);
  expect(levelTilexes(game, level).filter((tilex) => tilex.material)).toMatchObject([
    {
      material: 'shallow-water',
      row: 4,
      col: 2,
      width: 1,
      room: new FloorPlan(game, 0).ownerAt(4, 2),
    },
  ]);
  expect(skipped).toEqual(['1 door of unknown type 42: left open.']);
  expect(game.rooms.records.filter((room) => room?.wallStyle === 'round')).toHaveLength(1);
});

test('a donjon file keeps its room key, door notes and corridor features', async () => {
  const { level, floor, rooms, doors, items } = await read('a', JSON.stringify(DONJON));
  expect(floor).toEqual(['#######', '#.....#', '#..####']);
  expect(level).toMatchObject({ distance: 10, notes: 'Walls: Brick' });
  expect(rooms).toMatchObject([
    { kind: 'hallway', notes: 'a: A loose slab' },
    { name: '1', key: { creatures: 'Two rats; asleep\nOne crown' } },
  ]);
  expect(doors).toEqual([[1, 2, 0, 'closed locked trapped metal door']]);
  expect(level.marks).toMatchObject([{ door: { notes: 'Iron door\nNeedle' } }]);
  expect(items).toMatchObject([
    { col: 5, direction: 'down' },
    { col: 4, text: 'a' },
  ]);
});

test('a donjon way in becomes the entrance, unless it has stairs or is in rock', async () => {
  const egress = [
    [1, 0],
    [0, 4],
    [1, 5],
    [-9, 99],
  ].map(([row, col]) => ({ row, col }));
  const { items } = await read('a', JSON.stringify({ ...DONJON, egress }));
  expect(items.filter((item) => item.entrance)).toMatchObject([{ row: 2, col: 1 }]);
});

test.for([
  ['as it is', DONJON_TABLE],
  ['under a title', `The Halls of Tea\n${DONJON_TABLE}`],
  ['with stray tabs after a line', DONJON_TABLE.replace(/\r?\n/, '\t\t\n')],
  ['saved with commas', DONJON_TABLE.replaceAll('\t', ',')],
])('a donjon table keeps its empty fields as rock: %s', async ([, table]) => {
  const { game, floor, rooms, doors, items } = await read('Halls (tsv).txt', table);
  expect(game.name).toBe('Halls');
  expect(floor).toEqual(['#######', '#.....#', '#..####', '#.#####', '#######']);
  expect(rooms.map(({ kind }) => kind)).toEqual(['hallway', 'hallway', 'room']);
  expect(doors).toEqual([
    [1, 2, 0, 'secret closed wood door'],
    [2, 1, 1, 'closed metal portcullis'],
  ]);
  expect(items).toMatchObject([{ row: 1, col: 5, direction: 'down' }]);
});

test('a heading above a donjon table is listed', async () => {
  const { skipped } = await read('a.tsv', `Halls\nof Tea\n${DONJON_TABLE}`);
  expect(skipped).toEqual(['Everything down to line 2 was taken for a heading.']);
});

test('a mistake in a small donjon table is named, and a spreadsheet of F is no dungeon', async () => {
  const mistake = 'line 2: "X" is not a donjon code';
  await expect(read('a.tsv', 'F\tDR\tF\nF\tX\tF\n')).rejects.toThrow(mistake);
  await expect(read('Pit (tsv).txt', 'F\tF\tF\nF\tX\tF\n')).rejects.toThrow(mistake);
  await expect(read('a.tsv', 'F\tDR\tF\nF\tmind the gap, all\tF\n')).rejects.toThrow('line 2');
  expect((await read('woods.tsv', 'F\tF\tF\nF\tW\tF\n')).rooms).toEqual([]);
});

const readCase = (name: string) => read(name, cases(name)[name]);

function exitsOf(game: Game): Record<string, string | undefined> {
  const exits = roomKeyOf(game, 0).entries.map(({ name, details }) => [
    name,
    details.find(({ label }) => label === 'Exits')?.text,
  ]);
  return Object.fromEntries(exits);
}

test('a door between two rooms is the same door in the key of each', async () => {
  const door = 'jammed closed trapped stone door';
  const notes = '(Trapped and Stuck Stone Door\nA needle in the handle)';
  const donjon = await readCase('donjon-shared-door.json');
  expect(donjon.doors).toHaveLength(1);
  expect(exitsOf(donjon.game)).toEqual({
    1: `East: ${door} to room 2 ${notes}.`,
    2: `West: ${door} to room 1 ${notes}.`,
  });
  expect(exitsOf((await readCase('watabou-shared-door.json')).game)).toEqual({
    1: 'East: closed wood door to room 2. West: opening to stairs.',
    2: 'West: closed wood door to room 1.',
  });
});

test('donjon’s words for a door become its flags and material, also in Foundry', async () => {
  const { game, doors } = await readCase('donjon-door-words.json');
  expect(doors.map((door) => door.at(-1))).toEqual([
    'closed locked trapped wood door',
    'secret closed locked metal door',
    'jammed closed stone door',
    'closed wood portcullis',
  ]);
  const files = Object.entries(await write(game, 'foundry'));
  const scene = JSON.parse(textOf(files.find(([path]) => path.endsWith('-scene.json'))![1]));
  const walls: { door: number; ds: number; c: number[] }[] = scene.walls;
  const westToEast = walls.filter(({ door }) => door).toSorted((a, b) => a.c[0] - b.c[0]);
  expect(westToEast.map(({ ds }) => ds)).toEqual([2, 2, 2, 0]);
});

test('an empty line of a trimmed donjon table is rock, and double spacing is not', async () => {
  const trimmed = await readCase('trimmed-rock-rows (tsv).txt');
  expect(trimmed.floor).toEqual(['####', '####', '#..#', '#..#', '####', '#...']);
  const spaced = await read('a (tsv).txt', '\tF\tF\n\n\tF\tF\n\n\tDT\n\n');
  expect(spaced.floor).toEqual(['#..', '#..', '#.#']);
});

describe.skipIf(!SAMPLES)('other people’s dungeons', () => {
  const names = SAMPLES ? samplesLike(/^(watabou|donjon)\/./) : ['any dungeon'];
  test('the secret door of the citadel’s room 2 is in that room’s key', async () => {
    const { game } = await readInput(`${SAMPLES}/watabou/citadel_of_tears.json`);
    expect(exitsOf(game)[2]).toContain('South: secret closed wood door');
  });

  test.for(names)('all the floor of %s can be walked', async (name) => {
    const plan = new FloorPlan((await readInput(`${SAMPLES}/${name}`)).game, 0);
    const first = plan.owners.findIndex((owner) => owner !== ROCK);
    const start = { row: Math.floor(first / plan.level.width), col: first % plan.level.width };
    const reached = floodRegion(
      plan.grid,
      levelBox(plan.level),
      start,
      (row, col, side) => plan.edgeAt(row, col, side) !== 'wall',
    );
    expect(countCells(reached)).toBe(plan.owners.filter((owner) => owner !== ROCK).length);
  });
});
