import { expect, test } from 'vitest';
import { diff } from '../../model/changes.ts';
import { edit } from '../../model/draft.ts';
import { createGame } from '../../model/edits/levels.ts';
import { sizeCeiling } from '../../formats/native/size.ts';
import { checkBudget } from './budget.ts';
import { NO_HISTORY, recordStep, stepBack } from './history.ts';

const start = createGame('');
const named = (game, name) => edit(game, (draft) => (draft.name = name));

const changeSet = (before, after) => ({ before, after, changes: diff(before, after) });

function typed(names, merge, mostBytes) {
  let [game, history] = [start, NO_HISTORY];
  for (const name of names) {
    const next = named(game, name);
    history = recordStep(
      history,
      changeSet(game, next),
      { label: name, levelId: 0, merge },
      mostBytes,
    );
    game = next;
  }
  return { game, history };
}

test('steps with the same key are undone as one', () => {
  const { game, history } = typed(['I', 'In', 'Inn'], 'name');
  expect(history.past).toHaveLength(1);
  expect(stepBack(history, game).changeSet.after).toEqual(start);
});

test('the oldest steps are forgotten past the cap, but never the newest', () => {
  const names = ['a', 'b', 'c', 'd'].map((letter) => letter.repeat(1000));
  const labels = (mostBytes) =>
    typed(names, null, mostBytes).history.past.map(({ label }) => label[0]);
  expect(labels(5000)).toEqual(['c', 'd']);
  expect(labels(10)).toEqual(['d']);
});

test('an edit is refused only when the file itself would pass the limit', () => {
  let [game, ceiling] = [start, sizeCeiling(start)];
  for (const letter of 'abcdefgh') {
    const next = named(game, letter.repeat(1000));
    ceiling = checkBudget(ceiling, changeSet(game, next), 2000);
    game = next;
  }
  expect(() => checkBudget(ceiling, changeSet(game, named(game, 'é'.repeat(1000))), 2000)).toThrow(
    'the most a file holds',
  );
});
