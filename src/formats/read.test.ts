import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readInput } from '../cli/input.ts';
import { patternFromBits } from '../grid/pattern.ts';
import { edit } from '../model/draft.ts';
import { levelsOf } from '../model/lookup.ts';
import { withoutSource } from '../model/map-source.ts';
import { Refusal } from '../model/refusal.ts';
import { checkGame } from '../model/validate.ts';
import { DONJON, DONJON_TABLE, WATABOU } from './fixtures/dungeons.ts';
import {
  bytesOf,
  open,
  SAMPLES,
  samplesLike,
  textOf,
  write,
  type Files,
} from './fixtures/files.ts';
import { dungeon, testPng, twoRooms } from './fixtures/games.ts';
import { ENCODINGS, layer, OBJECTS, sheet, TILE_MAPS, tiledMap } from './fixtures/tiled-maps.ts';
import { nativeText } from './native/write.ts';

const small = dungeon({ rows: 12, cols: 14 });
const zipped = (files: Files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, it]) => [path, bytesOf(it)])));

/** One set of files for each reader. */
const EXAMPLES: Record<string, Files> = {
  native: await write(small, 'gridwright'),
  pygridz: await write({ ...small, name: 'Crème' }, 'pygridz'),
  tmx: OBJECTS,
  tmj: await write((await open(OBJECTS)).game, 'tmj'),
  watabou: { 'map.json': JSON.stringify(WATABOU, null, 1) },
  donjon: { 'map.json': JSON.stringify(DONJON, null, 1) },
  'donjon table': { 'map.txt': DONJON_TABLE },
  'text grid': { 'map.txt': '#.,s\nqn~#\n' },
  spreadsheet: { 'map.csv': 'café,wall,wall\nwall,,“door”\n' },
};

const utf16 = (text: string) => Buffer.from(`\u{feff}${text}`, 'utf16le');
const windows = (text: string) =>
  Buffer.from(text.replaceAll('“', '\x93').replaceAll('”', '\x94'), 'latin1');
const SAVINGS: Record<string, (text: string) => string | Uint8Array> = {
  'a byte-order mark': (text) => `\u{feff}${text}`,
  'UTF-16': utf16,
  'big-endian UTF-16': (text) => utf16(text).swap16(),
  'UTF-16 without a mark': (text) => utf16(text).subarray(2),
  'Windows-1252': windows,
  'CRLF line endings': (text) => text.replaceAll(/\r?\n/g, '\r\n'),
  'CR line endings': (text) => text.replaceAll(/\r?\n/g, '\r'),
  'blank lines round it': (text) => `\n${text}\n\n`,
  'no last line break': (text) => text.replace(/\r?\n$/, ''),
};

describe.for(Object.entries(EXAMPLES))('%s', ([, files]) => {
  const changed = (change: (path: string, content: string | Uint8Array) => unknown[]) =>
    Object.fromEntries(Object.entries(files).map(([path, content]) => change(path, content)));
  const levelsIn = async (given: Files) => {
    const { game } = await open(given);
    const { rooms, tilexes, patterns } = game;
    // A Tiled map's source is the file as it was saved.
    return { levels: levelsOf(game).map(withoutSource), rooms, tilexes, patterns };
  };

  test.for(Object.entries(SAVINGS))('reads the same with %s', async ([, save]) => {
    const saved = changed((path, it) => [path, path.endsWith('.png') ? it : save(textOf(it))]);
    expect(await levelsIn(saved)).toEqual(await levelsIn(files));
  });

  test('reads the same in upper case, without extensions, and from a Mac’s zip', async () => {
    const clean = await levelsIn(files);
    const litter = { '__MACOSX/Maps/._map.txt': '\0\x05\x16', 'Maps/.DS_Store': '\0\0\0\x01Bud1' };
    const wrapped = changed((path, content) => [`Maps/${path}`, content]);
    expect(await levelsIn(changed((path, it) => [path.toUpperCase(), it]))).toEqual(clean);
    expect(await levelsIn({ 'maps.zip': zipped({ ...wrapped, ...litter }) })).toEqual(clean);
    const bare = (path: string) => path.replace(/(?<!extras)\.(?!png)\w+$/, '');
    expect(await levelsIn(changed((path, it) => [bare(path), it]))).toEqual(clean);
  });
});

