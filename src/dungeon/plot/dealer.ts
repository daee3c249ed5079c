import type { Random } from '../../model/random.ts';

/** Gives the next line of a table, to which the user may have added lines of their own. */
export type Deal = (table: readonly string[], own?: readonly string[]) => string;

/**
 * Deals from any table. A line comes up again only after all of the others have. The user's own
 * lines come first, and those that are stale last.
 */
export function dealer(random: Random, isStale: (line: string) => boolean = () => false): Deal {
  const decks = new Map<readonly string[], string[]>();
  return (table, own = []) => {
    if (!decks.get(table)?.length) {
      const lines = [...random.shuffled(table), ...random.shuffled(own)];
      decks.set(table, [...lines.filter(isStale), ...lines.filter((line) => !isStale(line))]);
    }
    return decks.get(table)!.pop()!;
  };
}
