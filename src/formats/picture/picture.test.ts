import { parseXml } from '@rgrove/parse-xml';
import { expect, test } from 'vitest';
import { edit } from '../../model/draft.ts';
import { changeLookSettings } from '../../model/edits/looks.ts';
import { createGame } from '../../model/edits/levels.ts';
import { createDoor } from '../../model/marks.ts';
import { difference, open, pixelsOf, textOf, write } from '../fixtures/files.ts';
import { AWKWARD, dungeon, twoRooms } from '../fixtures/games.ts';
import { TILE_MAPS } from '../fixtures/tiled-maps.ts';
import { measurePicture } from '../input/picture-file.ts';

const [ROCK, FLOOR, INK] = [
  [236, 232, 223, 255],
  [255, 253, 248, 255],
  [31, 29, 26, 255],
];
const fileOf = async (game, format: string, options = {}) =>
  Object.values(await write(game, format, options))[0];
const picture = async (game, options = {}) => pixelsOf(await fileOf(game, 'png', options));

test('a picture has whole pixels per cell and no margin, so walls fall on a tabletop’s grid', async () => {
  const { width, height, at } = await picture(twoRooms());
  expect([width, height]).toEqual([700, 420]);
  expect([at(5, 5), at(175, 105), at(69, 175), at(70, 175)]).toEqual([ROCK, FLOOR, INK, INK]);
});

test('the margin, the background, the grid and the area can be chosen', async () => {
  const framed = await picture(twoRooms(), { cell: 10, margin: 2 });
  expect([framed.width, framed.height, framed.at(1, 1)]).toEqual([140, 100, ROCK]);
  expect((await picture(twoRooms(), { transparent: true })).at(5, 5)).toEqual([0, 0, 0, 0]);
  expect((await picture(twoRooms())).at(140, 111)).not.toEqual(FLOOR);
  expect((await picture(twoRooms(), { grid: false })).at(140, 111)).toEqual(FLOOR);

  const part = await picture(twoRooms(), { area: { row: 1, col: 3, height: 2, width: 4 } });
  expect([part.width, part.height]).toEqual([280, 140]);
  expect(difference(part, await picture(twoRooms()), { x: 210, y: 70 }).mean).toBeLessThan(0.2);
});

test('the battle map shows a secret door as wall', async () => {
  const secret = twoRooms(createDoor('door', { secret: true }));
  expect((await picture(secret, { view: 'battle' })).at(350, 162)).toEqual(INK);
  expect((await picture(secret)).at(350, 162)).not.toEqual(INK);
});

test('PNG and JPEG state their resolution', async () => {
  const png = Buffer.from(await fileOf(twoRooms(), 'png', { dpi: 254 }));
  expect(png.readUInt32BE(png.indexOf('pHYs') + 4)).toBe(10_000);
  expect((await pixelsOf(png)).at(5, 5)).toEqual(ROCK);
  const jpeg = Buffer.from(await fileOf(twoRooms(), 'jpeg', { dpi: 300 }));
  expect(jpeg.readUInt16BE(14)).toBe(300);
  expect(measurePicture({ path: '', bytes: jpeg })).toEqual({
    mediaType: 'image/jpeg',
    width: 700,
    height: 420,
  });
});

test('a large level shrinks to fit, unless a size is asked for that cannot', async () => {
  const wide = createGame('', { height: 1, width: 2048 });
  expect((await picture(wide)).width).toBe(8192);
  await expect(picture(wide, { cell: 5 })).rejects.toThrow('use at most 4 pixels per cell');
});

test('a large picture is painted in pieces that leave no seam', async () => {
  const game = dungeon({ rows: 14, cols: 76 });
  const across = await picture(game, {
    cell: 16,
    area: { row: 0, col: 56, height: 14, width: 16 },
  });
  expect(
    difference(across, await picture(game, { cell: 16 }), { x: 56 * 16, y: 0 }).mean,
  ).toBeLessThan(0.2);
});

test('a title gets whole cells above the map, but not on a part of it or on a tabletop', async () => {
  const titled = edit(twoRooms(), (draft) => changeLookSettings(draft, 0, { title: true }));
  const whole = await picture(titled, { cell: 20 });
  expect([whole.width, whole.height]).toEqual([200, 160]);
  expect(whole.data.subarray(0, 200 * 40 * 4).some((channel) => channel < 100)).toBe(true);
  expect(
    difference(await picture(twoRooms(), { cell: 20 }), whole, { x: 0, y: 40 }).mean,
  ).toBeLessThan(0.2);
  const area = { row: 0, col: 0, height: 6, width: 5 };
  expect((await picture(titled, { cell: 20, area })).height).toBe(120);
  expect(await fileOf(titled, 'uvtt', { cell: 20 })).toEqual(
    await fileOf(twoRooms(), 'uvtt', { cell: 20 }),
  );
});

test('an SVG is vectors that draw what the PNG shows', async () => {
  for (const game of [
    dungeon({ rows: 14, cols: 16 }),
    dungeon({ rows: 12, cols: 12, grid: 'hex' }),
  ]) {
    const options = { cell: 30, view: 'battle', margin: 1 };
    const svg = await fileOf(game, 'svg', options);
    expect(textOf(svg)).not.toContain('<image');
    expect(difference(await picture(game, options), await pixelsOf(svg)).mean).toBeLessThan(1);
  }
});

test('an SVG stores each tile once', async () => {
  const svg = textOf(await fileOf((await open(TILE_MAPS.flips)).game, 'svg'));
  expect([svg.match(/<image /g)?.length, svg.match(/<use /g)?.length]).toEqual([3, 11]);
});

test('users’ text stays text in an SVG', async () => {
  const game = { ...twoRooms(undefined, ['</text><a>', 'A\0B']), name: AWKWARD };
  const svg = textOf(await fileOf(game, 'svg'));
  expect(svg).not.toMatch(/<a>|<script/);
  for (const text of [AWKWARD, '</text><a>']) expect(parseXml(svg).text).toContain(text);
});
