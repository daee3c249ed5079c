import type { PlaceName } from '../settings.ts';
import { cavern } from './kinds/cavern.ts';
import { crypt } from './kinds/crypt.ts';
import { keep } from './kinds/keep.ts';
import { labyrinth } from './kinds/labyrinth.ts';
import { mine } from './kinds/mine.ts';
import { oneShot } from './kinds/one-shot.ts';
import { sewer } from './kinds/sewer.ts';
import { temple } from './kinds/temple.ts';
import type { Sketch } from './sketch.ts';

export interface Place {
  draw(sketch: Sketch): void;
  /** The least and the most cells along its axis, and on each side of it. */
  readonly length: readonly [number, number];
  readonly half: readonly [number, number];
  /** Whether the style digs between its parts, and not only beyond them. */
  readonly isLoose?: true;
  /** What the Levels under it are, if not more of the same. */
  readonly below?: PlaceName;
}

const USUAL = { length: [32, 46], half: [11, 17] } as const;

export const PLACES: Record<PlaceName, Place | null> = {
  none: null,
  keep: { ...USUAL, draw: keep, below: 'none' },
  crypt: { ...USUAL, draw: crypt },
  temple: { ...USUAL, draw: temple, below: 'crypt' },
  mine: { ...USUAL, draw: mine },
  cavern: { ...USUAL, draw: cavern, isLoose: true },
  sewer: { ...USUAL, draw: sewer },
  labyrinth: { length: [18, 46], half: [9, 17], draw: labyrinth, isLoose: true },
  'one-shot': { length: [22, 28], half: [8, 10], draw: oneShot },
};
