import { createCanvas } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { edit } from '../model/draft.ts';
import { picturesAwaiting, replacePixels } from '../model/edits/pictures.ts';
import { levelsOf } from '../model/lookup.ts';
import { allRecords } from '../model/table.ts';
import { cases, open, pixelsOf, textOf, write, type Files } from './fixtures/files.ts';
import { twoRooms } from './fixtures/games.ts';
import { readPicture } from './input/picture-file.ts';

const asTmx = async (files: Files) => {
  const written = await write((await open(files)).game, 'tmx');
  return { names: Object.keys(written), xml: textOf(Object.values(written)[0]) };
};
const asPixels = async (files: Files) => {
  const options = { cell: 8, grid: false, transparent: true };
  return pixelsOf(Object.values(await write((await open(files)).game, 'png', options))[0]);
};
const matches = (text: string, pattern: RegExp) =>
  Array.from(text.matchAll(pattern), (match) => match.slice(1).join(' '));

describe('Tiled maps', () => {
  test('an empty layer of objects is written as one', async () => {
    const { xml } = await asTmx(cases('empty-object-layer.tmx', 'sheet.png'));
    expect(matches(xml, /<(layer|objectgroup) [^>]*name="(\w+)"/g)).toEqual([
      'layer Back',
      'objectgroup Back',
      'objectgroup Spawns',
    ]);
  });

  test('an image layer that is only moved down states both offsets', async () => {
    const { xml } = await asTmx(cases('image-layer-moved-down.tmx', 'badge.png'));
    expect(xml).toContain('offsetx="0" offsety="16"');
  });

  test('an old image layer is placed by x and y', async () => {
    const { at } = await asPixels(cases('image-layer-old-xy.tmx', 'badge.png'));
    expect([at(4, 4)[3], at(20, 12)[3]]).toEqual([0, 255]);
  });

  test('absent sheets keep the paths that the map had for them', async () => {
    const { xml, names } = await asTmx(cases('absent-sheet-path.tmx'));
    expect(matches(xml, /source="(.*?)"/g)).toEqual(['Caves/rock.png', 'field_sheet']);
    expect(names).toHaveLength(1);
  });

  test('a sheet that is named without its extension is found', async () => {
    const files = cases('sheet-without-extension.tmx', 'sheet.png');
    expect((await open(files)).missing).toEqual([]);
    expect((await asPixels(files)).data).toEqual((await pixelsOf(files['sheet.png'])).data);
  });

  test('an absent picture of no stated size is listed, and is still in the export', async () => {
    const files = cases('absent-picture-no-size.tmx');
    expect((await open(files)).missing).toEqual(['gone.png']);
    expect((await asTmx(files)).xml).toMatch(/<imagelayer[^>]*>\s*<image source="gone.png"/);
  });

  test('that picture is drawn in its place once it is supplied', async () => {
    const { game } = await open(cases('image-layer-old-xy.tmx'));
    const badge = readPicture({ path: 'badge.png', bytes: cases('badge.png')['badge.png'] }, '');
    const [absent] = picturesAwaiting(game.pictures, 'BADGE.png');
    const filled = edit(game, (draft) => replacePixels(draft, absent.fileName, badge));
    const whole = await open(cases('image-layer-old-xy.tmx', 'badge.png'));
    const options = { cell: 8, transparent: true };
    expect(await write(filled, 'png', options)).toEqual(await write(whole.game, 'png', options));
  });

  test('an absent tileset is needed only if a tile uses it', async () => {
    const files = cases('unused-absent-tileset.tmx', 'sheet.png');
    const { game, skipped, missing } = await open(files);
    expect([allRecords(game.tilexes).length, missing]).toEqual([2, []]);
    expect(skipped).toEqual(['The tileset automap-tiles.tsx was not found, and no tile uses it.']);
    const used = textOf(files['unused-absent-tileset.tmx']).replace('1,2<', '1,3<');
    await expect(open({ ...files, 'unused-absent-tileset.tmx': used })).rejects.toThrow(
      'It needs automap-tiles.tsx',
    );
  });

  test('a sheet’s stated gamma is applied, as browsers apply it', async () => {
    const { at } = await asPixels(cases('gamma-sheet.tmx', 'gamma.png'));
    expect(at(4, 4)).toEqual([16, 161, 103, 255]);
  });

  test('a sheet that was cut short is named', async () => {
    const files = cases('empty-object-layer.tmx', 'sheet.png');
    await expect(open({ ...files, 'sheet.png': files['sheet.png'].slice(0, -20) })).rejects.toThrow(
      'sheet.png: The picture was cut short.',
    );
  });
});

