import { expect, test } from 'vitest';
import grounds from '../../farm/maps/grounds.json' with { type: 'json' };
import { openOutOfReach, tilesOutOfReach } from '../../farm/maps/mods.ts';
import { refusesBuildings } from '../../farm/maps/places.ts';
import { piecesOf } from '../../farm/pieces.ts';
import { regionCells } from '../../grid/region.ts';
import { edit } from '../../model/draft.ts';
import { catalogueId, GROUND_SIGNS } from '../../model/farm-items.ts';
import { levelsOf, levelTilexes, tilexRegion } from '../../model/lookup.ts';
import { bytesOf } from '../fixtures/files.ts';
import { readFiles } from '../read.ts';
import { modMap, SHEET_XML, tileData } from './fixtures/mod.ts';
import { building, location, object, save } from './fixtures/save.ts';

function read(contents, farmMods = true) {
  const files = Object.entries(contents).map(([path, text]) => ({ path, bytes: bytesOf(text) }));
  return readFiles({ files, farmMods });
}

function signsOf(game) {
  const [level] = levelsOf(game);
  const rows = Array.from({ length: level.height }, () => Array(level.width).fill('?'));
  for (const tilex of levelTilexes(game, level).filter(({ ground }) => ground)) {
    for (const { row, col } of regionCells(tilexRegion(game, tilex))) {
      rows[row][col] = GROUND_SIGNS[tilex.ground];
    }
  }
  return rows.map((row) => row.join(''));
}

const signs = async (rows, more?) => signsOf((await read({ 'a.tmx': modMap(rows, more) })).game);
const standing = (game, level) =>
  piecesOf(game, level).map(({ item, row, col }) => `${catalogueId(item)} ${row},${col}`);
const big = (x, y, itemId) => object(x, y, { itemId, bigCraftable: true });

test('each rule of the game gives its ground', async () => {
  expect(await signs(['.,sqn~#=x- ', '3...2..1..3'])).toEqual(['.,sqn~#n#.#', '###.##.#..#']);
});

test('TileData covers whole tiles, wins over the sheet, and counts by being there', async () => {
  const back = [
    tileData(8, 0, 40, 16, { Diggable: 'F' }),
    tileData(32, 0, 15, 16, { Water: 'T' }),
    tileData(48, 0, 16, 16, { NoSprinklers: 'true' }),
    tileData(80, 0, 4e9, 4e9, { Diggable: 'T' }),
  ];
  const buildings = [tileData(64, 0, 16, 16, { Passable: 'T' })];
  expect(await signs([',,,s# '], { back, buildings })).toEqual(['..,.n#']);
});

test('a map of the Standard Farm comes back tile for tile, with its buildings and ways out', async () => {
  const fields = { Warp: '80 17  BusStop 11 23 34 5 FarmCave 8 11', PetBowlLocation: '50 9' };
  const { game, missing } = await read({ 'My Farm.tmx': modMap(grounds.standard, { fields }) });
  const [level] = levelsOf(game);
  expect(signsOf(game)).toEqual(grounds.standard);
  expect([game.name, game.pictures, missing]).toEqual(['My Farm', [], []]);
  expect(standing(game, level)).toEqual(
    expect.arrayContaining(['farmhouse 12,59', 'pet-bowl 9,50']),
  );
  expect(level.farm.mod).toMatchObject({
    exits: [{ row: 17, col: 79 }],
    caveMouth: { row: 6, col: 34 },
  });
});

test('ground that nobody can walk to is blocked until it is opened', async () => {
  const rows = ['..~.,', '..~..', '..~s.'];
  const { game } = await read({ 'a.tmx': modMap(rows, { fields: { FarmHouseEntry: '0 0' } }) });
  expect(signsOf(game)).toEqual(['..~##', '..~##', '..~##']);
  expect(tilesOutOfReach(game, levelsOf(game)[0])).toBe(6);
  expect(signsOf(edit(game, (draft) => openOutOfReach(draft, 0)))).toEqual(rows);
});

