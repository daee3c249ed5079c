import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { changesOf } from '../../farm/report/changes.ts';
import { describeWork } from '../../farm/report/work.ts';
import { Survey, TILE } from '../../farm/survey.ts';
import { open, SAMPLES } from '../fixtures/files.ts';
import { summarise } from '../summary.ts';
import { building, object, save, terrain } from './fixtures/save.ts';

const read = async (content) => (await open({ Farm_1: content })).game;
const warningsIn = (game) => summarise(game).levels.flatMap(({ warnings }) => warnings);

test.each([
  ['0', 10, 25],
  ['3', 10, 25],
  ['4', 10, 25],
  ['5', 29, 36],
])('a moved greenhouse leaves soil on farm %s', async (whichFarm, top, left) => {
  const text = save({ whichFarm, buildings: [building('Greenhouse', 10, 50, 7, 6)] });
  const moved = text.replace('</buildings>', '$&<greenhouseMoved>true</greenhouseMoved>');
  const survey = new Survey(await read(moved), 0);
  const patch = Array.from({ length: 54 }, (_, at) =>
    survey.at(top + Math.floor(at / 9), left + (at % 9)),
  );
  expect(patch.filter((tile) => tile & TILE.tillable)).toHaveLength(54);
});

test('a sprinkler on the mailbox is listed among the warnings', async () => {
  expect(warningsIn(await read(save({ objects: [object(68, 16, { itemId: 599 })] })))).toEqual([
    'Basic sprinkler at row 16, column 68 is worth a look. It stands on the mailbox.',
  ]);
});

test('a seed that fell by a fruit tree, and a stone on the shore, are no cause for a warning', async () => {
  const features = [
    terrain(30, 30, 'FruitTree', { growthStage: 4 }),
    terrain(32, 30, 'Tree', { growthStage: 0, treeType: 1 }),
  ];
  const objects = [object(24, 46, { name: 'Stone', parentSheetIndex: 450 })];
  expect(warningsIn(await read(save({ whichFarm: '4', features, objects })))).toEqual([]);
});

test.skipIf(!SAMPLES)('real saves open with no warning and no work but clearing', async () => {
  const folder = join(SAMPLES, 'stardew');
  for (const name of readdirSync(folder).filter((file) => /_\d+$/.test(file))) {
    const game = await read(readFileSync(join(folder, name)));
    expect(warningsIn(game)).toEqual([]);
    const work = game.levelOrder.flatMap((id) => describeWork(changesOf(new Survey(game, id))));
    expect(work.filter((line) => !line.startsWith('Clear'))).toEqual([]);
  }
});
