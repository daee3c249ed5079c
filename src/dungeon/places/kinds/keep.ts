import type { Point } from '../../../grid/cell.ts';
import { closet, DOORWAY, eightSided, oblong } from '../chambers.ts';
import { moved, UPRIGHT, type Frame } from '../frame.ts';
import { extend } from '../growth.ts';
import { lordsHall } from '../hearts.ts';
import { covers, type Part } from '../part.ts';
import { band, divide, rect, type Shape } from '../shapes.ts';
import type { Sketch } from '../sketch.ts';
import { buildCurtain, planCurtain, stretchesOf, TOWER, wardOf } from './curtain.ts';

const GATE = 8;
/** The cells on each side of the axis that are kept clear for the road. */
const ROAD = 3;
const YARD = ['well', 'tree', 'cart', 'hay', 'tree', 'trough', 'woodpile', 'bush', 'barrel'];

/** A curtain wall with round towers, and within it a bailey, ranges of rooms and a great hall. */
export function keep(sketch: Sketch): void {
  const { length, random } = sketch;
  const front = GATE / 2;
  const rear = length - TOWER / 2 - random.integer(0, length >= 42 ? 6 : 0);
  const gate = eightSided(sketch, GATE, GATE, { landmark: 'Gatehouse', isEntrance: true })
    .pair('brazier', 6, 1)
    .put('weapon-rack', 1, 1, 'behind')
    .put('lever', 1, -2);
  const corners = planCurtain(sketch, front, rear);
  buildCurtain(sketch, gate, corners);

  const ward = wardOf(corners);
  const isFree = (cell: Point) => !covers(sketch.parts, cell);
  const walled = sketch.parts.length;
  const hallDoor = buildHall(sketch, rear - 1);
  const isBuildable = (cell: Point) =>
    Math.abs(cell.y + 0.5) > ROAD && ward.has(cell) && isFree(cell);
  const ranges = stretchesOf(corners).flatMap(({ frame, length: long }) => {
    // A lane is left between buildings, so that no corner of the bailey is shut off.
    const buildings = sketch.parts.slice(walled);
    const isApart = ({ x, y }: Point) =>
      !rect(x - 1, y - 1, 3, 3).some((cell) => covers(buildings, cell));
    return buildRange(sketch, frame, long, (cell) => isBuildable(cell) && isApart(cell));
  });

  const open = ward.cells.filter(isFree);
  const road = band(GATE, hallDoor.extent.left - GATE, 2);
  const lawn = open.filter(({ x, y }) => x >= hallDoor.extent.left || Math.abs(y + 0.5) > 1);
  const isClear = ({ x, y }: Point) => rect(x - 1, y - 1, 3, 3).every(isBuildable);
  const tried = random.shuffled(lawn).slice(0, 4 * YARD.length);
  const clear = tried.filter(isClear);
  const bailey = sketch
    .room(open, { landmark: 'Bailey' })
    .paint('grass', lawn)
    .paint('cobbles', road)
    .scatter(random, YARD, clear)
    .join(gate, 'double')
    .join(hallDoor, 'double');
  for (const room of ranges) room.join(bailey);
}

/** The great hall against the rear wall, with rooms beside it. Returns the room at its front. */
function buildHall(sketch: Sketch, end: number): Part {
  const side = sketch.length >= 40 ? sketch.random.pick([8, 10, 12]) : 8;
  const start = end - side - 2;
  const hall = sketch.within(moved(UPRIGHT, { x: start, y: 0 }), () => lordsHall(sketch, side));
  sketch.wings(() => {
    const chamber = sketch.random.pick([closet, oblong]);
    extend(sketch, hall, sketch.sideOf(hall, 0.3), { chamber, link: DOORWAY });
  });
  const breadth = hall.extent.bottom - hall.extent.top;
  return sketch.room(band(start - 3, 3, breadth)).join(hall, 'double');
}

/** A row of rooms against the inside of one stretch of wall. */
function buildRange(
  sketch: Sketch,
  frame: Frame,
  length: number,
  isFree: (cell: Point) => boolean,
) {
  const { random } = sketch;
  const depth = random.integer(4, 5);
  const [start, end] = [random.integer(3, 5), length - random.integer(3, 5)];
  if (end - start < 4) return [];
  const fits = (shape: Shape) => shape.map(frame).every(isFree);
  return divide(random, start, end, 6)
    .map(([x, long]) => rect(x, 1, long, depth))
    .filter(fits)
    .map((shape) => sketch.within(frame, () => sketch.room(shape)));
}
