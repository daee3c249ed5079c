const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** A0, B0 … Z0, A1, B1 …, counted from zero. */
export function alphanumericName(index: number): string {
  return `${LETTERS[index % LETTERS.length]}${Math.floor(index / LETTERS.length)}`;
}

/** Gives the names of a series in turn, passing over those that are taken. */
export function nameSeries(taken: ReadonlySet<string>, nameOf = alphanumericName): () => string {
  let next = 0;
  return () => {
    let name = nameOf(next++);
    // Bounded, because a caller's series may repeat itself.
    for (let left = taken.size; left > 0 && taken.has(name); left--) name = nameOf(next++);
    return name;
  };
}

function placeInSeries(name: string): number {
  const match = /^([A-Z])(\d+)\b/.exec(name);
  if (!match) return Number.MAX_SAFE_INTEGER;
  return Number(match[2]) * LETTERS.length + LETTERS.indexOf(match[1]!);
}

const collator = new Intl.Collator('en', { numeric: true });

/** The series in its own order, then all other names alphabetically. */
export function compareRoomNames(a: string, b: string): number {
  return placeInSeries(a) - placeInSeries(b) || collator.compare(a, b);
}
