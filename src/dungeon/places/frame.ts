import type { Point } from '../../grid/cell.ts';

/** Ways to look in a frame. Ahead is away from the way in, and out is away from the axis. */
export const HEADINGS = {
  ahead: { x: 1, y: 0 },
  behind: { x: -1, y: 0 },
  out: { x: 0, y: 1 },
  in: { x: 0, y: -1 },
} as const;
export type Heading = keyof typeof HEADINGS;

/** Finds the cell of a sketch that a part means by one of its own. */
export type Frame = (cell: Point) => Point;

export const UPRIGHT: Frame = (cell) => cell;

export function mirrored(frame: Frame): Frame {
  return ({ x, y }) => frame({ x, y: -1 - y });
}

/** A frame that starts at a corner between the cells of another, and looks one way from there. */
export function moved(frame: Frame, corner: Point, heading: Heading = 'ahead'): Frame {
  const along = HEADINGS[heading];
  // From the corner to the first cell, in whole numbers, since floats would spread to every cell.
  const first = {
    x: corner.x + ((along.x - along.y - 1) >> 1),
    y: corner.y + ((along.y + along.x - 1) >> 1),
  };
  return ({ x, y }) =>
    frame({
      x: (first.x + x * along.x - y * along.y) | 0,
      y: (first.y + x * along.y + y * along.x) | 0,
    });
}