describe('a damaged file opens as a valid game, or is refused in words', () => {
  const more = {
    zip: { 'map.zip': zipped(OBJECTS) },
    infinite: TILE_MAPS['an infinite map'],
    collection: TILE_MAPS['a collection with gaps'],
    zlib: tiledMap(sheet() + layer(undefined, ENCODINGS.zlib)),
    zstd: tiledMap(sheet() + layer(undefined, ENCODINGS.zstd)),
  };
  const VALUES = ['-1', '0', '0.5', '99999', '1e300', '4294967295', 'null', '[]', '{}', '"x"', ''];
  const DAMAGES = [
    (text: string, at: number) => text.slice(0, at),
    (text: string, at: number, seed: number) => text.slice(0, at) + text.slice(at + (seed % 40)),
    (text: string, at: number, seed: number) =>
      text.slice(0, at) + String.fromCharCode(seed % 256) + text.slice(at + 1),
    (text: string, at: number, seed: number) =>
      text.slice(0, at) + text.slice(at).replace(/\d+/, VALUES[seed % VALUES.length]),
    (text: string, at: number, seed: number) =>
      text.slice(0, at) +
      text
        .slice(at)
        .replace(/(?<=: ?)("[^"]*"|\[[^[]*?\]|\{[^{]*?\})/, VALUES[seed % VALUES.length]),
  ];

  test.for(Object.entries({ ...EXAMPLES, ...more }))('%s', async ([, files]) => {
    const anyPath = fc.constantFrom(...Object.keys(files));
    const anyNumber = fc.noBias(fc.nat());
    const holds = async (path, damage, place, seed) => {
      const text = Buffer.from(files[path]).toString('latin1');
      const damaged = Buffer.from(damage(text, place % text.length, seed), 'latin1');
      const outcome = await open({ ...files, [path]: damaged }).catch((error) => error);
      if (outcome.game) return;
      expect(outcome).toBeInstanceOf(Refusal);
      expect(outcome.message).toMatch(/^(\S+(, line \d+)?:|None of) .{5,300}\.$/s);
    };
    const property = fc.asyncProperty(
      anyPath,
      fc.constantFrom(...DAMAGES),
      anyNumber,
      anyNumber,
      holds,
    );
    await fc.assert(property, {
      seed: 1,
      numRuns: Number(process.env.RUNS ?? 120),
      endOnFailure: true,
    });
  });
});

test.for([
  ['notes.txt', 'Dear all,\nthe game is on Friday, at the usual place.\n', 'not a kind of map'],
  ['empty.txt', '', 'It is empty.'],
  ['Farm.tbin', 'tBIN10\x04\0\0\0Farm', 'save it as .tmx'],
  ['Farm.xnb', 'XNBw\x05\x81', 'open the .tmx'],
  ['map.png', testPng(2, 2), 'It is a picture, not a map.'],
  ['package.json', '{"name": "x"}', 'It is JSON, but not a map'],
  ['sheet.xlsx', zipped({ '[Content_Types].xml': '<a/>' }), 'Save the sheet as CSV.'],
  ['bad.json', '{\n"a": 1,\n"b": oops,\n"c": 2}', 'bad.json, line 3: The JSON is damaged at'],
  [
    'noted.json',
    '// mine\n{\n"a": 1, "b": 2}',
    'noted.json, line 1: The JSON is damaged at "// mine',
  ],
  [
    'inner.json',
    '{\n// mine\n"a": 1, "b": 2}',
    'inner.json, line 2: The JSON is damaged at "// mine',
  ],
  ['deep.json', `{"a":${'['.repeat(64)}${']'.repeat(64)}}`, 'deeper than the limit of 64'],
  ['deep.tmx', `<map>${'<group>'.repeat(64)}${'</group>'.repeat(64)}</map>`, 'limit of 64'],
  ['deeper.tmx', `<map>${'<group>'.repeat(100_000)}`, 'limit of 64'],
  ['many.tmx', `<map>${'<a/>'.repeat(3_000_000)}`, 'limit of 3,000,000 XML tags'],
  ['long.csv', '1,2\n'.repeat(10_000), 'over the limit of 8,192 lines'],
  ['entity.tmx', '<!DOCTYPE map [<!ENTITY a "b">]><map width="&a;"/>', 'The XML is damaged'],
  ['wide.txt', `${'.'.repeat(2049)}\n`, '1 to 2,048 whole cells a side'],
  ['cut.zip', zipped(OBJECTS).subarray(0, 500), 'The zip is damaged, cut short'],
] as const)('%s is refused for a true reason', async ([name, content, reason]) => {
  await expect(open({ [name]: content })).rejects.toThrow(reason);
});

test('a zip is held to the limit, whether or not it owns up to its size', async () => {
  const stating = (size: number) => {
    const zip = Buffer.from(zipSync({ 'map.txt': new Uint8Array(100_000) }, { level: 0 }));
    zip.writeUInt32LE(size, zip.indexOf('PK\x01\x02') + 24);
    return { 'map.zip': zip };
  };
  await expect(open(stating(2 ** 28 + 1))).rejects.toThrow(
    'unpacks to more than the limit of 256 MB',
  );
  await expect(open(stating(10))).rejects.toThrow('The zip is damaged');
});

test('several maps become the levels of one game, and a bad one is listed', async () => {
  const { game, skipped } = await open({
    ...OBJECTS,
    'a.gridwright': nativeText(dungeon({ levels: 2 })),
    'b.gridwright': nativeText(twoRooms()),
    'c.gridwright': '{"format": "gridwright", "version": 99}',
    'd.txt': '##\n..\n',
  });
  expect(levelsOf(game).map(({ name }) => name)).toEqual([
    'Level 1',
    'Level 2',
    'Two rooms',
    'map',
  ]);
  expect(skipped[0]).toMatch(/^c.gridwright: It is in format version 99/);
  expect(skipped[1]).toBe('d.txt was left out; open it by itself.');
});

describe.skipIf(!SAMPLES)('other programs’ files', () => {
  const maps = samplesLike(/^(tiled.*\.tm[xj]|(watabou|donjon|uvtt|foundry)\/.*)$/);
  test.for(SAMPLES ? maps : ['any file'])('%s opens, or is refused by name', async (name) => {
    const path = `${SAMPLES}/${name}`;
    const kind = /isometric|staggered/.exec(
      /orientation"?[=:] ?"\w+/.exec(readFileSync(path, 'utf8'))?.[0] ?? '',
    );
    const reason = kind ? 'isometric' : { foundry: 'Foundry' }[name.split('/')[0]];
    const outcome = await readInput(path).then(
      ({ game, missing }) => (checkGame(game), `Opened with ${missing.length} missing.`),
      (error) => error.message,
    );
    expect(outcome).toContain(reason ?? 'Opened with 0 missing.');
  });
});

test('a file that would make a game that cannot be opened again is refused', async () => {
  const notes = [{ text: 'Far away', ref: '1', pos: { x: 1e20, y: 0 } }];
  await expect(open({ 'a.json': JSON.stringify({ ...WATABOU, notes }) })).rejects.toThrow(Refusal);
});

test('among several maps, Patterns of one name are all kept unless they are the same', async () => {
  const withPattern = (bits) =>
    nativeText(
      edit(twoRooms(), (draft) => {
        draft.library = [{ name: 'Mark', pattern: draft.addPattern(patternFromBits(bits)) }];
      }),
    );
  const [a, b, c] = [['11'], ['11'], ['101']].map(withPattern);
  const { game } = await open({ a, b, c });
  expect(game.library.map(({ name }) => name)).toEqual(['Mark', 'Mark 2']);
});

test('a Pygridz folder from a newer version says so', async () => {
  const files = await write(twoRooms(), 'pygridz');
  const extras = Object.keys(files).find((path) => path.endsWith('extras.json'));
  await expect(open({ ...files, [extras]: '{"version": 999}' })).rejects.toThrow(
    'a newer Gridwright',
  );
});
