import type { Random } from '../../model/random.ts';
import type { Room } from '../../model/records.ts';
import type { Theme } from '../stock/theme.ts';
import type { Story } from './story.ts';
import { FINDS, PUZZLES, STRANGERS } from './tables.ts';

export type Entry = NonNullable<Room['key']>;
export type Deal = (table: readonly string[]) => string;

/** Deals from any table. An entry comes up again only after all of the others have. */
export function dealer(random: Random): Deal {
  const decks = new Map<readonly string[], string[]>();
  return (table) => {
    if (!decks.get(table)?.length) decks.set(table, random.shuffled(table));
    return decks.get(table)!.pop()!;
  };
}

interface Tables {
  readonly deal: Deal;
  readonly theme: Theme;
  readonly story: Story;
}

/** What can happen in a room that has no part in the plot, in the order in which they take turns. */
export const BEATS: readonly ((tables: Tables) => Partial<Entry>)[] = [
  ({ deal, story }) => ({ creatures: deal(story.minions), danger: 'Dangerous' }),
  ({ deal }) => ({ plot: deal(FINDS), danger: 'Safe' }),
  ({ deal, theme }) => ({ traps: deal(theme.traps), danger: 'Risky' }),
  ({ deal, theme }) => ({ plot: deal(PUZZLES), treasure: deal(theme.treasures), danger: 'Safe' }),
  ({ deal, theme }) => ({ creatures: deal(theme.creatures), danger: 'Dangerous' }),
  ({ deal }) => ({ plot: deal(STRANGERS), danger: 'Safe' }),
];
