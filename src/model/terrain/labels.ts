import type { Cell } from '../../grid/cell.ts';
import type { CellShape } from '../../grid/grid.ts';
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

/** The slot that faces each of a hex's neighbours, in the grid's order. */
export const HEX_SLOTS = { pointy: [1, 2, 4, 5, 6, 0], flat: [2, 3, 4, 6, 7, 0] };

/** Which slots have to match. A six-sided set has the name of its hexes' shape. */
export type SlotKind = TerrainSet['kind'] | keyof typeof HEX_SLOTS;

export const isSixSided = (kind: SlotKind) => kind === 'pointy' || kind === 'flat';

export function usesSlot(kind: SlotKind, slot: number): boolean {
  if (isSixSided(kind)) return HEX_SLOTS[kind].includes(slot);
  return kind === 'mixed' || isCorner(slot) === (kind === 'corner');
}

/** Tiled has no six-sided sets, so one is a mixed set that labels only the slots facing neighbours. */
export function slotKindOf({ kind, tiles }: TerrainSet, shape: CellShape): SlotKind {
  if (kind !== 'mixed' || shape === 'square') return kind;
  const corners = [1, 3, 5, 7].filter((slot) => tiles.some(({ labels }) => labels[slot]));
  return corners.length > 0 && corners.every((slot) => usesSlot(shape, slot)) ? shape : kind;
}

/** One terrain in all the slots that a kind of set uses. */
export function wholeLabels(kind: SlotKind, terrain: number): Labels {
  return SLOT_STEPS.map((_, slot) => (usesSlot(kind, slot) ? terrain : 0));
}

function posedSlot(slot: number, { flipX, flipY, turn }: Pose, shape: CellShape): number {
  // On hexes the slots lie an eighth of a turn further round, and so do the mirrors.
  const skew = shape === 'square' ? 0 : 2;
  const across = flipX ? 8 - skew - slot : slot;
  const down = (flipY ? 4 - skew - across : across) & 7;
  if (shape === 'square' || turn % 180 === 0) return (down + 2 * Math.round(turn / 90)) & 7;
  const side = HEX_SLOTS[shape].indexOf(down);
  return side < 0 ? down : HEX_SLOTS[shape].at((side + Math.round(turn / 60)) % 6)!;
}

/** Labels move as the picture does: mirrored first, then turned. */
export function posedLabels(labels: Labels, pose: Pose, shape: CellShape = 'square'): Labels {
  const posed = [...labels];
  labels.forEach((label, slot) => (posed[posedSlot(slot, pose, shape)] = label));
  return posed;
}

export const labelsKey = (labels: Labels): string => String.fromCharCode(...labels);
