import type { Box, Cell, Point } from '../../grid/cell.ts';
import type { Edge } from '../../grid/edge.ts';
import { corner, type Grid } from '../../grid/grid.ts';
import { between } from '../../grid/vector.ts';
import type { WallStyle } from '../../model/records.ts';

/** A shape that a whole floor was recognised as. It decides where that floor's borders run. */
export interface Figure {
  /** How far from the centre of the link's first cell to that of its second the shape's rim is. */
  crossing(link: Link): number;
  /** The points that the rim passes between two crossings, round the joint that they share. */
  bend(from: End, to: End, start: Point, finish: Point): Point[];
}

/** What runs along a cell edge. */
export interface Border {
  /** Whether it is drawn as wall. Other borders are doorways, or only divide two floors. */
  readonly isWall: boolean;
  /** Whether it holds a door or a window, and so has to stay on its edge. */
  readonly isFramed: boolean;
  readonly style: WallStyle;
  readonly figure: Figure | null;
}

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
  readonly border: Border;
  readonly start: End;
  readonly finish: End;
  readonly middle: Point;
  /** Where the border crosses the line between the two cells' centres. Found on demand. */
  crossing: Point | null = null;

  constructor(row: number, col: number, side: number, border: Border, from: Joint, to: Joint) {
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
}

/** The borders in a window of cells, joined where they meet. */
export class Network {
  readonly grid: Grid;
  readonly window: Box;
  /** Chooses the noise of rough borders. */
  readonly seed: number;
  /** Row by row. */
  readonly links: Link[] = [];
  readonly #links = new Map<number, Link>();
  readonly #joints = new Map<number, Joint>();

  constructor(grid: Grid, window: Box, seed = 0) {
    this.grid = grid;
    this.window = window;
    this.seed = seed;
  }

  /** `side` is one of the first half, as in an Edge. */
  add(row: number, col: number, side: number, border: Border): void {
    const [from, to] = [this.#jointAt(row, col, side), this.#jointAt(row, col, side + 1)];
    const link = new Link(row, col, side, border, from, to);
    this.links.push(link);
    this.#links.set(this.#key(row, col, side), link);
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

/** The centres of the two cells that a link divides. */
export function centresOf(grid: Grid, link: Link): [Point, Point] {
  return [grid.centre(link), grid.centre(grid.neighbour(link, link.side))];
}

/** The centres of the cells that meet at a joint, anticlockwise. */
export function centresAround(grid: Grid, joint: Joint): Point[] {
  const centres: Point[] = [];
  let [cell, index]: [Cell, number] = [joint, joint.corner];
  do {
    centres.push(grid.centre(cell));
    cell = grid.neighbour(cell, index);
    index = (index + grid.sides / 2 + 1) % grid.sides;
  } while (index !== joint.corner);
  return centres;
}
