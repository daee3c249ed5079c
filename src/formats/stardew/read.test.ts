import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { zlibSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { tally } from '../../farm/coverage.ts';
import { findForbidden } from '../../farm/forbidden.ts';
import { Survey } from '../../farm/survey.ts';
import { bytesOf, open, SAMPLES } from '../fixtures/files.ts';
import { summarise } from '../summary.ts';
import { building, crop, object, save, stack, terrain } from './fixtures/save.ts';

const read = (content) => open({ Secretname_123456: content });
const itemsOf = ({ game }) => summarise(game).levels[0].items;
const iridium = (x, y, held) =>
  object(x, y, { itemId: 645, heldObject: held ? `<itemId>${held}</itemId>` : '' });

test('a nozzle widens the reach, and an enricher does not', async () => {
  const { game } = await read(save({ objects: [iridium(20, 25, 915), iridium(30, 25, 913)] }));
  expect(tally(new Survey(game, 0)).watered).toBe(48 + 24);
});

test('the inventory is what stands, what is in chests and what is in the pack', async () => {
  const chest = object(9, 20, { itemId: 130, bigCraftable: true, items: stack(621, 3) }, 'Chest');
  const pack = [stack(645, 2), stack(599, 1, 'Furniture')];
  const { game } = await read(save({ objects: [iridium(20, 25), chest], pack }));
  const { inventory, craft } = game.levels.records[0].farm;
  expect(inventory.map(({ kind, count }) => [kind, count])).toEqual([
    ['iridium', 3],
    ['quality', 3],
  ]);
  expect(craft.kind).toBe('iridium');
});

test('old and new ids name the same things, and big craftables have ids of their own', async () => {
  const objects = [
    object(10, 20, { parentSheetIndex: -6, whichType: 2 }, 'Fence'),
    object(11, 20, { itemId: 298 }, 'Fence'),
    object(12, 20, { itemId: 325, isGate: true }, 'Fence'),
    object(13, 20, { parentSheetIndex: 599, Name: 'Sprinkler' }),
    object(14, 20, { itemId: 599, bigCraftable: true, name: 'Statue' }),
    object(15, 20, { itemId: 167, bigCraftable: true, name: 'Deluxe Scarecrow' }),
    object(16, 20, { itemId: 110, bigCraftable: true, name: 'Rarecrow' }),
  ];
  expect(itemsOf(await read(save({ objects })))).toMatchObject({
    'stone-fence': 1,
    'hardwood-fence': 1,
    gate: 1,
    'basic-sprinkler': 1,
    machine: 1,
    'deluxe-scarecrow': 1,
    scarecrow: 1,
    farmhouse: 1,
  });
});

test('living crops are named plots, and a dead one is hoed soil', async () => {
  const features = [crop(20, 25, 304, { raisedSeeds: true }), crop(22, 25, 24, { dead: true })];
  const { pieces } = new Survey((await read(save({ features }))).game, 0);
  expect(pieces.map(({ item }) => item).filter(({ type }) => type === 'plot')).toEqual([
    { type: 'plot', crop: 'Hops', growing: true, trellis: true },
    { type: 'plot', crop: '', growing: false, trellis: false },
  ]);
});

test('modded things block their tiles and are listed', async () => {
  const opened = await read(
    save({
      objects: [
        iridium(20, 25),
        object(21, 25, { itemId: 'Mod.Prismatic', name: 'Prismatic Sprinkler' }),
      ],
      features: [terrain(19, 25, 'ModdedShrub')],
      buildings: [building('Tractor Garage', 18, 23, 4, 2)],
    }),
  );
  expect(tally(new Survey(opened.game, 0)).watered).toBe(24 - 2 - 8);
  expect(opened.skipped).toEqual([
    'Farm: unknown or modded things are kept as plain blockers (1 × "ModdedShrub", 1 × "Tractor Garage", 1 × "Prismatic Sprinkler").',
  ]);
});

test('a thing where the map forbids it is kept and flagged', async () => {
  const { game } = await read(save({ objects: [iridium(72, 30)] }));
  expect(findForbidden(new Survey(game, 0)).map(({ reason }) => reason)).toEqual([
    'It is in the water.',
  ]);
});

test('an unknown map opens on open ground that holds everything, with a note', async () => {
  const { game, skipped } = await read(
    save({ whichFarm: 'Frontier', objects: [iridium(140, 20)] }),
  );
  expect(summarise(game).levels[0]).toMatchObject({ name: 'Farm', cols: 141 });
  expect(skipped[0]).toContain('"Frontier" is unknown');
});

test('things with no proper place are counted, not dropped in silence', async () => {
  const { skipped } = await read(
    save({ objects: [iridium('x', 2), iridium(1e9, 2), iridium(200, 2)] }),
  );
  expect(skipped.join(' ')).toMatch(/1 thing beyond the map.*2 things with no proper place/);
});

test('no name or id of the player is kept, not even the file’s name', async () => {
  expect(JSON.stringify(await read(save()))).not.toMatch(/Secret|76543210|123456/);
});

test('a packed save reads like a plain one', async () => {
  const plain = save({ objects: [iridium(20, 25)] });
  expect(await read(zlibSync(bytesOf(plain)))).toEqual(await read(plain));
});

test.each([
  ['<Farmer><name>Player</name></Farmer>', /Pick the larger file beside it.*StardewValley\\Saves/],
  ['<SaveGame><locations/></SaveGame>', /no farm in it/],
  [save().slice(0, -40), /cut short|damaged/],
  [zlibSync(bytesOf(save())).slice(0, 60), /cut short/],
])('a wrong or damaged file is explained (%#)', async (content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

describe.skipIf(!SAMPLES)('real saves', () => {
  test.each([
    ['Forest_100', { scarecrow: 4 }, {}],
    ['Standard_156', { scarecrow: 7, 'quality-sprinkler': 14, 'iridium-sprinkler': 1 }, {}],
    ['Wilderness_156', { scarecrow: 3 }, {}],
    ['FourCorners_1614', { 'basic-sprinkler': 70, scarecrow: 8 }, { 'quality-sprinkler': 16 }],
  ])('%s has its sprinklers and scarecrows', async (name, farm, greenhouse) => {
    const { game, skipped } = await read(readFileSync(join(SAMPLES, 'stardew', name)));
    const counts = summarise(game).levels.map((level) => [
      level.name,
      Object.fromEntries(
        Object.entries(level.items).filter(([item]) => /sprinkler|scarecrow/.test(item)),
      ),
    ]);
    const island = name === 'Forest_100' ? [] : [['Ginger Island', {}]];
    expect(counts).toEqual([['Farm', farm], ['Greenhouse', greenhouse], ...island]);
    expect(skipped).toEqual([]);
  });
});
