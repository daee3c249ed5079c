import { boxBetween, boxContains, type Box, type Cell } from '../../../grid/cell.ts';
import { LAYOUTS } from '../../../model/terrain/layouts.ts';
import { guessLayout, type BlockLayout } from './block-layouts.ts';
import type { OpenTileset } from './open-tileset.ts';
import { clamp } from './SheetView.tsx';

/** The tiles that the user has pointed out for a new terrain. */
export interface BlockPick {
  readonly block?: Box;
  readonly chosen?: BlockLayout;
  /** The 2 × 2 inner corners of a patch that has them elsewhere in the sheet. */
  readonly innerCorners?: Box;
  /** A tile that is all of what the terrain lies on. */
  readonly plainTile?: number;
}

export type NextPart = 'innerCorners' | 'plainTile' | null;

const INNER_CORNERS = { height: 2, width: 2 };

export const isBarePatch = ({ chosen }: BlockPick) => chosen?.layout === LAYOUTS.patch;

export const hasPlainTile = ({ chosen }: BlockPick) =>
  chosen?.layout.kind === 'corner' && chosen.layout.masks.flat().includes(0);

/** A box of some size at a cell, or as near to it as fits in the sheet. */
export function boxAt(
  { rows, cols }: OpenTileset,
  { row, col }: Cell,
  { height, width }: Pick<Box, 'height' | 'width'>,
): Box {
  return { row: clamp(row, 0, rows - height), col: clamp(col, 0, cols - width), height, width };
}

export function pickBlock({ members, grid }: OpenTileset, block: Box): BlockPick {
  return { block, chosen: guessLayout(members[0]!, block, grid) };
}

/** What a click or a drag makes of a pick. A drag larger than what is awaited starts afresh. */
export function afterDrag(
  open: OpenTileset,
  pick: BlockPick,
  awaited: NextPart,
  [from, to]: readonly [Cell, Cell],
): BlockPick {
  const box = boxBetween(from, to);
  const side = Math.max(box.height, box.width);
  const { block, chosen } = pick;
  if (!block || !chosen) return pickBlock(open, box);
  if (!boxContains(block, from.row, from.col)) {
    if (awaited === 'innerCorners' && side <= 2) {
      return { ...pick, innerCorners: boxAt(open, box, INNER_CORNERS) };
    }
    if (awaited === 'plainTile' && side === 1) return { ...pick, plainTile: open.idAt(from)! };
  }
  if (side > 1) return pickBlock(open, box);
  return awaited ? pick : { ...pick, block: boxAt(open, from, chosen) };
}
