import { boxContains, type Box, type Cell, type Point } from '../../grid/cell.ts';
import { corner } from '../../grid/grid.ts';
import { withoutStraightPoints } from '../../grid/vector.ts';
import { ROCK } from '../floor-plan.ts';
import { pairApart } from './chains.ts';
import { addLine } from './joints.ts';
import type { End, Network } from './network.ts';

/** Whose floor a cell is, or ROCK. */
export type OwnerAt = (row: number, col: number) => number;

/** Where two floors touch only at a corner, with rock on both sides, their lines stay apart. */
export function partCorners(network: Network, ownerAt: OwnerAt): void {
  if (network.grid.kind !== 'square') return;
  for (const { start } of network.links) {
    const { joint } = start;
    if (joint.ends.length < 4 || joint.ends.filter((end) => !end.link.border.isSlanted).length < 4)
      continue;
    // The joint is the top right corner of its cell.
    const { row, col } = joint;
    const round = (down: number, across: number, side: number): [End, End] => [
      network.endAt(row + down, col + across, (side + 3) % 4)!.other,
      network.endAt(row + down, col + across, side)!,
    ];
    if (ownerAt(row - 1, col) === ROCK && ownerAt(row, col + 1) === ROCK) {
      pairApart([round(0, 0, 0), round(-1, 1, 2)]);
    } else if (ownerAt(row, col) === ROCK && ownerAt(row - 1, col + 1) === ROCK) {
      pairApart([round(-1, 0, 1), round(0, 1, 3)]);
    }
  }
}

/** The rings round each owner's cells in a box: clockwise outside, anticlockwise round holes. */
export function ringsOf(network: Network, box: Box, ownerAt: OwnerAt): Map<number, Point[][]> {
  const { grid } = network;
  const { sides } = grid;
  const rings = new Map<number, Point[][]>();
  const traced = new Uint8Array(box.height * box.width);
  const indexOf = (row: number, col: number) => (row - box.row) * box.width + col - box.col;
  const ownerBeyond = (row: number, col: number, side: number) => {
    const step = grid.steps(row, col)[side]!;
    const toRow = row + step.row;
    const toCol = col + step.col;
    return boxContains(box, toRow, toCol) ? ownerAt(toRow, toCol) : ROCK;
  };
  const isTraced = (row: number, col: number, side: number) =>
    (traced[indexOf(row, col)]! >> side) & 1;

  function trace(cell: Cell, side: number): void {
    const owner = ownerAt(cell.row, cell.col);
    if (owner === ROCK || isTraced(cell.row, cell.col, side)) return;
    if (ownerBeyond(cell.row, cell.col, side) === owner) return;
    const points: Point[] = [];
    while (!isTraced(cell.row, cell.col, side)) {
      traced[indexOf(cell.row, cell.col)]! |= 1 << side;
      const end = network.endAt(cell.row, cell.col, side);
      if (end) addLine(network, end, points);
      else points.push(corner(grid, cell, side), corner(grid, cell, side + 1));
      side = (side + 1) % sides;
      while (ownerBeyond(cell.row, cell.col, side) === owner) {
        cell = grid.neighbour(cell, side);
        side = (side + sides / 2 + 1) % sides;
      }
    }
    if (!rings.has(owner)) rings.set(owner, []);
    rings.get(owner)!.push(withoutStraightPoints(points));
  }

  // Every ring has a link in it, unless it is all on the box's rim.
  for (const link of network.links) {
    const far = grid.neighbour(link, link.side);
    if (boxContains(box, link.row, link.col)) trace(link, link.side);
    if (boxContains(box, far.row, far.col)) trace(far, link.side + sides / 2);
  }
  if (traced.length > 0) for (let side = 0; side < sides; side++) trace(box, side);
  return rings;
}
