import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readInput } from '../../cli/input.ts';
import { edit } from '../../model/draft.ts';
import { updateTilex } from '../../model/edits/tilexes.ts';
import { folderWith, isInstalled, open, SAMPLES, write } from '../fixtures/files.ts';
import { testPng } from '../fixtures/games.ts';
import { layer, sheet, TILE_MAPS, tiledMap } from '../fixtures/tiled-maps.ts';

const RICH = `<transformations hflip="1" vflip="0" rotate="1" preferuntransformed="1"/>
<tile id="1" type="lava" probability="0.25">
 <objectgroup draworder="index">
  <object id="1" name="Rim" type="solid" x="0.5" y="1" width="6" height="4" rotation="15"/>
  <object id="2" x="1" y="1" width="3" height="3"><ellipse/></object>
  <object id="4" x="2" y="2"><polygon points="0,0 4,0 0,5"/></object>
 </objectgroup>
 <animation><frame tileid="1" duration="90"/><frame tileid="7" duration="40"/></animation>
</tile>
<wangsets><wangset name="Shore &amp; sea" type="corner" tile="5">
 <wangcolor name="Sand" color="#ff0000" tile="0" probability="1"/>
 <wangcolor name="Sea" color="#00ff00" tile="-1" probability="0.5">
  <properties><property name="loneTile" type="int" value="3"/></properties></wangcolor>
 <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/><wangtile tileid="5" wangid="0,1,0,2,0,2,0,1"/>
</wangset></wangsets>`;

const mapWith = (inner) => tiledMap(sheet(undefined, inner) + layer());
const tilesetOf = async (files) => (await open(files)).game.pictures[0].tileset;

/** The first tileset of a map, as Tiled itself reads it. */
function asTiledReads(map) {
  const out = join(folderWith(), 'out.json');
  const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen' };
  execFileSync('tiled', ['--embed-tilesets', '--export-map', 'json', map, out], {
    env,
    stdio: 'ignore',
  });
  const { tiles, wangsets, transformations } = JSON.parse(readFileSync(out, 'utf8')).tilesets[0];
  return { tiles, wangsets, transformations };
}

async function exported(game, format) {
  const files = await write(game, format);
  return join(folderWith(files), Object.keys(files)[0]);
}

test('terrains, probabilities, shapes and frames are read, and nothing is left out', async () => {
  const { game, skipped } = await open(mapWith(RICH));
  expect(skipped).toEqual([]);
  expect(game.pictures[0].tileset).toMatchObject({
    transformations: { flipX: true, flipY: false, turn: true, preferPlain: true },
    tiles: [{ probability: 0.25, shapes: [{ turn: 15 }, { kind: 'ellipse' }, { id: 4 }] }],
    terrainSets: [{ kind: 'corner', terrains: [{ icon: 0 }, { icon: null, loneTile: 3 }] }],
  });
});

describe.each(['tmx', 'tmj'])('in a %s export', (format) => {
  test('they come back the same', async () => {
    const { game } = await open(mapWith(RICH));
    expect(await tilesetOf(await write(game, format))).toEqual(game.pictures[0].tileset);
  });

  test.skipIf(!isInstalled('tiled'))('Tiled reads them as it reads the source', async () => {
    const source = join(folderWith(mapWith(RICH)), 'map.tmx');
    const samples = SAMPLES ? [join(SAMPLES, 'tiled/tiled-examples/desert.tmx')] : [];
    for (const map of [source, ...samples]) {
      const expected = asTiledReads(map);
      expect(expected.wangsets).toHaveLength(1);
      expect(asTiledReads(await exported((await readInput(map)).game, format))).toEqual(expected);
    }
  });

  test('a property typed on a painted tile goes to that tile', async () => {
    const { game } = await open(tiledMap());
    const { id } = game.tilexes.records.find(({ tile }) => tile.col === 5);
    const properties = [{ name: 'hot', type: 'bool', value: true }];
    const typed = edit(game, (draft) => updateTilex(draft, id, { properties }));
    expect((await tilesetOf(await write(typed, format))).tiles).toMatchObject([
      { id: 5, properties },
    ]);
  });
});

test.each([
  [
    'terrain types',
    '<terraintypes><terrain name="A" tile="2"/><terrain name="B" tile="-1"/></terraintypes>' +
      '<tile id="2" terrain="0,1,,1"/>',
    'corner',
    [0, 2, 0, 2, 0, 0, 0, 1],
  ],
  [
    'hexadecimal labels',
    '<wangsets><wangset name="S"><wangcornercolor name="A"/><wangcornercolor name="B"/>' +
      '<wangtile tileid="2" wangid="0x10000020"/></wangset></wangsets>',
    'corner',
    [0, 2, 0, 0, 0, 0, 0, 1],
  ],
  [
    'colours for corners and for sides',
    '<wangsets><wangset name="S"><wangedgecolor name="A"/><wangcornercolor name="B"/>' +
      '<wangtile tileid="2" wangid="0x11"/></wangset></wangsets>',
    'mixed',
    [1, 2, 0, 0, 0, 0, 0, 0],
  ],
])('the old %s are read', async (_, inner, kind, labels) => {
  expect((await tilesetOf(mapWith(inner))).terrainSets).toMatchObject([
    { kind, terrains: [{ name: 'A' }, { name: 'B' }], tiles: [{ id: 2, labels }] },
  ]);
});

test.each([
  ['0,3,0,0,0,0,0,0', 'Tile 0 is labelled with a terrain that the set'],
  ['0,1,0', 'wangid is not valid'],
])('the labels %s are refused', async (wangid, cause) => {
  await expect(open(mapWith(RICH.replace('0,1,0,1,0,1,0,1', wangid)))).rejects.toThrow(cause);
});

test('the terrain set of a collection of pictures goes out whole', async () => {
  const files = TILE_MAPS['a collection with gaps'];
  const sets = RICH.slice(RICH.indexOf('<wangsets>'));
  const map = files['map.tmx'].replace('</tileset>', `${sets}</tileset>`);
  const { game } = await open({ ...files, 'map.tmx': map });
  const again = (await open(await write(game, 'tmx'))).game;
  const labelled = again.pictures.map(({ tileset }) => tileset.terrainSets[0].tiles);
  expect(labelled).toMatchObject([[{ id: 0 }], [], [{ id: 5 }]]);
});

test.each([
  ['land.tsx', sheet(undefined, RICH)],
  [
    'land.tsj',
    JSON.stringify({ name: 'Land', tilewidth: 8, tileheight: 8, image: 'art/sheet.png' }),
  ],
])('%s opens by itself, as an empty map of its tiles', async (name, content) => {
  const { game } = await open({ [name]: content, 'art/sheet.png': testPng(48, 32) });
  expect(game.name).toBe('Land');
  expect(game.pictures).toMatchObject([{ sheet: { tileWidth: 8 }, width: 48 }]);
  expect(game.levels.records).toMatchObject([{ grid: { cellWidth: 8 }, rooms: [0] }]);
});

test('a tileset beside a map that does not use it is passed over quietly', async () => {
  const { game, skipped } = await open({ ...tiledMap(), 'spare.tsx': sheet() });
  expect([game.levelOrder.length, skipped]).toEqual([1, []]);
});
