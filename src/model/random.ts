import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** A seeded source of chance. The same seed gives the same draws on every machine. */
export interface Random {
  /** From 0 up to, but not including, 1. */
  fraction(): number;
  /** Both bounds are included. */
  integer(min: number, max: number): number;
  chance(probability: number): boolean;
  pick<T>(choices: readonly T[]): T;
  shuffled<T>(items: readonly T[]): T[];
}

/** FNV-1a, so that any text can be a seed. */
function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

export function createRandom(seed: string | number): Random {
  const generator = xoroshiro128plus(hashText(String(seed)));
  // The first outputs of similar seeds are alike.
  generator.jump();
  const fraction = () => (generator.next() >>> 0) / 2 ** 32;
  const integer = (min: number, max: number) => min + Math.floor(fraction() * (max - min + 1));
  return {
    fraction,
    integer,
    chance: (probability) => fraction() < probability,
    pick: (choices) => choices[integer(0, choices.length - 1)]!,
    shuffled(items) {
      const result = items.slice();
      for (let last = result.length - 1; last > 0; last--) {
        const other = integer(0, last);
        const item = result[last]!;
        result[last] = result[other]!;
        result[other] = item;
      }
      return result;
    },
  };
}
