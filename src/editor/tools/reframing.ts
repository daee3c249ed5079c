import type { Point } from '../../grid/cell.ts';
import type { Grid } from '../../grid/grid.ts';
import { distance, minus, moved } from '../../grid/vector.ts';
import { frameBounds, turnPoint, type ItemFrame } from '../../model/item-frame.ts';

/** A drag of one of a frame's handles, in map units. */
export interface Drag {
  readonly from: Point;
  readonly to: Point;
  /** Whether a move keeps straight, a resize keeps the proportions, and a turn goes in steps. */
  readonly strict: boolean;
  /** From how far a round value draws the handle to itself. */
  readonly magnet: number;
}

/** Lengths are drawn to half cells, and angles to these degrees. */
const LENGTH_STEP = 0.5;
const ANGLE_STEP = 15;
const SHORTEST = 0.1;

function drawnTo(step: number, value: number, reach: number): number {
  const round = Math.round(value / step) * step;
  return Math.abs(round - value) <= Math.min(reach, step / 4) ? round : value;
}

/** The middle of a side, or a corner, pushed `gap` map units outwards. */
export function onFrame({ centre, width, height, turn }: ItemFrame, side: Point, gap = 0): Point {
  const upright = { x: side.x * (width / 2 + gap), y: side.y * (height / 2 + gap) };
  return moved(centre, turnPoint(upright, turn), 1);
}

export function movedFrame(frame: ItemFrame, drag: Drag, grid: Grid): ItemFrame {
  const { x, y } = minus(drag.to, drag.from);
  const straight = Math.abs(x) > Math.abs(y) ? { x, y: 0 } : { x: 0, y };
  const centre = moved(frame.centre, drag.strict ? straight : { x, y }, 1);
  if (grid.kind === 'hex') {
    const middle = grid.centre(grid.cellAt(centre));
    return { ...frame, centre: distance(middle, centre) <= drag.magnet ? middle : centre };
  }
  const corner = frameBounds({ ...frame, centre });
  const pull = (axis: 'x' | 'y') =>
    centre[axis] === frame.centre[axis]
      ? 0
      : drawnTo(LENGTH_STEP, corner[axis], drag.magnet) - corner[axis];
  return { ...frame, centre: { x: centre.x + pull('x'), y: centre.y + pull('y') } };
}

export function turnedFrame(frame: ItemFrame, { from, to, strict, magnet }: Drag): ItemFrame {
  const degrees = (radians: number) => (radians * 180) / Math.PI;
  const bearing = ({ x, y }: Point) => degrees(Math.atan2(y - frame.centre.y, x - frame.centre.x));
  const free = frame.turn + bearing(to) - bearing(from);
  const turn = strict
    ? Math.round(free / ANGLE_STEP) * ANGLE_STEP
    : drawnTo(ANGLE_STEP, free, degrees(Math.atan2(magnet, distance(to, frame.centre))));
  return { ...frame, turn: (Math.round(turn) + 720) % 360 };
}

/** Drags a side or a corner. The opposite one stays where it is. */
export function resizedFrame(frame: ItemFrame, drag: Drag, side: Point): ItemFrame {
  const pull = turnPoint(minus(drag.to, drag.from), -frame.turn);
  const stretched = (length: number, outwards: number) =>
    outwards === 0
      ? length
      : Math.max(SHORTEST, drawnTo(LENGTH_STEP, length + outwards, drag.magnet));
  let width = stretched(frame.width, pull.x * side.x);
  let height = stretched(frame.height, pull.y * side.y);
  if (drag.strict) {
    const followsWidth = side.y === 0 || (side.x !== 0 && frame.width >= frame.height);
    const wanted = followsWidth ? width / frame.width : height / frame.height;
    const factor = Math.max(wanted, SHORTEST / Math.min(frame.width, frame.height));
    [width, height] = [frame.width * factor, frame.height * factor];
  }
  const anchor = onFrame(frame, { x: -side.x, y: -side.y });
  const centre = onFrame({ ...frame, centre: anchor, width, height }, side);
  return { ...frame, centre, width, height };
}
