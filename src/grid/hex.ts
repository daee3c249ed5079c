import type { Cell, Point } from './cell.ts';
import type { Grid, HexSpec, Lattice } from './geometry.ts';

/** Clockwise from east on pointy tops, and from south-east on flat tops. */
const DIRECTIONS: readonly Lattice[] = [
  { q: 1, r: 0 },
  { q: 0, r: 1 },
  { q: -1, r: 1 },
  { q: -1, r: 0 },
  { q: 0, r: -1 },
  { q: 1, r: -1 },
];

export function hexGrid(spec: HexSpec): Grid {
  const pointy = spec.axis === 'rows';
  const unit = pointy ? spec.cellWidth : spec.cellHeight;
  // A "line" is a staggered row or column; hexes are one unit apart along it.
  const tipToTip = (pointy ? spec.cellHeight : spec.cellWidth) / unit;
  const side = spec.sideLength / unit;
  const slope = (tipToTip - side) / 2;
  const lineStep = slope + side;
  const evenPushed = spec.parity === 'even' ? 1 : 0;
  const push = (line: number) => ((line & 1) ^ evenPushed) / 2;
  const skew = (line: number) => (line + evenPushed) >> 1;

  const toLattice = ({ row, col }: Cell): Lattice =>
    pointy ? { q: col - skew(row), r: row } : { q: col, r: row - skew(col) };
  const fromLattice = ({ q, r }: Lattice): Cell =>
    pointy ? { row: r, col: q + skew(r) } : { row: r + skew(q), col: q };

  const stepsByParity = [0, 1].map((line) => {
    const { q, r } = toLattice({ row: line, col: line });
    return DIRECTIONS.map((direction) => {
      const next = fromLattice({ q: q + direction.q, r: r + direction.r });
      return { row: next.row - line, col: next.col - line };
    });
  });
  const steps = (row: number, col: number) => stepsByParity[(pointy ? row : col) & 1]!;

  function cellAt({ x, y }: Point): Cell {
    const along = pointy ? x : y;
    const across = pointy ? y : x;
    let line = Math.floor(across / lineStep);
    const shifted = along - push(line);
    const fromTip = Math.abs(shifted - Math.floor(shifted) - 0.5) * 2;
    if (across - line * lineStep < fromTip * slope) line -= 1;
    const place = Math.floor(along - push(line));
    return pointy ? { row: line, col: place } : { row: place, col: line };
  }

  return {
    kind: 'hex',
    sides: 6,
    unit,
    cellWidth: pointy ? 1 : tipToTip,
    cellHeight: pointy ? tipToTip : 1,
    pitch: pointy ? { x: 1, y: lineStep } : { x: lineStep, y: 1 },
    stagger: pointy ? { x: 0.5, y: 0 } : { x: 0, y: 0.5 },
    corners: cornersOf(pointy, tipToTip / 2, side / 2),
    centre: ({ row, col }) =>
      pointy
        ? { x: col + 0.5 + push(row), y: row * lineStep + tipToTip / 2 }
        : { x: col * lineStep + tipToTip / 2, y: row + 0.5 + push(col) },
    cellAt,
    steps,
    neighbour({ row, col }, toward) {
      const step = steps(row, col)[toward]!;
      return { row: row + step.row, col: col + step.col };
    },
    distance(a, b) {
      const from = toLattice(a);
      const to = toLattice(b);
      const q = to.q - from.q;
      const r = to.r - from.r;
      return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
    },
    toLattice,
    fromLattice,
    turn: ({ q, r }) => ({ q: 0 - r, r: q + r }),
  };
}

function cornersOf(pointy: boolean, tip: number, shoulder: number): Point[] {
  const half = pointy
    ? [
        { x: 0.5, y: -shoulder },
        { x: 0.5, y: shoulder },
        { x: 0, y: tip },
      ]
    : [
        { x: tip, y: 0 },
        { x: shoulder, y: 0.5 },
        { x: -shoulder, y: 0.5 },
      ];
  return [...half, ...half.map(({ x, y }) => ({ x: -x, y: -y }))];
}
