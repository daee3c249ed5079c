import * as v from 'valibot';
import { text } from './values.ts';

/** What the game master reads of a plot, in order, with the heading of each. */
export const PLOT_FIELDS = [
  ['hook', 'Hook'],
  ['villain', 'Villain'],
  ['goal', 'Goal'],
  ['rival', 'Rival'],
  ['twist', 'Twist'],
  ['rumours', 'Rumours'],
  ['wanderers', 'Wandering encounters'],
] as const;

/** The adventure of a Level and those below it. Its text refers to rooms as `{climax}` and the like. */
export const plotSchema = v.strictObject({
  /** The name that the plot gave the game, if the game had none of its own. */
  title: text,
  hook: text,
  villain: text,
  goal: text,
  rival: text,
  twist: text,
  rumours: text,
  wanderers: text,
});
