import { growBox, intersectBoxes, type Cell } from '../../grid/cell.ts';
import { floodRegion } from '../../grid/shapes.ts';
import {
  NOWHERE,
  regionCells,
  regionHas,
  regionWhere,
  uniteAll,
  type Region,
} from '../../grid/region.ts';
import { floorRegion, levelBox } from '../../model/lookup.ts';
import { underlayStrength } from '../../model/underlay.ts';
import type { FloorPlan } from '../floor-plan.ts';
import { stopsSight } from '../sight.ts';
import { cellsInSight } from './seeing.ts';

/** How far a click shows of a hallway or of open ground, in cells. */
const CLICK_RANGE = 12.4;
/** Walled ground that reaches further than this from a click is not a room. */
const MAX_YARD = 30;
/** Past this many ways out, a room is open ground, and its hallways are left for later. */
const MAX_EXITS = 40;

/** The cells of one owner that hang together with no wall and no door between them. */
function enclosure(plan: FloorPlan, cell: Cell): Region {
  const room = plan.roomAt(cell);
  const near = room
    ? floorRegion(plan.game, room)
    : growBox({ ...cell, height: 1, width: 1 }, MAX_YARD);
  const owner = plan.ownerAt(cell.row, cell.col);
  return floodRegion(
    plan.grid,
    intersectBoxes(near, levelBox(plan.level)),
    cell,
    (row, col, side, toRow, toCol) =>
      plan.ownerAt(toRow, toCol) === owner &&
      ['none', 'opening'].includes(plan.edgeAt(row, col, side)),
  );
}

function hallwaysInSight(plan: FloorPlan, from: Cell): Region {
  const seen = cellsInSight(plan, plan.grid.centre(from), CLICK_RANGE);
  return regionWhere(
    seen,
    (row, col) => regionHas(seen, row, col) && plan.roomAt({ row, col })?.kind === 'hallway',
  );
}

/** The cells of a room from which a hallway can be seen. */
function thresholds(plan: FloorPlan, room: Region): Cell[] {
  return regionCells(room).filter((cell) =>
    plan.grid.corners.some((_, side) => {
      const mark = plan.markAt(cell.row, cell.col, side);
      const isOpen = mark && mark.kind !== 'wall' && !stopsSight(mark);
      return isOpen && plan.roomAt(plan.grid.neighbour(cell, side))?.kind === 'hallway';
    }),
  );
}

/** The cells that a click hides: a room, or as much of a hallway or of open ground as can be seen. */
export function placeAt(plan: FloorPlan, cell: Cell): Region {
  if (!plan.contains(cell.row, cell.col)) return NOWHERE;
  const room = plan.roomAt(cell);
  if (room) return room.kind === 'hallway' ? hallwaysInSight(plan, cell) : enclosure(plan, cell);
  const isBareRock =
    plan.tilexesAt(cell).length === 0 && underlayStrength(plan.level.underlay) === 0;
  if (isBareRock && plan.level.rooms.some((id) => plan.game.rooms.records[id]!.kind !== 'area')) {
    return NOWHERE;
  }
  const yard = enclosure(plan, cell);
  const reachesAcross = yard.height === plan.level.height || yard.width === plan.level.width;
  const isWalled = Math.max(yard.height, yard.width) <= MAX_YARD && !reachesAcross;
  return isWalled ? yard : cellsInSight(plan, plan.grid.centre(cell), CLICK_RANGE);
}

/** The cells that a click reveals: the place, and what a room's open doors show of its hallways. */
export function revealedAt(plan: FloorPlan, cell: Cell): Region {
  const place = placeAt(plan, cell);
  if (plan.roomAt(cell)?.kind !== 'room') return place;
  const exits = thresholds(plan, place);
  if (exits.length > MAX_EXITS) return place;
  return uniteAll([place, ...exits.map((exit) => hallwaysInSight(plan, exit))]);
}