test.each([
  [{}, [1, 3]],
  [{ LooserBuildRestrictions: 'T' }, [3]],
  [{ ValidBuildRect: '1 0 3 1' }, [0, 1, 3, 4]],
])('with the map properties %o, no building goes on columns %o', async (fields, refused) => {
  const back = ['True', 'F', 'false'].map((Buildable, at) =>
    tileData(32 + 16 * at, 0, 16, 16, { Buildable }),
  );
  const { game } = await read({ 'a.tmx': modMap(['.,,..'], { back, fields }) });
  const { farm } = levelsOf(game)[0];
  expect([0, 1, 2, 3, 4].filter((col) => refusesBuildings(farm, { row: 0, col }))).toEqual(refused);
});

test('a tileset file is asked for, and its picture is not', async () => {
  const map = modMap(['.~'], { sheetFile: 'outdoors.tsx' });
  await expect(read({ 'a.tmx': map })).rejects.toMatchObject({ names: ['outdoors.tsx'] });
  const { game, missing, skipped } = await read({ 'a.tmx': map, 'outdoors.tsx': SHEET_XML });
  expect([signsOf(game), missing, skipped]).toEqual([['.~'], [], []]);
});

test('a map with no soil is still read as tiles, and so is a farm unless farms are wanted', async () => {
  expect((await read({ 'a.tmx': modMap([',~']) })).formats).toEqual(['tmx']);
  expect((await read({ 'a.tmx': modMap(['.~']) }, false)).formats).toEqual(['tmx']);
});

test.each(['Frontier', '0'])(
  'a save of farm %s is laid on the map opened with it',
  async (whichFarm) => {
    const rows = Array(20).fill(`${'.'.repeat(99)}~`);
    const { game, skipped } = await read({
      'farm.tmx': modMap(rows),
      Save_1: save({ whichFarm, objects: [big(90, 3, 12)] }),
    });
    expect(signsOf(game)).toEqual(rows);
    expect(levelsOf(game).map(({ name }) => name)).toEqual(['Farm', 'Greenhouse']);
    const things = standing(game, levelsOf(game)[0]);
    expect(things.filter((thing) => /keg|farmhouse/.test(thing)).toSorted()).toEqual([
      'farmhouse 12,59',
      'keg 3,90',
    ]);
    expect(skipped).toEqual([]);
  },
);

test.each([
  [3, ['Farm', 'Greenhouse', 'Big Shed', 'Barn', 'Cellar', 'Farm Cave']],
  [2, ['Farm', 'Greenhouse', 'Big Shed', 'Barn', 'Farm Cave']],
])(
  'a save at house level %i brings its interiors after its maps',
  async (houseUpgradeLevel, names) => {
    const hay = object(8, 3, { itemId: 178, name: 'Hay' });
    const buildings = [
      building('Big Shed', 40, 20, 7, 3, [big(17, 15, 12)]),
      building('Barn', 50, 20, 7, 4, [big(6, 3, 99), hay]),
      building('Cabin', 30, 30, 5, 3, []),
    ];
    const locations = [
      location('FarmCave', [big(4, 5, 128)]),
      location('Cellar', [big(6, 8, 163)]),
    ];
    const { game, skipped } = await read({ a: save({ buildings, locations, houseUpgradeLevel }) });
    const levels = levelsOf(game);
    expect(levels.map(({ name }) => name)).toEqual(names);
    expect(standing(game, levels[2])).toEqual(['keg 15,17']);
    expect(standing(game, levels[3])).toEqual(['feed-hopper 3,6']);
    expect(standing(game, levels.at(-1))).toEqual(['mushroom-box 5,4']);
    const shed = piecesOf(game, levels[0]).find(({ item }) => catalogueId(item) === 'big-shed');
    expect([shed.interior, skipped]).toEqual([levels[2].farm.inside, []]);
  },
);
