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
  return ({ x, y }) =>
    frame({
      x: corner.x + (x + 0.5) * along.x - (y + 0.5) * along.y - 0.5,
      y: corner.y + (x + 0.5) * along.y + (y + 0.5) * along.x - 0.5,
    });
}
