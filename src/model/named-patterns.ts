import { patternFromBits, type Pattern } from '../grid/pattern.ts';
import { getPattern } from './lookup.ts';
import type { Game } from './records.ts';

export interface NamedPattern {
  readonly name: string;
  readonly pattern: Pattern;
}

function named(rowsByName: Readonly<Record<string, string>>): NamedPattern[] {
  return Object.entries(rowsByName).map(([name, rows]) => ({
    name,
    pattern: patternFromBits(rows.split(' ')),
  }));
}

/** Figures to stamp, or to shape a room or a sprinkler's reach. */
export const BUILT_IN_SHAPES = named({
  Plus: '010 111 010',
  Ring: '01110 10001 10001 10001 01110',
  Diamond: '00100 01110 11111 01110 00100',
  Corner: '1100 1100 1111 1111',
  Disc: '0011100 0111110 1111111 1111111 1111111 0111110 0011100',
  Hourglass: '1111111 1111111 0111110 0011100 0111110 1111111 1111111',
  Tee: '1111111 1111111 1111111 0011100 0011100 0011100',
  Horseshoe: '1100011 1100011 1100011 1111111 1111111',
  Apse: '00100 01110 11111 11111 11111 11111 11111',
  Cloister: '1111111 1111111 1100011 1100011 1100011 1111111 1111111',
  Towers: '1100011 1111111 0111110 0111110 0111110 1111111 1100011',
  Pillars: '1111111 1011101 1111111 1011101 1111111 1011101 1111111',
});

/** Figures that join up when they are repeated. */
export const BUILT_IN_TEXTURES = named({
  Checks: '1010 0101 1010 0101',
  Stripes: '1111 0000 1111 0000',
  Columns: '1010 1010 1010 1010',
  Diagonals: '1100 0110 0011 1001',
  Dots: '1000 0000 0010 0000',
  Lattice: '111111 100100 100100 111111 100100 100100',
  Bricks: '111111 100000 100000 111111 000100 000100',
  Waves: '110000 001001 000110 110000 001001 000110',
});

/** The Patterns that were saved with a game, in the library's order. */
export function libraryPatterns(game: Game): NamedPattern[] {
  return game.library.map(({ name, pattern }) => ({ name, pattern: getPattern(game, pattern) }));
}
