import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readInput } from '../../cli/input.ts';
import { getLevel, getTilex } from '../../model/lookup.ts';
import { exportOf, open, SAMPLES, textOf, write } from '../fixtures/files.ts';
import { anyGame, testPng, twoRooms } from '../fixtures/games.ts';

const lines = (...texts: string[]) => texts.map((text) => `${text}\r\n`).join('');
const FILES = {
  'Maze/levels.txt': lines('0,4,5,(10 20 30),(0 0 0)', '*1'),
  'Maze/rooms.txt': lines('/-1', '1,0', '*0', '*3'),
  'Maze/tilexes.txt': lines(
    '0,1,0,0,1,1,2,3,(250 240 200),(9 9 9),,0',
    '/-1',
    '/1',
    '3,1,0,1,2,2,1,1,(0 0 255),(9 9 9),"gem, big.png",',
  ),
  'Maze/patterns.txt': lines('0', '*110', '*011'),
};
const PICTURE = { 'Maze/gem, big.png': testPng(4, 4) };

const changed = (change: (text: string) => string, only = '') => ({
  ...PICTURE,
  ...Object.fromEntries(
    Object.entries(FILES).map(([path, text]) => [path, path.includes(only) ? change(text) : text]),
  ),
});

test('the four files are read, and come back byte for byte', async () => {
  const { game } = await open({ ...FILES, ...PICTURE });
  expect(game).toMatchObject({ name: 'Maze', tilexes: { free: [2, 1] }, rooms: { free: [0] } });
  expect(getLevel(game, 0)).toMatchObject({ height: 4, width: 5, color: '#0a141e', rooms: [1] });
  expect(game.patterns.records[0]?.rows).toEqual([
    [0, 2],
    [1, 3],
  ]);
  const written = await write(game, 'pygridz');
  for (const [path, text] of Object.entries(FILES)) expect(textOf(written[path])).toBe(text);
  expect(written['Maze/gem, big.png']).toEqual(PICTURE['Maze/gem, big.png']);
});

test.skipIf(!SAMPLES)('so does the sample game', async () => {
  const written = await write((await readInput(`${SAMPLES}/pygridz/TicTacToe`)).game, 'pygridz');
  for (const table of ['levels', 'rooms', 'tilexes', 'patterns']) {
    const path = `TicTacToe/${table}.txt`;
    expect(Buffer.from(written[path])).toEqual(readFileSync(`${SAMPLES}/pygridz/${path}`));
  }
});

test('any game comes back whole, from a zip of one folder with plain names', async () => {
  const holds = async (game) => {
    const [zip] = (await exportOf(game, 'pygridz')).files;
    const opened = await open({ [zip.path]: zip.bytes });
    expect(opened.game).toEqual(game);
    expect([...opened.skipped, ...opened.missing]).toEqual([]);
    for (const path of Object.keys(await write(game, 'pygridz'))) {
      expect(path).toMatch(/^[^./\\][^/\\]*\/[^./\\=][^/\\]*$/);
    }
  };
  await fc.assert(fc.asyncProperty(anyGame, holds), { seed: 2, numRuns: 40 });
});

const delimited = (sign: string) => (text: string) => text.replaceAll(/,(?! big)/g, sign);
test.for(
  Object.entries({
    semicolons: delimited(';'),
    tabs: delimited('\t'),
    'spaces round fields': (text) => delimited(' , ')(text).replaceAll('*', ' * '),
    'quoted fields': (text) =>
      text.replaceAll(/"[^"]*"|([^,\r\n]+)/g, (all, bare) => (bare ? `"${bare}"` : all)),
    'empty fields and rows at the end': (text) => `${text.replaceAll('\r', ',,,\r')},,,\r\n`,
    'a title and a header': (text) => `My game\r\nid,height,width\r\n${text}`,
  }),
)('it reads the same with %s', async ([, change]) => {
  expect((await open(changed(change))).game).toEqual((await open(changed(String))).game);
});

