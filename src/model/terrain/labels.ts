import type { Cell } from '../../grid/cell.ts';
import type { Tilex } from '../records.ts';
import type { TerrainSet } from '../tileset.ts';

/** The terrain in each of a tile's eight slots, clockwise from its top side. 0 is no terrain. */
export type Labels = readonly number[];

export type Pose = Pick<Tilex, 'flipX' | 'flipY' | 'turn'>;

/** Which way each slot lies from the middle of its cell. Even slots are sides, odd ones corners. */
export const SLOT_STEPS: readonly Cell[] = [
  { row: -1, col: 0 },
  { row: -1, col: 1 },
  { row: 0, col: 1 },
  { row: 1, col: 1 },
  { row: 1, col: 0 },
  { row: 1, col: -1 },
  { row: 0, col: -1 },
  { row: -1, col: -1 },
];

/** For new terrains, in turn. They stand out from one another and from most art. */
export const LABEL_COLORS = ['#ff3b6b', '#00b8ff', '#ffd000', '#a45cff', '#00d68f', '#ff8a00'];

export const isCorner = (slot: number): boolean => slot % 2 === 1;

export function usesSlot(kind: TerrainSet['kind'], slot: number): boolean {
  return kind === 'mixed' || isCorner(slot) === (kind === 'corner');
}

/** One terrain in all the slots that a kind of set uses. */
export function wholeLabels(kind: TerrainSet['kind'], terrain: number): Labels {
  return SLOT_STEPS.map((_, slot) => (usesSlot(kind, slot) ? terrain : 0));
}

/** Labels move as the picture does: mirrored first, then turned by quarters. */
export function posedLabels(labels: Labels, { flipX, flipY, turn }: Pose): Labels {
  const posed = [...labels];
  labels.forEach((label, slot) => {
    const across = flipX ? 8 - slot : slot;
    const down = flipY ? 4 - across : across;
    posed[(down + 2 * Math.round(turn / 90)) & 7] = label;
  });
  return posed;
}

export const labelsKey = (labels: Labels): string => String.fromCharCode(...labels);
