/** Each click takes the next seed, so the number that a seed ends with is its turn in a series. */
export function splitSeed(seed: string): { stem: string; turn: number } {
  const stem = seed.replace(/\d{1,9}$/, '');
  return { stem, turn: Number(seed.slice(stem.length)) };
}
