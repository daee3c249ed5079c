import type { Box, Cell, Point } from '../../grid/cell.ts';
import type { Edge } from '../../grid/edge.ts';
import { corner, type Grid } from '../../grid/grid.ts';
import { between, cross, minus } from '../../grid/vector.ts';
import type { WallStyle } from '../../model/records.ts';

/** An ellipse, a polygon or a slanted wall, whose borders' crossings are settled beforehand. */
export interface Figure {
  /** The points that the rim passes between two crossings, round the joint that they share. */
  bend(from: End, to: End, start: Point, finish: Point): Point[];
  /** On a curved rim, its point beside any other. */
  beside?(point: Point): Point;
}

/** What runs along a cell edge. */
export interface Border {
  /** Whether it is drawn as wall. Other borders are doorways, or only divide two floors. */
  readonly isWall: boolean;
  /** Whether it holds a door or a window, and so has to stay on its edge. */
  readonly isFramed: boolean;
  readonly style: WallStyle;
  readonly figure: Figure | null;
  /** Where the figure crosses, from the centre of the edge's own cell to that of the other. */
  readonly share: number;
  /** A slanted wall divides no floors, and may run over the same edge as a border that does. */
  readonly isSlanted?: boolean;
}

const CLEARANCE = 0.001;

/** One end of a link. */
export class End {
  readonly link: Link;
  readonly joint: Joint;
  /** The end at the same joint that this one's line goes on through. Found on demand. */
  partner: End | null = null;
  /** The line from the link's crossing to this end. Found on demand. */
  half: Point[] | null = null;
  other: End = this;

  constructor(link: Link, joint: Joint) {
    this.link = link;
    this.joint = joint;
    joint.ends.push(this);
  }
}

/** A corner of the grid where borders meet: corner number `corner` of the cell. */
export interface Joint extends Cell {
  readonly corner: number;
  readonly at: Point;
  readonly ends: End[];
  paired: boolean;
}

/** A cell edge that has a border. From `start` to `finish`, its own cell is on the right. */
export class Link implements Edge {
  readonly row: number;
  readonly col: number;
  readonly side: number;
  readonly #grid: Grid;
  border: Border;
  readonly start: End;
  readonly finish: End;
  readonly middle: Point;
  /** Where the border crosses the line between the two cells' centres. Found on demand. */
  crossing: Point | null = null;

  constructor(grid: Grid, { row, col, side }: Edge, border: Border, from: Joint, to: Joint) {
    this.#grid = grid;
    this.row = row;
    this.col = col;
    this.side = side;
    this.border = border;
    this.start = new End(this, from);
    this.finish = new End(this, to);
    this.start.other = this.finish;
    this.finish.other = this.start;
    this.middle = between(from.at, to.at);
  }

  /** The centres of the two cells that it divides. */
  get centres(): [Point, Point] {
    const grid = this.#grid;
    return [grid.centre(this), grid.centre(grid.neighbour(this, this.side))];
  }

  /** The point this share of the way between the centres, though never quite on either. */
  across(share: number): Point {
    if (share === 0.5) return this.middle;
    return between(...this.centres, Math.max(CLEARANCE, Math.min(1 - CLEARANCE, share)));
  }

  get fixedCrossing(): Point {
    return this.across(this.border.share);
  }
}

/** The borders in a window of cells, joined where they meet. */
export class Network {
  readonly grid: Grid;
  readonly window: Box;
  /** Chooses the noise of rough borders. */
  readonly seed: number;
  /** By a joint's `corner`. */
  readonly patches: readonly (readonly Point[])[];
  /** Row by row. */
  readonly links: Link[] = [];
  readonly #links = new Map<number, Link>();
  readonly #joints = new Map<number, Joint>();

  constructor(grid: Grid, window: Box, seed = 0) {
    this.grid = grid;
    this.window = window;
    this.seed = seed;
    this.patches = [patchAt(grid, 0), patchAt(grid, 1)];
  }

  /** `side` is one of the first half, as in an Edge. */
  add(row: number, col: number, side: number, border: Border): void {
    const from = this.#jointAt(row, col, side);
    const to = this.#jointAt(row, col, side + 1);
    const link = new Link(this.grid, { row, col, side }, border, from, to);
    this.links.push(link);
    if (!border.isSlanted) this.#links.set(this.#key(row, col, side), link);
  }

  /** The end from which the link on any side of a cell runs clockwise round that cell. */
  endAt(row: number, col: number, side: number): End | undefined {
    const half = this.grid.sides / 2;
    if (side < half) return this.#links.get(this.#key(row, col, side))?.start;
    const step = this.grid.steps(row, col)[side]!;
    return this.#links.get(this.#key(row + step.row, col + step.col, side - half))?.finish;
  }

  #key(row: number, col: number, index: number): number {
    const { window } = this;
    return ((row - window.row + 2) * (window.width + 4) + col - window.col + 2) * 3 + index;
  }

  /** Every corner is corner 0 of one square, or corner 0 or 1 of one hex. */
  #jointAt(row: number, col: number, index: number): Joint {
    const { grid } = this;
    const half = grid.sides / 2;
    while (index >= half - 1) {
      const step = grid.steps(row, col)[index]!;
      row += step.row;
      col += step.col;
      index = (index + half + 1) % grid.sides;
    }
    const key = this.#key(row, col, index);
    let joint = this.#joints.get(key);
    if (!joint) {
      const at = corner(grid, { row, col }, index);
      joint = { row, col, corner: index, at, ends: [], paired: false };
      this.#joints.set(key, joint);
    }
    return joint;
  }
}

/**
 * The patch between the centres of the cells that meet at a corner. Each side is a vector whose dot
 * product with a step from the corner is 1 where that step reaches the side.
 */
function patchAt(grid: Grid, first: number): Point[] {
  const at = corner(grid, { row: 0, col: 0 }, first);
  const sides: Point[] = [];
  let [cell, index]: [Cell, number] = [{ row: 0, col: 0 }, first];
  do {
    const from = grid.centre(cell);
    cell = grid.neighbour(cell, index);
    index = (index + grid.sides / 2 + 1) % grid.sides;
    const side = minus(grid.centre(cell), from);
    const room = cross(minus(from, at), side);
    if (room !== 0) sides.push({ x: side.y / room, y: -side.x / room });
  } while (index !== first);
  return sides;
}
