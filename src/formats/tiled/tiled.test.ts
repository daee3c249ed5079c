import * as fc from 'fast-check';
import { zlibSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { updateRoom } from '../../model/edits/rooms.ts';
import { edit } from '../../model/draft.ts';
import { createGame } from '../../model/edits/levels.ts';
import { addTilexes } from '../../model/edits/tilexes.ts';
import { getLevel, getRoom, levelTilexes, roomsOf, tilexesOf } from '../../model/lookup.ts';
import { withoutSource } from '../../model/map-source.ts';
import { toBase64 } from '../../model/pictures.ts';
import { exportOf, open, textOf, write } from '../fixtures/files.ts';
import { anyGame, AWKWARD, testPng, twoRooms } from '../fixtures/games.ts';
import {
  ENCODINGS,
  GIDS,
  layer,
  OBJECTS,
  sheet,
  TILE_MAPS,
  tiledMap,
} from '../fixtures/tiled-maps.ts';
import { readPicture } from '../input/picture-file.ts';
import { thinRectangle } from './collision.ts';

/** Without the source, which differs with every way of writing the same map. */
async function gameOf(files) {
  const { game } = await open(files);
  return edit(game, (draft) => draft.levels.put(withoutSource(getLevel(game, 0))));
}
const asJson = async (game) => JSON.parse(textOf((await write(game, 'tmj'))['map.tmj']));
const HEXES = {
  orientation: 'hexagonal',
  hexsidelength: 4,
  staggeraxis: 'x',
  staggerindex: 'even',
};

test.for(Object.entries(ENCODINGS))(
  'a layer in %s keeps every tile id and flip',
  async ([, data]) => {
    const map = await asJson(await gameOf(tiledMap(sheet() + layer(undefined, data))));
    expect(map.layers).toMatchObject([{ name: 'Ground', data: GIDS, visible: true, opacity: 1 }]);
    expect(map.tilesets).toMatchObject([
      { firstgid: 1, name: 'Land', image: 'sheet.png', columns: 6 },
    ]);
  },
);

describe.for(['tmx', 'tmj'])('through %s', (format) => {
  const maps = { ...TILE_MAPS, objects: OBJECTS, hexes: tiledMap(undefined, HEXES) };
  test.for(Object.entries(maps))('a map with %s comes back whole', async ([, files]) => {
    const game = await gameOf(files);
    const again = await gameOf(await write(game, format));
    expect(again).toEqual(game);
  });

  test('any tiles on squares or hexes keep their ids', async () => {
    const anyGid = fc.tuple(fc.nat(24), fc.nat(3)).map(([id, flags]) => id && id + flags * 2 ** 30);
    const holds = async (gids: number[], attributes: object) => {
      const data = `<data encoding="csv">${gids.join()}</data>`;
      const game = await gameOf(tiledMap(sheet() + layer(undefined, data), attributes));
      expect((await asJson(await gameOf(await write(game, format)))).layers[0].data).toEqual(gids);
    };
    const anyGids = fc.array(anyGid, { minLength: 12, maxLength: 12 });
    await fc.assert(fc.asyncProperty(anyGids, fc.constantFrom({}, HEXES), holds), {
      seed: 5,
      numRuns: 20,
    });
  });

  test('any game gives a map that opens, beside files with plain names', async () => {
    const holds = async (game) => {
      const files = await write(game, format);
      const { game: again, missing } = await open(files);
      expect(missing).toEqual([]);
      expect(getLevel(again, 0).grid.kind).toBe(getLevel(game, game.levelOrder[0]).grid.kind);
      for (const path of Object.keys(files)) expect(path).toMatch(/^[^./\\][^/\\]*\.(tm.|png)$/);
    };
    await fc.assert(fc.asyncProperty(anyGame, holds), { seed: 6, numRuns: 20 });
  });
});

test('objects come in with their properties, and go out where they were', async () => {
  const { game, skipped } = await open(OBJECTS);
  expect(getLevel(game, 0).properties).toEqual([
    { name: 'music', type: 'file', value: 'cave.ogg' },
    { name: 'fog', type: 'color', value: '#ff000080' },
    { name: 'poem', type: 'string', value: 'one\ntwo' },
    {
      name: 'boss',
      type: 'class',
      typeName: 'Monster',
      value: [{ name: 'health', type: 'int', value: 12 }],
    },
  ]);
  const kinds = tilexesOf(game, getRoom(game, 1)).map(({ item }) => item?.shape ?? item?.type);
  expect(kinds).toEqual(['point', 'rectangle', 'ellipse', 'polygon', 'sprite', 'label']);
  expect(skipped).toEqual(['Parallax is left out: "Sky".']);

  const { layers, tilesets } = await asJson(game);
  expect(tilesets[0].tiles).toMatchObject([{ id: 2, type: 'lava', properties: [{ value: true }] }]);
  expect(layers[1].objects).toMatchObject([
    { id: 7, name: 'Start', type: 'spawn', x: 12, y: 4, point: true },
    {
      id: 3,
      x: 8.5,
      y: 8,
      width: 16,
      height: 4,
      rotation: 30,
      properties: [{ type: 'object', value: 7 }],
    },
    { id: 4, x: 2, y: 10, ellipse: true, visible: false },
    {
      id: 5,
      x: 20,
      y: 12,
      rotation: 90,
      polygon: [
        { x: 0, y: 0 },
        { x: 8, y: 4 },
        { x: -2, y: 6 },
      ],
    },
    { id: 9, gid: 2147483651, x: 4, y: 20, width: 16, height: 12, rotation: 45 },
    { id: 11, x: 1, y: 21, text: { text: 'Hello & welcome', pixelsize: 8, color: '#ff0000' } },
  ]);
  expect(layers[2]).toMatchObject({ type: 'imagelayer', name: 'Sky', offsetx: 5, offsety: -2 });
});

test('a template’s tile counts from its own tileset, and the object’s own values win', async () => {
  const game = await gameOf({
    ...tiledMap(
      `${sheet()}<objectgroup><object template="props/pot.tx" name="Mine" x="8" y="8"/></objectgroup>`,
    ),
    'props/pot.tx':
      '<template><tileset firstgid="1" source="props.tsj"/><object name="Pot" type="loot" gid="2"/></template>',
    'props/props.tsj':
      '{"name": "Props", "tilewidth": 4, "tileheight": 4, "image": "../art/props.png"}',
    'art/props.png': testPng(8, 4),
  });
  expect(levelTilexes(game, getLevel(game, 0))).toMatchObject([
    { name: 'Mine', picture: 'props.png', tile: { row: 0, col: 1 }, item: { className: 'loot' } },
  ]);
});

test('a dungeon goes out as a floor layer, with rooms, walls and doors as objects', async () => {
  const game = await gameOf(await write(twoRooms(undefined, [AWKWARD, 'Vault']), 'tmx'));
  const layers = roomsOf(game, getLevel(game, 0));
  expect(layers.map(({ name }) => name)).toEqual([
    'Rock',
    'Floor',
    'Paint',
    'Rooms',
    'Walls',
    'Doors',
    'Collision',
  ]);
  expect(tilexesOf(game, layers[1])).toMatchObject([{ row: 1, col: 1, height: 4, width: 8 }]);
  expect(tilexesOf(game, layers[3]).map(({ name }) => name)).toEqual([AWKWARD, 'Vault']);
});

test('ground that was painted outside the rooms is no rock', async () => {
  const yard = edit(twoRooms(), (draft) =>
    addTilexes(draft, 0, [{ row: 0, col: 1, color: '#00ff00' }]),
  );
  const [rock] = JSON.parse(textOf((await write(yard, 'tmj'))['map.tmj'])).layers;
  const isRock = rock.data.map(Boolean);
  expect([isRock[0], isRock[1], isRock[11]]).toEqual([true, false, false]);
});

test('a slanted wall’s rectangle is turned about its corner, and lies along the wall', () => {
  const ends = [
    { x: 10, y: 10 },
    { x: 40, y: 50 },
  ] as const;
  expect(thinRectangle(ends, 80)).toEqual({
    x: 14,
    y: 7,
    width: 50,
    height: 10,
    rotation: 53.1301,
  });
});

test('a picture on the web is asked for by name, and the map opens without it', async () => {
  const { 'map.tmx': map } = tiledMap(
    (sheet() + layer()).replace('art/', 'https://example.invalid/'),
  );
  expect((await open({ map })).missing).toEqual(['sheet.png']);
});

const swelling = `<data encoding="base64" compression="zlib">${toBase64(zlibSync(new Uint8Array(1e6)))}</data>`;
const huge = '<layer width="2048" height="2048"><data encoding="base64"/></layer>';
test.for([
  [undefined, { orientation: 'isometric' }, 'The map is isometric,'],
  [undefined, { orientation: 'staggered' }, 'The map is staggered isometric,'],
  [undefined, { width: 2049 }, '1 to 2,048 whole cells a side'],
  [undefined, { width: 'wide' }, 'map.tmx, line 2: The value of width is not valid: "wide".'],
  [
    '<tileset firstgid="1" source="a.tsx"/><tileset firstgid="9" source="../b.tsj"/>' +
      layer(undefined, '<data encoding="csv">1,9,0,0,0,0,0,0,0,0,0,0</data>'),
    {},
    'It needs a.tsx and b.tsj',
  ],
  [
    layer(undefined, '<data encoding="csv">1,2</data>'),
    {},
    'line 4: The layer "Ground" has 2 cells where 12',
  ],
  [layer(undefined, ENCODINGS.csv.replace('6', '-6')), {}, 'has "-6" in place of a tile\'s number'],
  [layer(undefined, ENCODINGS.zlib.replace('zlib', 'lzma')), {}, 'the unknown compression "lzma"'],
  [layer(undefined, swelling), {}, 'zlib data that is damaged, or is not 12 cells'],
  [huge.repeat(17), {}, 'unpacks to more than the limit of 256 MB'],
  ['<layer>\n</group>', {}, 'map.tmx, line 4: The XML is damaged'],
] as const)('refusal %#: $2', async ([content, attributes, message]) => {
  await expect(open(tiledMap(content, attributes))).rejects.toThrow(message);
});

test('a picture over the limit is refused from its header', async () => {
  await expect(open({ ...tiledMap(), 'art/sheet.png': testPng(8193, 1) })).rejects.toThrow(
    'sheet.png: It is 8,193 by 1 pixels, and the limit is 8,192 a side.',
  );
});

test('tiles of a second size are said to become objects, and do', async () => {
  const game = edit(createGame('Mixed'), (draft) => {
    const sizes = { 'large.png': 8, 'small.png': 4 };
    draft.pictures = Object.entries(sizes).map(([path, side]) =>
      readPicture({ path, bytes: testPng(side, side) }, path),
    );
    addTilexes(draft, 0, [
      { picture: 'large.png', width: 3 },
      { picture: 'small.png', row: 1 },
    ]);
  });
  expect((await exportOf(game, 'tmj')).lost).toEqual([
    'Tiles of several sizes in one grid: those of small.png become objects.',
  ]);
  expect((await asJson(game)).layers[1].objects).toHaveLength(1);
});

test('tiles cut from one picture share it, and keep their classes and properties', async () => {
  const part = (id, x, more = '', inner = '') =>
    `<tile id="${id}" x="${x}" y="8" width="8" height="8" ${more}>${inner}` +
    '<image source="art/sheet.png" width="48" height="32"/></tile>';
  const damage = '<properties><property name="damage" value="5"/></properties>';
  const { game, skipped } = await open(
    tiledMap(
      '<tileset firstgid="1" name="Atlas" tilewidth="8" tileheight="8" columns="0">' +
        `${part(0, 0)}${part(1, 16, 'type="spike"', damage)}</tileset>` +
        layer(undefined, '<data encoding="csv">1,2,0,0,0,0,0,0,0,0,0,0</data>'),
    ),
  );
  expect(game.pictures).toHaveLength(1);
  expect(skipped).toEqual([expect.stringContaining('became a sheet, with new ids')]);
  const map = JSON.parse(textOf((await write(game, 'tmj'))['map.tmj']));
  expect(map.layers[0].data.slice(0, 2)).toEqual([7, 9]);
  expect(map.tilesets[0].tiles).toMatchObject([
    { id: 8, type: 'spike', properties: [{ name: 'damage', value: '5' }] },
  ]);
});

test('an export says that hidden rooms are left out', async () => {
  const game = edit(twoRooms(), (draft) => updateRoom(draft, 2, { hidden: true }));
  expect((await exportOf(game, 'tmx')).lost.join()).toContain('Hidden rooms');
  expect((await exportOf(twoRooms(), 'tmx')).lost.join()).not.toContain('Hidden rooms');
});
