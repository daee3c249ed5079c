import { levelsOf } from '../../model/lookup.ts';
import { outsideOf } from '../interiors/levels.ts';
import { Survey } from '../survey.ts';
import { billFor, changesOf } from './changes.ts';
import { seedsToBuy, totals, type Amount, type Shopping } from './shopping.ts';
import { describeWork } from './work.ts';

interface Bill extends Shopping {
  readonly seeds: readonly Amount[];
}

const known = new WeakMap<Survey, Survey[]>();

/** The Levels behind a farm's doors in which the plan changes anything. */
export function plannedInside(survey: Survey): Survey[] {
  const { game, level } = survey;
  if (!known.has(survey)) {
    const rooms = levelsOf(game)
      .filter((room) => room !== level && outsideOf(game, room)?.farm === level)
      .map(({ id }) => new Survey(game, id))
      .filter((room) => describeWork(changesOf(room)).length > 0);
    known.set(survey, rooms);
  }
  return known.get(survey)!;
}

/** All that a plan takes, indoors and out. */
export function billOf(survey: Survey): Bill {
  const all = [survey, ...plannedInside(survey)];
  return { ...billFor(...all.map(changesOf)), seeds: totals(all.flatMap(seedsToBuy)) };
}
