import { boxContains, sameCell, type Box, type Cell, type Point } from './cell.ts';
import { corner, gridOf, neighbours, type Grid, type GridSpec } from './grid.ts';

/**
 * The line between two cells. Its one address uses the first half of the sides, so an edge on a
 * level's top or left border belongs to a cell just outside the level.
 */
export interface Edge extends Cell {
  readonly side: number;
}

export function edgeOf(grid: Grid, cell: Cell, side: number): Edge {
  const half = grid.sides / 2;
  if (side < half) return { row: cell.row, col: cell.col, side };
  return { ...grid.neighbour(cell, side), side: side - half };
}

/** The edge that two cells share, if they are neighbours. */
export function edgeBetween(grid: Grid, a: Cell, b: Cell): Edge | null {
  const side = neighbours(grid, a).findIndex((cell) => sameCell(cell, b));
  return side < 0 ? null : edgeOf(grid, a, side);
}

export function edgeCells(grid: Grid, edge: Edge): [Cell, Cell] {
  return [{ row: edge.row, col: edge.col }, grid.neighbour(edge, edge.side)];
}

export function edgeEnds(grid: Grid, edge: Edge): [Point, Point] {
  return [corner(grid, edge, edge.side), corner(grid, edge, edge.side + 1)];
}

export function edgeMiddle(grid: Grid, edge: Edge): Point {
  const [from, to] = edgeEnds(grid, edge);
  return { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
}

export function nearestEdge(grid: Grid, point: Point): Edge {
  const cell = grid.cellAt(point);
  const edges = Array.from({ length: grid.sides }, (_, side) => edgeOf(grid, cell, side));
  const gap = (edge: Edge) => {
    const middle = edgeMiddle(grid, edge);
    return Math.hypot(middle.x - point.x, middle.y - point.y);
  };
  return edges.reduce((best, edge) => (gap(edge) < gap(best) ? edge : best));
}

/** A number that is unique among the edges of any level, for maps and sets. */
export function edgeKey(row: number, col: number, side: number): number {
  return ((row + 2) * 4096 + col + 2) * 3 + side;
}

export function edgeTouchesBox(grid: GridSpec, edge: Edge, box: Box): boolean {
  return edgeCells(gridOf(grid), edge).some((cell) => boxContains(box, cell.row, cell.col));
}

/** The other edges that meet an edge at its first end (0) or its second (1), going round it. */
export function edgesBeyond(grid: Grid, edge: Edge, end: 0 | 1): Edge[] {
  const edges: Edge[] = [];
  let [cell, side]: [Cell, number] = [edge, edge.side];
  if (end === 1) [cell, side] = [grid.neighbour(edge, side), side + grid.sides / 2];
  for (let count = grid.kind === 'hex' ? 2 : 3; count > 0; count--) {
    cell = grid.neighbour(cell, side);
    side = (side + grid.sides / 2 + 1) % grid.sides;
    edges.push(edgeOf(grid, cell, side));
  }
  return edges;
}

export function sameEdge(a: Edge, b: Edge): boolean {
  return sameCell(a, b) && a.side === b.side;
}
