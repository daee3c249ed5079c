import type { Random } from '../../model/random.ts';

/** Gives the next line of a table, to which the user may have added lines of their own. */
export type Deal = (table: readonly string[], own?: readonly string[]) => string;

/**
 * Deals from any table. A line comes up again only after all of the others have. The user's own
 * lines come first, and those that are stale last.
 */
export function dealer(random: Random, isStale?: (line: string) => boolean): Deal {
  const decks = new Map<readonly string[], string[]>();
  return (table, own = []) => {
    let deck = decks.get(table);
    if (!deck?.length) {
      const lines = random.shuffled(table).concat(random.shuffled(own));
      deck = isStale ? lines.filter(isStale).concat(lines.filter((line) => !isStale(line))) : lines;
      decks.set(table, deck);
    }
    return deck.pop()!;
  };
}