test('a set that is numbered from 1 reads the same', async () => {
  const fromOne = {
    'Maze/levels.txt': lines('1,4,5,(10 20 30),(0 0 0)', '*2'),
    'Maze/rooms.txt': lines('/-1', '2,1', '*1', '*4'),
    'Maze/tilexes.txt': lines(
      '1,2,1,0,1,1,2,3,(250 240 200),(9 9 9),,1',
      '/-1',
      '/2',
      '4,2,1,1,2,2,1,1,(0 0 255),(9 9 9),"gem, big.png",',
    ),
    'Maze/patterns.txt': lines('1', '*110', '*011'),
  };
  expect((await open(fromOne)).game).toEqual((await open(FILES)).game);
});

test.for([
  ['rooms', '*3', '*7', 'rooms.txt, line 4: It refers to Tilex 7, which does not exist.'],
  ['rooms', '*3', '*2', 'rooms.txt, line 4: It refers to Tilex 2, which is unused.'],
  ['rooms', '*3', '*0', 'rooms.txt, line 4: Tilex 0 is listed twice.'],
  ['rooms', '*3', '', 'tilexes.txt, line 4: Tilex 3 is not in the * list of Room 1.'],
  ['patterns', '*011', '*01', 'patterns.txt, line 3: The Pattern is ragged'],
  ['patterns', '*011', '*021', 'patterns.txt, line 3: A Pattern holds only ones and zeroes'],
  ['patterns', '*011', '', 'tilexes.txt, line 1: It is 2 by 3, but Pattern 0 is 1 by 3.'],
  ['tilexes', '/-1', '/2', 'tilexes.txt, line 2: The free chain is circular'],
  ['tilexes', '/1', '/3', 'tilexes.txt, line 3: The free chain leads to Tilex 3, which is in use.'],
  ['tilexes', '/1', '/-1', 'tilexes.txt, line 3: A second free chain begins here'],
  ['tilexes', '250', '300', 'tilexes.txt, line 1: The colour (300 240 200) has 300'],
  ['tilexes', '3,1,0', '5,1,0', 'tilexes.txt, line 4: Tilex 5 stands where Tilex 3 belongs'],
  ['levels', '0,4', '0,4000', 'levels.txt, line 1: The field height is 4000, outside the limits'],
  ['levels', '0,4', 'x,4', 'levels.txt, line 1: The field Level number is "x"'],
])('in %s.txt, %s changed to %s is refused with its line', async ([table, from, to, message]) => {
  await expect(open(changed((text) => text.replace(from, to), table))).rejects.toThrow(message);
});

test('missing files are named', async () => {
  const { 'Maze/levels.txt': levels } = FILES;
  await expect(open({ 'Maze/levels.txt': levels })).rejects.toThrow(
    'needs rooms.txt, tilexes.txt, and patterns.txt',
  );
  expect((await open(FILES)).missing).toEqual(['gem, big.png']);
});

test('edits by hand win over the extras, and extras of deleted records are reported', async () => {
  const files = await write(twoRooms(), 'pygridz');
  const edit = (table: string, from: RegExp, to: string) => {
    const path = `Two rooms/${table}.txt`;
    Object.assign(files, { [path]: textOf(files[path]).replace(from, to) });
  };
  edit('levels', /\*2\r\n/, '');
  edit('rooms', /2,0\r\n\*1/, '/-1');
  edit('tilexes', /\(255 255 255\)([^]*\n)1,.*/, '(255 0 0)$1/-1');
  const { game, skipped } = await open(files);
  expect(getTilex(game, 0)).toMatchObject({ color: '#ff0000', penColor: null });
  expect(game.rooms.records.map((room) => room?.name)).toEqual(['Paint', 'Hall', undefined]);
  expect(skipped).toContain('extras.json: dropped the entries of 1 record now gone (Room 2).');
});

test('a door in the extras on a side that cells do not have is dropped, and reported', async () => {
  const files = await write(twoRooms(), 'pygridz');
  const extras = textOf(files['Two rooms/extras.json']).replace('"side": 0', '"side": 9');
  const { skipped } = await open({ ...files, 'Two rooms/extras.json': extras });
  expect(skipped).toEqual([expect.stringContaining('dropped 1 door or wall')]);
});
