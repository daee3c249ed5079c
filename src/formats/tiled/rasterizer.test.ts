import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readInput } from '../../cli/input.ts';
import { edit } from '../../model/draft.ts';
import { deleteRooms } from '../../model/edits/rooms.ts';
import { getLevel, levelTilexes, roomsOf, tilexesOf, tilexRegion } from '../../model/lookup.ts';
import {
  difference,
  folderWith,
  isInstalled,
  pixelsOf,
  SAMPLES,
  samplesLike,
  write,
} from '../fixtures/files.ts';
import { twoRooms } from '../fixtures/games.ts';
import { TILE_MAPS } from '../fixtures/tiled-maps.ts';

const TOLERANCE = 2;

function rasterize(map: string, hidden: string[] = []) {
  const picture = join(folderWith(), 'tiled.png');
  const hide = hidden.flatMap((name) => ['--hide-layer', name]);
  const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen' };
  execFileSync('tmxrasterizer', ['--no-smoothing', ...hide, map, picture], {
    env,
    stdio: 'ignore',
  });
  return pixelsOf(readFileSync(picture));
}

/** How far Tiled's pictures of a map, and of our export of it, are from our own picture. */
async function largestDifference(path: string, formats: string[]) {
  const { game } = await readInput(path);
  const level = getLevel(game, 0);
  const rooms = roomsOf(game, level);
  const withObjects = rooms.filter((room) => tilexesOf(game, room).some(({ item }) => item));
  const hidden = withObjects.map(({ name }) => name);
  const tiles = edit(game, (draft) =>
    deleteRooms(
      draft,
      withObjects.map(({ id }) => id),
    ),
  );
  const options = { cell: level.grid.cellWidth, grid: false, transparent: true };
  const ours = await pixelsOf((await write(tiles, 'png', options))['map.png']);

  // Tiled's picture grows to hold a layer that is shifted out of the map.
  const overhang = (axis: 'x' | 'y') =>
    Math.ceil(Math.max(0, ...rooms.map(({ offset }) => -(offset?.[axis] ?? 0))));
  const shift = { x: overhang('x'), y: overhang('y') };
  const theirs = [await rasterize(path, hidden)];
  for (const format of formats) {
    theirs.push(
      await rasterize(join(folderWith(await write(game, format)), `map.${format}`), hidden),
    );
  }
  return Math.max(...theirs.map((picture) => difference(ours, picture, shift).most));
}

describe.skipIf(!isInstalled('tmxrasterizer'))('Tiled draws what Gridwright draws', () => {
  test.for(Object.keys(TILE_MAPS))('with %s', async (name) => {
    const path = join(folderWith(TILE_MAPS[name]), 'map.tmx');
    expect(await largestDifference(path, ['tmx', 'tmj'])).toBeLessThanOrEqual(TOLERANCE);
  });

  test('a dungeon’s floor and rock arrive as tiles of their colours', async () => {
    const map = join(folderWith(await write(twoRooms(), 'tmx')), 'map.tmx');
    const picture = await rasterize(map, ['Rooms', 'Walls', 'Doors', 'Collision']);
    expect([picture.at(16, 16), picture.at(48, 48)]).toEqual([
      [236, 232, 223, 255],
      [255, 253, 248, 255],
    ]);
  });

  describe.skipIf(!SAMPLES)('in other people’s maps', () => {
    // One map of ten million pixels, in other encodings. It is drawn once, and these match its tiles.
    const twins = samplesLike(/rs-tiled\/tiled_base64(_gzip|_zlib|_zstandard)?\.tmx$/);
    test.for(SAMPLES ? twins : ['any twin'])('%s has the tiles of the CSV map', async (name) => {
      const tilesOf = async (file: string) => {
        const { game } = await readInput(join(SAMPLES, file));
        const tiles = levelTilexes(game, getLevel(game, 0)).filter(({ item }) => !item);
        return tiles.map((tilex) => [tilex.tile, tilexRegion(game, tilex)]);
      };
      const tiles = await tilesOf(name);
      expect(tiles.length).toBeGreaterThan(1);
      expect(tiles).toEqual(await tilesOf('tiled/rs-tiled/tiled_csv.tmx'));
    });

    const maps = samplesLike(/\.tm[xj]$/).filter((name) => {
      if (twins.includes(name)) return false;
      const text = readFileSync(join(SAMPLES, name), 'utf8');
      // An infinite map with no tiles has no size to agree on.
      return text.includes('"orthogonal"') && !name.includes('empty-chunks');
    });
    test.for(SAMPLES ? maps : ['any map'])('%s', async (name) => {
      const largest = await largestDifference(join(SAMPLES, name), [name.slice(-3)]);
      expect(largest).toBeLessThanOrEqual(TOLERANCE);
    });
  });
});
