import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { backgroundOf } from '../../../draw/looks/looks.ts';
import { BUILT_IN, skinned, skinWith } from '../../../draw/skin/fixtures/skinned.ts';
import { createDungeon } from '../../../dungeon/generate.ts';
import { FLAT_HEX, HEX } from '../../../grid/grid.ts';
import { boxRegion } from '../../../grid/region.ts';
import { colorChannels } from '../../../model/color.ts';
import { edit } from '../../../model/draft.ts';
import { addTilex } from '../../../model/edits/tilexes.ts';
import { levelBox, levelTilexes } from '../../../model/lookup.ts';
import { runThrough } from '../../../model/run-line.ts';
import { FloorPlan } from '../../../plan/floor-plan.ts';
import {
  difference,
  exportOf,
  folderWith,
  isInstalled,
  open,
  pixelsOf,
  textOf,
  write,
} from '../../fixtures/files.ts';
import { twoRooms } from '../../fixtures/games.ts';

/** Without its rooms' numbers, which are lettered and are no tiles. */
function dungeon(preset: string, options = {}) {
  return edit(createDungeon({ generator: 2, preset, seed: 1, ...options }), (draft) => {
    for (const room of draft.rooms.records) if (room) draft.rooms.put({ ...room, name: '' });
  });
}

/** A hex dungeon with a lake and a river, on hexes of just the proportions of its tiles. */
function onHexes(grid) {
  return edit(dungeon('crypt', { grid: 'hex', rows: 20, cols: 24 }), (draft) => {
    const level = { ...draft.levels.records[0], grid };
    draft.levels.put(level);
    addTilex(draft, 0, {
      material: 'sea',
      region: boxRegion({ row: 0, col: 0, height: 3, width: 4 }),
    });
    addTilex(
      draft,
      0,
      runThrough(level, 'river', [
        { x: 2, y: 1 },
        { x: 9, y: 4 },
        { x: 9, y: 9 },
      ]),
    );
  });
}

/** Tiled drops the pixels of a shrunken tile and Gridwright averages them, so `scale` undoes that. */
async function largestDifference(game, format: string, scale = 1, cell = 16) {
  const folder = folderWith(await write(game, format));
  const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen' };
  const files = [join(folder, `map.${format}`), join(folder, 'tiled.png')];
  execFileSync('tmxrasterizer', ['--no-smoothing', '--scale', String(scale), ...files], {
    env,
    stdio: 'ignore',
  });
  const theirs = await pixelsOf(readFileSync(files[1]));
  // It leaves clear what no tile covers, as at the jagged border of hexes.
  const background = colorChannels(backgroundOf(game.levels.records[0]));
  for (let at = 0; at < theirs.data.length; at += 4)
    if (theirs.data[at + 3] === 0) theirs.data.set(background, at);
  const ours = await pixelsOf(
    (await write(game, 'png', { cell: cell * scale, grid: false }))['map.png'],
  );
  // Tiled's picture grows to hold a shifted layer.
  const shift = (theirs.width - ours.width) % (cell * scale);
  return difference(ours, theirs, { x: shift, y: shift }).most;
}

describe.skipIf(!isInstalled('tmxrasterizer'))(
  'Tiled draws a skinned map as Gridwright does',
  () => {
    test.for([
      ['keep', 'tmx'],
      ['cavern', 'tmj'],
    ])('a %s, as %s', async ([preset, format]) => {
      expect(await largestDifference(skinned(dungeon(preset)), format)).toBeLessThanOrEqual(2);
    });

    test.for([
      ['pointy hexes', { ...HEX, cellWidth: 24, cellHeight: 28, sideLength: 14 }],
      [
        'flat hexes',
        { ...FLAT_HEX, parity: 'even', cellWidth: 28, cellHeight: 24, sideLength: 14 },
      ],
    ])('on %s', async ([, grid]) => {
      expect(await largestDifference(skinned(onHexes(grid)), 'tmx', 2, 24)).toBeLessThanOrEqual(2);
    });

    test('with dual-grid walls, a turned door, pressed thin walls, and grass up to the border', async () => {
      const parts = {
        floor: 'floor',
        wall: 'material:lava',
        door: 'door',
        'material:grass': 'material:grass',
      };
      const game = edit(skinned(twoRooms(), skinWith(parts)), (draft) => {
        for (const room of draft.rooms.records) draft.rooms.put({ ...room, name: '' });
        addTilex(draft, 0, {
          material: 'grass',
          region: boxRegion({ row: 5, col: 6, height: 1, width: 4 }),
        });
      });
      expect(await largestDifference(game, 'tmx', 4)).toBeLessThanOrEqual(2);
    });
  },
);

