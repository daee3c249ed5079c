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
  /** What chose the story and its names, so that rooms can be stocked from it later. */
  seed: text,
  theme: text,
  /** The name that the plot gave the game, if the game had none of its own. */
  title: text,
  hook: text,
  villain: text,
  goal: text,
  rival: text,
  twist: text,
  rumours: text,
  wanderers: text,
  /** Set once the user has changed its words, which are then not replaced unasked. */
  edited: v.optional(v.literal(true)),
});

export type Plot = Readonly<v.InferOutput<typeof plotSchema>>;

/** The tables that a user can add to. */
export const OWN_TABLES = [
  'rooms',
  'creatures',
  'traps',
  'treasures',
  'puzzles',
  'people',
  'finds',
  'rumours',
  'wanderers',
] as const;
export type OwnTable = (typeof OWN_TABLES)[number];

/** The text that the user pasted into each table, with an entry on each line. */
export const ownEntriesSchema = v.record(v.picklist(OWN_TABLES), v.string());
export type OwnEntries = Readonly<Partial<Record<OwnTable, string>>>;
