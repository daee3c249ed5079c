import { growBox, sameCell, type Cell } from '../../grid/cell.ts';
import { boxRegion, regionCells } from '../../grid/region.ts';
import { pieceLabel, type Piece } from '../pieces.ts';
import type { Survey } from '../survey.ts';

/** One tile of a piece that is being checked. */
export interface Site {
  readonly survey: Survey;
  readonly piece: Piece;
  readonly cell: Cell;
  readonly tile: number;
  readonly buildings: readonly Piece[];
  /** The other pieces on a tile, but for those that the plan clears away. */
  readonly othersAt: (cell: Cell) => readonly Piece[];
}

/** Says what is wrong with a site, if anything. */
export type Rule = (site: Site) => string | null;

export function the(piece: Piece): string {
  return `the ${pieceLabel(piece).toLowerCase()}`;
}

export function around(cell: Cell, radius: number): Cell[] {
  const box = growBox({ ...cell, height: 1, width: 1 }, radius);
  return regionCells(boxRegion(box)).filter((near) => !sameCell(near, cell));
}
