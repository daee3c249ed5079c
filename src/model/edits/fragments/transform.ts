import { middleCell, sameCell, type Box } from '../../../grid/cell.ts';
import { edgeCells } from '../../../grid/edge.ts';
import { gridOf, sameNeighbours, type Grid, type GridSpec } from '../../../grid/grid.ts';
import { moveRegion, type Motion } from '../../../grid/motion.ts';
import { AS_DRAWN, placementMotion, type Placement } from '../../../grid/placement.ts';
import {
  boxRegion,
  intersect,
  isEmptyRegion,
  regionHas,
  subtract,
  type Region,
} from '../../../grid/region.ts';
import { boxFrame, offsetTo, withCellSize } from '../../item-frame.ts';
import { kindOf, readyToMove } from '../../item-kinds.ts';
import type { Tilex } from '../../records.ts';
import { moveMark } from '../../marks.ts';
import { extentOf, isSolid, mapPieces, type Fragment, type Part, type Piece } from './fragment.ts';
import { isShift, movePoint, movePose } from './pose.ts';

/** Text has to be read, and a farm's buildings face one way. */
function staysUpright({ item, picture }: Tilex): boolean {
  return item ? kindOf(item).upright : picture === null;
}

function moveFootprint(box: Box, motion: Motion, upright: boolean): Box {
  const first = motion.cell(box);
  if (isShift(motion)) return { ...first, height: box.height, width: box.width };
  const last = motion.cell({ row: box.row + box.height - 1, col: box.col + box.width - 1 });
  const sideways = !upright && motion.turn % 180 === 90;
  const [height, width] = sideways ? [box.width, box.height] : [box.height, box.width];
  const row = (first.row + last.row - height + 1) >> 1;
  return { row, col: (first.col + last.col - width + 1) >> 1, height, width };
}

function movePiece(grid: Grid, piece: Piece, motion: Motion, onto: Grid): Piece {
  const { region: from } = piece;
  const stays = isShift(motion) && sameCell(motion.cell(from), from);
  const tilex = stays ? piece.tilex : readyToMove(piece.tilex);
  const upright = staysUpright(tilex);
  const region = isSolid(tilex)
    ? boxRegion(moveFootprint(from, motion, upright))
    : moveRegion(from, motion);
  const posed = upright || isShift(motion) ? tilex : { ...tilex, ...movePose(tilex, motion) };
  const isOffGrid = isSolid(tilex) && (tilex.size !== null || tilex.offset !== null);
  if (!isOffGrid || (isShift(motion) && grid.kind === 'square')) return { tilex: posed, region };
  // A footprint moves by whole cells, so the offset makes up the rest.
  const centre = movePoint(grid, boxFrame(grid, { ...tilex, ...from }).centre, motion, onto);
  return { tilex: { ...posed, offset: offsetTo(onto, { ...posed, ...region }, centre) }, region };
}

function withPaths(parts: readonly Part[], motion: Motion | null): Part[] {
  return parts.map((part) => {
    const path = motion && part.room.path?.map((cell) => motion.cell(cell));
    return part.room.path ? { ...part, room: { ...part.room, path: path ?? null } } : part;
  });
}

export function transformFragment(
  fragment: Fragment,
  motion: Motion,
  onto = fragment.grid,
): Fragment {
  const grid = gridOf(fragment.grid);
  const parts = mapPieces(fragment.parts, (piece) => movePiece(grid, piece, motion, gridOf(onto)));
  return {
    ...fragment,
    cells: moveRegion(fragment.cells, motion),
    parts: withPaths(parts, motion),
    marks: fragment.marks.map((mark) => moveMark(grid, mark, motion)),
  };
}

/** The placement that leaves a fragment as it is. */
export function restingPlacement({ cells }: Fragment): Placement {
  return { ...AS_DRAWN, middle: middleCell(cells) };
}

export function placeFragment(fragment: Fragment, placement: Placement): Fragment {
  const motion = placementMotion(gridOf(fragment.grid), fragment.cells, placement);
  return transformFragment(fragment, motion);
}

/** The nearest placement that keeps all of a fragment's contents in a box, if there is one. */
export function placementInside(fragment: Fragment, wanted: Placement, box: Box): Placement | null {
  const push = (start: number, length: number, from: number, room: number) =>
    Math.max(0, from - start) + Math.min(0, from + room - start - length);
  let placement = wanted;
  // On hexes, a push down can stagger the shape out at the side, which takes another push.
  for (let tries = 0; tries < 4; tries++) {
    const extent = extentOf(placeFragment(fragment, placement));
    if (extent.height > box.height || extent.width > box.width) return null;
    const down = push(extent.row, extent.height, box.row, box.height);
    const across = push(extent.col, extent.width, box.col, box.width);
    if (down === 0 && across === 0) return placement;
    const { row, col } = placement.middle;
    placement = { ...placement, middle: { row: row + down, col: col + across } };
  }
  return null;
}

/** Cuts a fragment down to some cells. An item stays only if it fits whole. */
export function clipFragment(fragment: Fragment, within: Region): Fragment {
  const parts = mapPieces(fragment.parts, (piece) => {
    if (isSolid(piece.tilex)) return isEmptyRegion(subtract(piece.region, within)) ? piece : null;
    const region = intersect(piece.region, within);
    return isEmptyRegion(region) ? null : { ...piece, region };
  });
  const marks = fragment.marks.filter((mark) =>
    edgeCells(gridOf(fragment.grid), mark).some(({ row, col }) => regionHas(within, row, col)),
  );
  return { ...fragment, cells: intersect(fragment.cells, within), parts, marks };
}

/**
 * The fragment for a Level with another grid. Hexes of the other parity move one line on, which
 * keeps their form. Otherwise cells keep their rows and columns, and marks and paths are dropped.
 */
export function fragmentForGrid(original: Fragment, grid: GridSpec): Fragment {
  const from = original.grid;
  const parts = mapPieces(original.parts, (piece) => ({
    ...piece,
    tilex: withCellSize(piece.tilex, gridOf(from), gridOf(grid)),
  }));
  const fragment = { ...original, parts };
  if (sameNeighbours(from, grid)) return { ...fragment, grid };
  if (from.kind === 'square' || grid.kind === 'square' || from.axis !== grid.axis) {
    return { ...fragment, grid, parts: withPaths(fragment.parts, null), marks: [] };
  }
  const [down, across] = grid.axis === 'rows' ? [1, 0] : [0, 1];
  const cell: Motion['cell'] = ({ row, col }) => ({ row: row + down, col: col + across });
  const motion = { mirrored: false, turn: 0, cell };
  const marks = fragment.marks.map((mark) => ({ ...mark, ...cell(mark) }));
  const unmarked = { ...fragment, grid: { ...grid, parity: from.parity }, marks: [] };
  return { ...transformFragment(unmarked, motion, grid), grid, marks };
}
