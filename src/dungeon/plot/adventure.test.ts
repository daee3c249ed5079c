import { expect, test } from 'vitest';
import { edit } from '../../model/draft.ts';
import { createDungeon, generateDungeon } from '../generate.ts';
import { dungeonLink } from '../link.ts';
import { originOf } from '../recipe.ts';
import { renumberRooms } from '../renumber.ts';
import { losesEditedPlot, setPlot } from './adventure.ts';

const made = createDungeon({ preset: 'one-shot', seed: 815 });
const top = (game) => game.levels.records[0];
const withHook = (game, hook) =>
  edit(game, (draft) => setPlot(draft, 0, { ...top(game).plot, hook, edited: true }));
function again(game, change, seed = '815') {
  const settings = { ...originOf(top(game)).settings, ...change };
  return generateDungeon(game, 0, { seed, settings }).game;
}

test.each([{ ruin: 90 }, { furniture: false }])('an edited plot outlives the setting %o', (set) => {
  const mine = withHook(made, 'Mine.');
  const game = again(mine, set);
  expect(top(game).plot).toEqual(top(mine).plot);
  expect(top(game).lookSettings.subtitle).toBe('Mine.');
  expect(losesEditedPlot(mine, game)).toBe(false);
  expect(dungeonLink(game, 0)).toBeNull();
});

test('another story loses an edited plot, and a plot that was not edited is no loss', () => {
  const mine = withHook(made, 'Mine.');
  const others = [again(mine, {}, '816'), again(mine, { stock: false })];
  expect(others.map((game) => losesEditedPlot(mine, game))).toEqual([true, true]);
  expect(others.map((game) => losesEditedPlot(made, game))).toEqual([false, false]);
  expect(top(others[0]).lookSettings.subtitle).toBe(top(others[0]).plot.hook);
});

test('the line under the title leaves out what refers to rooms, and goes on following', () => {
  let game = made;
  for (const [hook, line] of [
    ['Ash is gone. “Try {climax}!” Nobody dares.', 'Ash is gone. Nobody dares.'],
    ['Go to {climax}.', ''],
    ['Go to room 2.', 'Go to room 2.'],
  ]) {
    game = withHook(game, hook);
    expect(top(game).lookSettings.subtitle).toBe(line);
  }
  const renumbered = top(renumberRooms(game, 'letters').game);
  expect(renumbered.lookSettings.subtitle).toBe('Go to room B0.');
});
