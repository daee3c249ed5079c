import type { Game, Room } from '../model/records.ts';
import type { Numbering } from './settings.ts';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** Counted from zero: A0, B0 … Z0, A1, B1 …, or 1, 2, 3. */
const SERIES: Record<Numbering, (index: number) => string> = {
  letters: (index) => `${LETTERS[index % LETTERS.length]}${Math.floor(index / LETTERS.length)}`,
  numbers: (index) => String(index + 1),
};

/** The number that a name begins with: B0 in "B0 Chapel", 7 in "7. Chapel", none in "10 ft pit". */
export function numberOf(name: string): string | null {
  return /^(?:[A-Z]\d+\b|\d+(?=$|[.:)](?!\d)))/.exec(name)?.[0] ?? null;
}

/** A room's name within a sentence, where a bare 7 would be taken for a count. */
export function mention({ name }: Pick<Room, 'name'>): string {
  return /^\d+$/.test(name) ? `room ${name}` : name;
}

/** Gives the numbers of a series in turn, passing over those that these names have. */
export function numbersBeside(names: readonly string[], numbering: Numbering): () => string {
  const taken = new Set(names.map(numberOf));
  let next = 0;
  return () => {
    while (taken.has(SERIES[numbering](next))) next++;
    return SERIES[numbering](next++);
  };
}

/** Gives the numbers of a series in turn, passing over those that any Room of the game has. */
export function unusedNames(game: Game, numbering: Numbering = 'letters'): () => string {
  return numbersBeside(
    game.rooms.records.map((room) => room?.name ?? ''),
    numbering,
  );
}

/** Where the number that a name begins with stands in its series, from zero. */
export function placeOfNumber(name: string): number | null {
  const number = numberOf(name);
  if (number === null) return null;
  const letter = LETTERS.indexOf(number[0]!);
  return letter < 0 ? Number(number) - 1 : Number(number.slice(1)) * LETTERS.length + letter;
}

const collator = new Intl.Collator('en', { numeric: true });

/** The series in its own order, then all other names alphabetically. */
export function sortedByName<T>(things: readonly T[], nameOf: (thing: T) => string): T[] {
  return things
    .map((thing) => ({ thing, place: placeOfNumber(nameOf(thing)) ?? Number.MAX_SAFE_INTEGER }))
    .toSorted((a, b) => a.place - b.place || collator.compare(nameOf(a.thing), nameOf(b.thing)))
    .map(({ thing }) => thing);
}