test.for(['png', 'jpeg', 'webp'] as const)('a %s is read whole, and never in part', (type) => {
  const canvas = createCanvas(40, 30);
  canvas.getContext('2d').fillText('A map', 2, 20);
  const whole = canvas.encodeSync(type as 'png');
  const read = (bytes: Uint8Array) => readPicture({ path: 'a', bytes }, 'a');
  expect(read(Buffer.concat([whole, Buffer.alloc(9)]))).toMatchObject({ width: 40, height: 30 });
  expect(() => read(whole.subarray(0, -15))).toThrow('cut short');
  expect(() => read(whole.subarray(0, 12))).toThrow('or it is damaged');
});

describe('spreadsheets', () => {
  test('-1 is an empty cell among tile numbers, and 0 is then a tile', async () => {
    const { game } = await open(cases('tiled-layer-minus-one.csv'));
    expect(levelsOf(game)).toMatchObject([{ height: 3, width: 4 }]);
    expect(allRecords(game.tilexes)).toMatchObject([
      { name: '7', row: 1, col: 1, width: 1 },
      { name: '8', row: 1, col: 2, width: 1 },
    ]);
    const low = await open({ 'a.csv': '-1,0\n1,-1\n' });
    expect(allRecords(low.game.tilexes)).toMatchObject([{ name: '0' }, { name: '1' }]);
  });

  test('one word above full rows is a title, and is listed', async () => {
    const { game, skipped } = await open(cases('one-word-title.csv'));
    expect(levelsOf(game)).toMatchObject([{ height: 3, width: 3 }]);
    expect(skipped).toEqual(['Line 1, "Village", was taken for a title.']);
  });

  test.for([
    ['list.txt', 'milk, 2\neggs, 12\nbread, 2\n'],
    ['list.txt', 'milk, eggs, bread\napples, green tea, soap\n'],
    ['list.csv', 'Item,Amount,Shop\nMilk,2,Dairy\nCheese,1,Dairy\nIron bar,5,Smith\n'],
    ['list.csv', 'milk\neggs\nbread\n'],
  ])('a shopping list is no map: %#', async ([name, text]) => {
    await expect(open({ [name]: text })).rejects.toThrow('It looks like a list and not a map');
  });

  test('a first cell that begins with BM is no bitmap', async () => {
    const { formats } = await open({ 'a.csv': 'BM,grass,grass,grass\ngrass,BM,grass,grass\n' });
    expect(formats).toEqual(['csv']);
  });
});

test.for([
  ['csv', '10000-char-paint-256.gridwright', 'map.csv: It would be more than the limit of 256 MB.'],
  ['tmx', '33-areas-2048.gridwright', 'The map: It would be more than the limit of 256 MB.'],
])(
  'a small game that would be a huge %s is refused before it is written',
  async ([format, name, message]) => {
    await expect(write((await open(cases(name))).game, format)).rejects.toThrow(message);
  },
);

test('Pygridz files that were picked one by one ask for their extras', async () => {
  const inFolder = await write(twoRooms(), 'pygridz');
  const picked = (pattern: RegExp, keepsFolder = false) =>
    Object.fromEntries(
      Object.entries(inFolder)
        .filter(([path]) => pattern.test(path))
        .map(([path, bytes]) => [keepsFolder ? path : path.split('/').at(-1), bytes]),
    );
  await expect(open(picked(/levels/))).rejects.toThrow('patterns.txt, and extras.json');
  expect((await open(picked(/txt$/))).missing).toEqual(['extras.json']);
  expect((await open(picked(/./))).missing).toEqual([]);
  expect((await open(picked(/txt$/, true))).missing).toEqual([]);
});
