import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { folderWith, open, pixelsOf, write, type Files } from '../formats/fixtures/files.ts';
import { dungeon, twoRooms } from '../formats/fixtures/games.ts';
import { tiledMap } from '../formats/fixtures/tiled-maps.ts';
import { PROJECT } from '../formats/fixtures/tiled-project.ts';
import { nativeText } from '../formats/native/write.ts';
import { HEX } from '../grid/grid.ts';
import { createGame } from '../model/edits/levels.ts';
import { runCommand } from './command.ts';
import { COMMANDS } from './commands.ts';

/** Runs commands in a folder of their own. In an argument, `./` stands for that folder. */
function workshop(files: Files = { rooms: nativeText(twoRooms()) }) {
  const folder = folderWith(files);
  async function run(line: string): Promise<string> {
    const [name, ...args] = line.split(' ').map((word) => word.replace(/^\.\//, `${folder}/`));
    const print = vi.fn<(text: unknown) => boolean>(() => true);
    const spies = [vi.spyOn(console, 'log'), vi.spyOn(process.stdout, 'write')];
    for (const spy of spies) spy.mockImplementation(print);
    try {
      await runCommand(`gridwright ${name}`, await COMMANDS[name](), args);
    } finally {
      for (const spy of spies) spy.mockRestore();
    }
    return print.mock.calls.join('\n');
  }
  return { run, folder, read: (name: string) => readFileSync(join(folder, name)) };
}

test('info prints what a map holds', async () => {
  const level = { name: 'Level 1', grid: 'square', rows: 6, cols: 10, rooms: 2, hallways: 0 };
  expect(JSON.parse(await workshop().run('info ./rooms'))).toEqual({
    name: 'Two rooms',
    levels: [{ ...level, floorCells: 32, doors: 1, items: {}, warnings: [] }],
    skipped: [],
  });
});

test('convert writes every format, chosen by extension or by --to', async () => {
  const { run, read } = workshop();
  const starts = {
    PNG: 'PNG',
    jpg: 'JFIF',
    svg: '<svg',
    pdf: '%PDF',
    md: '# Two',
    uvtt: '"format":0.3',
    tmx: '<map',
    tmj: '"map"',
    txt: '####',
    csv: '#,#',
    gridwright: '"gridwright"',
  };
  for (const [extension, start] of Object.entries(starts)) {
    await run(`convert ./rooms ./new/out.${extension}`);
    expect(read(`new/out.${extension}`).toString('latin1', 0, 80)).toContain(start);
  }
  await run('convert ./rooms ./scene.zip --to foundry');
  expect(String(read('scene.zip'))).toContain('level-1-scene.json');
  await run('convert ./rooms ./set.zip --to pygridz');
  await run('convert ./set.zip ./again --to gridwright');
  expect(read('again')).toEqual(read('rooms'));
});

test('levels are counted from 1, and all of them make numbered files', async () => {
  const game = dungeon({ levels: 3 });
  const { run, read } = workshop({ deep: nativeText(game) });
  expect(await run('convert ./deep ./one.txt')).toContain('Wrote level 1 of 3');
  await run('convert ./deep ./two.txt --level 2');
  await run('convert ./deep ./all.txt --level all');
  expect([read('all-1.txt'), read('all-2.txt')]).toEqual([read('one.txt'), read('two.txt')]);
  expect(read('two.txt')).not.toEqual(read('one.txt'));
  expect(await run('convert ./deep ./all.jpeg --level all --cell 4')).toContain('all-3.jpeg');
  await run('convert ./deep ./small.png --cell 4 --no-grid --view handout');
  expect((await pixelsOf(read('small.png'))).width).toBe(120);
});

test('a switch that begins with no is heard', async () => {
  const { run, read } = workshop();
  await run('convert ./rooms ./with.svg');
  await run('convert --no-grid ./rooms ./without.svg');
  expect(read('without.svg').length).toBeLessThan(read('with.svg').length);
});

test('files that go with a map are found on the disk, or named', async () => {
  const { run } = workshop({
    ...tiledMap(),
    'far/map.tmx': tiledMap()['map.tmx'],
    ...(await write(twoRooms(), 'pygridz')),
  });
  expect(JSON.parse(await run('info ./map.tmx')).skipped).toEqual([]);
  expect(JSON.parse(await run('info ./far/map.tmx')).skipped[0]).toMatch(
    /^sheet.png was not found/,
  );
});

test('--faithful copies a Tiled map, and writes an edited tileset only over its own original', async () => {
  const { game } = await open(PROJECT);
  const edited = nativeText(game).replace('"className":"lava"', '"className":"magma"');
  const { run, read } = workshop({ ...PROJECT, edited, 'other/art/land.tsx': 'mine' });
  expect(await run('convert ./game/maps/town.tmx ./game/maps/copy.tmx --faithful')).toBe('');
  expect(String(read('game/maps/copy.tmx'))).toBe(PROJECT['game/maps/town.tmx']);

  expect(await run('convert ./edited ./game/maps/town.tmx --faithful')).toBe(
    'Wrote ../art/land.tsx.',
  );
  expect(String(read('game/art/land.tsx'))).toContain('type="magma"');
  await expect(run('convert ./edited ./other/maps/town.tmx --faithful')).rejects.toThrow(
    'has changed',
  );
  expect(String(read('other/art/land.tsx'))).toBe('mine');
  await expect(run('convert ./edited ./town.png --faithful')).rejects.toThrow('and not PNG');
  await expect(run('convert ./edited ./a.tmx --faithful --look ink')).rejects.toThrow('no --look');
});

test('a picture’s name cannot lead out of the output’s folder, or over another file', async () => {
  const text = nativeText((await open(tiledMap())).game);
  const { run, folder, read } = workshop({
    climber: text.replaceAll('sheet.png', '../../up'),
    plain: text,
    'taken/sheet.png': 'mine',
    'linked/keep': '',
    alike: text.replaceAll('sheet.png', 'out-tiles.png'),
    'taken/out-tiles.png': 'mine',
  });
  await run('convert ./climber ./a/b/out.tmx');
  expect(readdirSync(join(folder, 'a'), { recursive: true, encoding: 'utf8' }).toSorted()).toEqual([
    'b',
    'b/out.tmx',
    'b/up.png',
  ]);
  await expect(run('convert ./plain ./taken/out.tmx')).rejects.toThrow('would be replaced');
  expect(String(read('taken/sheet.png'))).toBe('mine');
  await expect(run('convert ./alike ./taken/out.tmx')).rejects.toThrow('would be replaced');
  symlinkSync(join(folder, 'outside'), join(folder, 'linked/sheet.png'));
  await run('convert ./plain ./linked/out.tmx');
  expect(existsSync(join(folder, 'outside'))).toBe(false);
});

test.for([
  ['info', 'FILE is missing'],
  ['info ./nothing', 'cannot be read: there is no such file or folder.'],
  ['info ./rooms more', '"more" was not expected'],
  ['convert ./rooms ./out.zip', 'does not say which format to write'],
  ['convert ./rooms ./out --to gif', '--to takes one of png,'],
  ['convert ./rooms ./out.png --cell 0', '--cell takes a whole number from 1 to 8,192, not "0".'],
  ['convert ./rooms ./out.png --cell --no-grid', '--cell needs a value.'],
  ['convert ./rooms ./out.png --cell', '--cell needs a value.'],
  ['convert ./rooms ./out.png --cell=--4', 'not "--4".'],
  ['convert ./rooms ./out.png --margin -1', 'from 0 to 100, not "-1".'],
  ['convert ./rooms ./out.png --dark=yes', '--dark takes no value.'],
  ['convert ./rooms ./out.png -x', 'There is no option -x; see "gridwright convert --help".'],
  ['convert ./rooms ./out.png --view gm', '--view takes master, battle, handout, or explored'],
  ['convert ./rooms ./out.png --level 2', 'There is no level 2: the map has 1 level'],
  ['convert ./rooms ./out.png --colour', 'There is no option --colour'],
  ['convert ./rooms ./rooms/out.png', 'cannot be written: a part of the path is not a folder.'],
])('"%s" is refused, and writes nothing', async ([line, message]) => {
  const { run, folder } = workshop();
  await expect(run(line)).rejects.toThrow(message);
  expect(readdirSync(folder)).toEqual(['rooms']);
});

test.for(Object.keys(COMMANDS))('%s has help', async (name) => {
  expect(await workshop().run(`${name} --help`)).toMatch(new RegExp(`^Usage: gridwright ${name} `));
});

test('a players’ view is refused by a format that would show everything', async () => {
  const { run, folder } = workshop();
  await expect(run('convert ./rooms ./out.md --view handout')).rejects.toThrow(
    'Markdown has no handout view and would show every secret',
  );
  expect(readdirSync(folder)).toEqual(['rooms']);
  await run('convert ./rooms ./out.md --view master');
  expect(readdirSync(folder)).toContain('out.md');
});

test('info counts a run of fence by its pieces', async () => {
  const { run } = workshop();
  const printed = JSON.parse(await run('sprinklers --sprinklers 8 --json --out ./farm.gridwright'));
  expect(printed.sprinklers).toHaveLength(8);
  const [{ items }] = JSON.parse(await run('info ./farm.gridwright')).levels;
  // The rim of 11 by 10 is 38 tiles.
  expect(items).toEqual({ 'basic-sprinkler': 8, 'wood-fence': 37, gate: 1 });
});

test('--look draws the map in another look, and names the looks when it is given none of them', async () => {
  const { run, read } = workshop();
  await run('convert ./rooms ./dark.png --look dark');
  expect((await pixelsOf(read('dark.png'))).at(690, 410)).toEqual([17, 20, 26, 255]);
  await expect(run('convert ./rooms ./out.png --look sepia')).rejects.toThrow(/painted/);
});

test('--skin takes the built-in skin or another game’s', async () => {
  const hexes = nativeText(createGame('', { height: 4, width: 4, grid: HEX }));
  const { run, read } = workshop({ rooms: nativeText(twoRooms()), hexes });
  await run('convert ./rooms ./skinned.gridwright --skin built-in');
  await run('convert ./rooms ./map.tmx --skin ./skinned.gridwright');
  expect(String(read('map.tmx'))).toMatch(/undercroft\.png[^]*name="Walls"/);
  await run('convert ./hexes ./hexes.tmx --skin built-in');
  expect(String(read('hexes.tmx'))).toMatch(/hexagonal[^]*pointy-hexes\.png/);
  await expect(run('convert ./rooms ./map.png --skin ./hexes')).rejects.toThrow('holds no skin');
});
