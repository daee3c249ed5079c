import { describe, expect, test } from 'vitest';
import { readInput } from '../../cli/input.ts';
import { lightsOf } from '../../draw/lights.ts';
import { regionCells } from '../../grid/region.ts';
import { getLevel } from '../../model/lookup.ts';
import { createRandom } from '../../model/random.ts';
import { FloorPlan } from '../../plan/floor-plan.ts';
import { cellsInSight } from '../../plan/play/seeing.ts';
import { open, pixelsOf, SAMPLES, textOf, write } from '../fixtures/files.ts';
import { testPng } from '../fixtures/games.ts';

/** Points in the coordinates of a larger map, of which this file is the part from 10, 20. */
const line = (...numbers: number[]) =>
  numbers.flatMap((x, at) => (at % 2 ? [] : { x: x + 10, y: numbers[at + 1] + 20 }));
const PICTURE = testPng(40, 30);
const SCENE = {
  resolution: { map_origin: { x: 10, y: 20 }, map_size: { x: 4, y: 3 }, pixels_per_grid: 10 },
  line_of_sight: [line(-9, 1, 1.4, 1.05, 2, 1), line(0, 2, 1, 3), line(50, 0, 50, 3), []],
  objects_line_of_sight: [line(3, 2, 3.5, 2.5)],
  portals: [
    { bounds: line(2, 2, 2, 1), closed: true },
    { bounds: line(3, 0, 4, 0), closed: false },
    { bounds: line(2.5, 2, 2.5, 3), closed: true },
  ],
  lights: [{ position: line(1.25, 2)[0], range: 4, color: 'ff80c0ff' }],
  image: Buffer.from(PICTURE).toString('base64'),
};
const read = (fields = {}) => open({ 'cellar.dd2vtt': JSON.stringify({ ...SCENE, ...fields }) });

test('the picture becomes the background, and lines of sight become walls and doors', async () => {
  const { game, skipped } = await read();
  const { underlay, marks, height, width } = getLevel(game, 0);
  expect([height, width]).toEqual([3, 4]);
  expect(underlay).toMatchObject({ picture: 'cellar.png', x: 0, y: 0, width: 4, height: 3 });
  expect(marks.map(({ kind, row, col, side }) => [kind, row, col, side])).toEqual([
    ['wall', 0, 0, 1],
    ['wall', 0, 1, 1],
    ['wall', 2, 0, 0],
    ['wall', 1, 0, 1],
    ['door', 1, 1, 0],
    ['window', -1, 3, 1],
    ['door', 2, 2, 0],
  ]);
  expect(lightsOf(game, 0)).toMatchObject([
    { at: { x: expect.closeTo(1.25), y: expect.closeTo(2) }, radius: 4, color: '#80c0ff' },
  ]);
  expect(skipped).toEqual(['1 outline of pillars or furniture: left out.']);
});

test('a round tower has a door, and no sight leaves it while that is shut', async () => {
  const random = createRandom(1);
  for (let count = 0; count < 30; count++) {
    const [x, y, radius] = [8, 8, 3].map((least) => least + random.integer(0, 20) / 10);
    const [corners, turn] = [random.integer(16, 60), random.integer(0, 62) / 10];
    const ring = Array.from({ length: corners }, (_, at) => {
      const angle = turn + (2 * Math.PI * at) / corners;
      return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
    });
    const { game } = await read({
      resolution: { map_size: { x: 18, y: 18 } },
      line_of_sight: [ring],
      portals: [{ bounds: [ring.at(-1), ring[0]] }],
      image: '',
    });
    const seen = regionCells(cellsInSight(new FloorPlan(game, 0), { x, y }, 12));
    const reach = Math.max(...seen.map(({ row, col }) => Math.hypot(col + 0.5 - x, row + 0.5 - y)));
    expect(Math.abs(reach - radius)).toBeLessThan(0.6);
    expect(getLevel(game, 0).marks.map(({ kind }) => kind)).toContain('door');
  }
});

test('written again, it has the same picture, and its walls only as data', async () => {
  const { game } = await read({ lights: [] });
  const scene = JSON.parse(
    textOf(Object.values(await write(game, 'uvtt', { cell: 10, grid: false }))[0]),
  );
  expect((await pixelsOf(Buffer.from(scene.image, 'base64'))).data).toEqual(
    (await pixelsOf(PICTURE)).data,
  );
  expect(scene.line_of_sight).toHaveLength(2);
  expect(scene.portals).toHaveLength(3);
});

test.for([
  ['', 'It has no picture'],
  ['not base 64!', 'Its picture is damaged'],
  [SCENE.image.slice(0, 60), 'The picture was cut short'],
  ['art/cellar.png', 'art/cellar.png, was not found'],
])('the walls open without the picture %j', async ([image, note]) => {
  const { game, skipped } = await read({ image });
  expect([getLevel(game, 0).underlay, getLevel(game, 0).marks.length]).toEqual([null, 7]);
  expect(skipped[0]).toContain(note);
});

describe.skipIf(!SAMPLES)('Dungeondraft’s files', () => {
  test('a cropped export keeps only the doors that are on its picture', async () => {
    const { game } = await readInput(`${SAMPLES}/uvtt/red-tower-cropped.dd2vtt`);
    const doors = getLevel(game, 0).marks.filter(({ kind }) => kind === 'door');
    expect(doors).toHaveLength(4);
  });
});