test('a dungeon goes out as tile layers that collide, with typed doors, keys and a spawn point', async () => {
  const game = skinned(dungeon('keep'));
  const plan = new FloorPlan(game, 0);
  const files = await write(game, 'tmj');
  const map = JSON.parse(textOf(files['map.tmj']));
  const layer = (name) => map.layers.find((each) => each.name === name);
  const valueOf = ({ properties = [] }, name) => properties.find((it) => it.name === name)?.value;
  expect([map.tilewidth, map.width, map.tilesets.length]).toEqual([16, plan.level.width, 1]);
  expect(Object.keys(files)).toEqual(['map.tmj', 'undercroft.png']);

  const solid = map.tilesets[0].tiles
    .filter((tile) => valueOf(tile, 'collides'))
    .map(({ id }) => id + 1);
  const collides = (name) => layer(name).data.map((gid) => solid.includes(gid));
  expect(collides('Rock')).toEqual(Array.from(plan.owners, (owner) => owner < 0));
  expect(collides('Walls')).toEqual(layer('Walls').data.map(Boolean));
  expect(collides('Floor')).not.toContain(true);

  const doors = layer('Doors').objects.filter(({ gid }) => gid);
  const marks = plan.level.marks.filter(({ kind }) => kind === 'door');
  expect(doors.map(({ type }) => type)).toEqual(
    marks
      .toSorted((a, b) => a.row - b.row || a.col - b.col || a.side - b.side)
      .map(({ door }) => door.kind),
  );
  const keys = layer('Objects').objects.filter(({ type }) => type === 'key');
  expect(keys.length).toBeGreaterThan(0);
  for (const key of keys)
    expect(doors.some((door) => valueOf(door, 'link') === valueOf(key, 'link'))).toBe(true);

  const entrance = levelTilexes(game, plan.level).find(({ item }) => item?.entrance);
  const [x, y] = [entrance.col * 16 + 8, entrance.row * 16 + 8];
  expect(layer('Spawns').objects).toMatchObject([{ type: 'spawn', point: true, x, y }]);
  expect(levelBox((await open(files)).game.levels.records[0])).toEqual(levelBox(plan.level));
});

test('regular hexes go out at the size of their tiles, which collide as hexagons', async () => {
  const files = await write(skinned(onHexes(HEX)), 'tmj');
  const map = JSON.parse(textOf(files['map.tmj']));
  const layer = (name) => map.layers.find((each) => each.name === name);
  expect(map).toMatchObject({
    orientation: 'hexagonal',
    tilewidth: 24,
    tileheight: 28,
    hexsidelength: 14,
  });
  expect(Object.keys(files).toSorted()).toEqual(['map.tmj', 'pointy-hexes.png', 'undercroft.png']);
  const tileLayers = map.layers.filter(({ data }) => data).map(({ name }) => name);
  expect(tileLayers).toEqual(expect.arrayContaining(['Rock', 'Floor', 'Sea', 'Walls', 'Rivers']));
  const { firstgid, tiles } = map.tilesets.find(({ name }) => name === 'Pointy hexes');
  const wall = tiles.find(({ id }) => id + firstgid === layer('Walls').data.find(Boolean));
  expect(wall.properties).toMatchObject([{ name: 'collides', value: true }]);
  expect(wall.objectgroup.objects[0].polygon).toContainEqual({ x: 24, y: 7 });
  for (const door of layer('Doors').objects) expect(door).toMatchObject({ width: 24, height: 28 });
  const turns = layer('Collision').objects.map(({ rotation }) => Math.round(rotation));
  expect(new Set(turns)).toEqual(new Set([0, 30, -30]));
});

test('square tiles on hexes go out as rows of bricks, with their objects on them', async () => {
  const game = skinned(onHexes(HEX), BUILT_IN.slice(0, 1));
  const map = JSON.parse(textOf((await write(game, 'tmj'))['map.tmj']));
  expect(map).toMatchObject({
    orientation: 'hexagonal',
    tilewidth: 16,
    tileheight: 16,
    hexsidelength: 16,
  });
  const { row, col } = levelTilexes(game, game.levels.records[0]).find(
    ({ item }) => item?.entrance,
  );
  const [x, y] = [16 * col + 8 * (row % 2), 16 * row];
  const objects = map.layers.flatMap((layer) => layer.objects ?? []);
  const placeOf = (name) =>
    objects.filter(({ type }) => type === name).map((it) => [it.x, it.y].map(Math.round));
  expect(placeOf('spawn')).toEqual([[x + 8, y + 8]]);
  expect(
    placeOf('stairs').map((it) => [Math.abs(it[0] - x - 8), Math.abs(it[1] - y - 8)]),
  ).toContainEqual([8, 8]);
});

test('an export lists what the skin has no tiles for, and nothing that it keeps', async () => {
  const game = edit(skinned(twoRooms(), BUILT_IN.slice(0, 1)), (draft) => {
    addTilex(draft, 0, { row: 1, col: 1, material: 'swamp' });
    addTilex(draft, 0, {
      row: 1,
      col: 2,
      item: { type: 'symbol', symbol: 'volcano', secret: false },
    });
  });
  expect((await exportOf(game, 'tmx')).lost).toEqual([
    'What the skin has no tiles for becomes a flat colour: swamp.',
    'What the skin has no tiles for becomes an object with no picture: volcano.',
  ]);
});

test('a label goes out in a box that holds its text, about the same middle', async () => {
  const item = { type: 'label', text: 'The Grey Sound', size: 0.5, align: 'center' };
  const game = edit(skinned(twoRooms()), (draft) => addTilex(draft, 0, { row: 2, col: 3, item }));
  const { layers } = JSON.parse(textOf((await write(game, 'tmj'))['map.tmj']));
  const { x, width } = layers.flatMap(({ objects }) => objects ?? []).find(({ text }) => text);
  expect(width).toBeGreaterThan(60);
  expect(x + width / 2).toBeCloseTo(3.5 * 16, 1);
});
