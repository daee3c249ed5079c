import { encloseBoxes, type Box } from '../../../grid/cell.ts';
import { edgeCells } from '../../../grid/edge.ts';
import { gridOf, type GridSpec } from '../../../grid/grid.ts';
import { countCells } from '../../../grid/pattern.ts';
import { cellRegion, regionHas, uniteAll, type Region } from '../../../grid/region.ts';
import { BLANK_ROOM } from '../../blanks.ts';
import { getTilex, tilexRegion, type Tables } from '../../lookup.ts';
import type { EdgeMark } from '../../marks.ts';
import type { Game, Picture, Room, Tilex } from '../../records.ts';

/** Some or all of a Tilex. `region` says where it is; the record's own box is out of date. */
export interface Piece {
  readonly tilex: Tilex;
  readonly region: Region;
}

/** What a fragment holds of one Room. */
export interface Part {
  readonly room: Room;
  readonly floor: Piece | null;
  /** Paints and items. */
  readonly pieces: readonly Piece[];
}

/**
 * A portion of a Level, to move, copy or stamp. Its records keep the numbers and links that they
 * had where it was taken.
 */
export interface Fragment {
  readonly grid: GridSpec;
  /** Its outline, which may take in empty cells. */
  readonly cells: Region;
  /** Back to front. */
  readonly parts: readonly Part[];
  readonly marks: readonly EdgeMark[];
  readonly pictures: readonly Picture[];
  /** The clipboard's game, which holds the interiors of the buildings. */
  readonly interiors?: Game;
}

export function piecesOf({ floor, pieces }: Part): readonly Piece[] {
  return floor ? [floor, ...pieces] : pieces;
}

export function isEmptyFragment({ parts, marks }: Fragment): boolean {
  return parts.length === 0 && marks.length === 0;
}

/** An item with a footprint is never cut. One with a Pattern, such as a fence, is cut like paint. */
export function isSolid(tilex: Tilex): boolean {
  return tilex.item !== null && tilex.pattern === null;
}

/** Whether a piece is all of the Tilex that it was taken from. */
export function isWhole(game: Tables, { tilex, region }: Piece): boolean {
  if (isSolid(tilex)) return true;
  return countCells(region) === countCells(tilexRegion(game, getTilex(game, tilex.id)));
}

/** The box round all that a fragment holds, which may be smaller than its outline's. */
export function extentOf(fragment: Fragment): Box {
  const { cells, parts, marks } = fragment;
  const grid = gridOf(fragment.grid);
  const markCells = marks.map((mark) => {
    const [near, far] = edgeCells(grid, mark);
    return cellRegion(regionHas(cells, near.row, near.col) ? near : far);
  });
  const boxes: Box[] = [...parts.flatMap(piecesOf).map((piece) => piece.region), ...markCells];
  return boxes.length === 0 ? cells : boxes.reduce(encloseBoxes);
}

/** Changes each piece, leaving out those that become null and the parts that are left empty. */
export function mapPieces(parts: readonly Part[], change: (piece: Piece) => Piece | null): Part[] {
  return parts
    .map(({ room, floor, pieces }) => ({
      room,
      floor: floor && change(floor),
      pieces: pieces.flatMap((piece) => change(piece) ?? []),
    }))
    .filter((part) => piecesOf(part).length > 0);
}

/** A fragment of pieces that come from no Room, such as tiles from a sheet. */
export function looseFragment(
  grid: GridSpec,
  pieces: readonly Piece[],
  pictures: readonly Picture[],
): Fragment {
  const room: Room = { ...BLANK_ROOM, id: -1, kind: 'area' };
  const cells = uniteAll(pieces.map((piece) => piece.region));
  return { grid, cells, parts: [{ room, floor: null, pieces }], marks: [], pictures };
}
