import { createRandom, type Random } from '../../model/random.ts';
import { splitSeed } from './seed.ts';

/** Gives the next line of a table, to which the user may have added lines of their own. */
export type Deal = (table: readonly string[], own?: readonly string[]) => string;

/**
 * Deals from any table. A line comes up again only after all of the others have. The user's own
 * lines come first, and those that are stale last. Seeds in a row start each table at another line,
 * since a small dungeon takes only one or two.
 */
export function dealer(random: Random, seed: string, isStale?: (line: string) => boolean): Deal {
  const { stem, turn } = splitSeed(seed);
  const decks = new Map<readonly string[], string[]>();

  /** The deck is dealt from its end. */
  function firstDeck(table: readonly string[]): string[] {
    const rest = createRandom(`${stem}/tables`).shuffled(table);
    const first = rest.splice(turn % table.length, 1);
    return random.shuffled(rest).concat(first);
  }

  return (table, own = []) => {
    let deck = decks.get(table);
    if (!deck?.length) {
      const builtIn = deck ? random.shuffled(table) : firstDeck(table);
      const lines = builtIn.concat(random.shuffled(own));
      deck = isStale ? lines.filter(isStale).concat(lines.filter((line) => !isStale(line))) : lines;
      decks.set(table, deck);
    }
    return deck.pop()!;
  };
}
