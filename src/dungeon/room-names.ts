import type { Game } from '../model/records.ts';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** A0, B0 … Z0, A1, B1 …, counted from zero. */
function alphanumericName(index: number): string {
  return `${LETTERS[index % LETTERS.length]}${Math.floor(index / LETTERS.length)}`;
}

/** Gives the names of the series in turn, passing over those that any Room of the game has. */
export function unusedNames(game: Game): () => string {
  const taken = new Set(game.rooms.records.map((room) => room?.name));
  let next = 0;
  return () => {
    while (taken.has(alphanumericName(next))) next++;
    return alphanumericName(next++);
  };
}

function placeInSeries(name: string): number {
  const match = /^([A-Z])(\d+)\b/.exec(name);
  if (!match) return Number.MAX_SAFE_INTEGER;
  return Number(match[2]) * LETTERS.length + LETTERS.indexOf(match[1]!);
}

const collator = new Intl.Collator('en', { numeric: true });

/** The series in its own order, then all other names alphabetically. */
export function sortedByName<T>(things: readonly T[], nameOf: (thing: T) => string): T[] {
  return things
    .map((thing) => ({ thing, place: placeInSeries(nameOf(thing)) }))
    .toSorted((a, b) => a.place - b.place || collator.compare(nameOf(a.thing), nameOf(b.thing)))
    .map(({ thing }) => thing);
}
