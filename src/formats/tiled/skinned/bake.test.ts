import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { skinned, skinWith } from '../../../draw/skin/fixtures/skinned.ts';
import { createDungeon } from '../../../dungeon/generate.ts';
import { boxRegion } from '../../../grid/region.ts';
import { edit } from '../../../model/draft.ts';
import { addTilex } from '../../../model/edits/tilexes.ts';
import { levelBox, levelTilexes } from '../../../model/lookup.ts';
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
function dungeon(preset: string) {
  return edit(createDungeon({ generator: 2, preset, seed: 1 }), (draft) => {
    for (const room of draft.rooms.records) if (room) draft.rooms.put({ ...room, name: '' });
  });
}

/** Tiled drops the pixels of a shrunken tile and Gridwright averages them, so `scale` undoes that. */
async function largestDifference(game, format: string, scale = 1) {
  const folder = folderWith(await write(game, format));
  const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen' };
  const files = [join(folder, `map.${format}`), join(folder, 'tiled.png')];
  execFileSync('tmxrasterizer', ['--no-smoothing', '--scale', String(scale), ...files], {
    env,
    stdio: 'ignore',
  });
  const theirs = await pixelsOf(readFileSync(files[1]));
  const ours = await pixelsOf(
    (await write(game, 'png', { cell: 16 * scale, grid: false }))['map.png'],
  );
  // Tiled's picture grows to hold a shifted layer.
  const shift = (theirs.width - ours.width) % (16 * scale);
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

test('an export lists what the skin has no tiles for, and nothing that it keeps', async () => {
  const game = edit(skinned(twoRooms()), (draft) => {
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
