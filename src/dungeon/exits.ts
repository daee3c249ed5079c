import type { Cell } from '../grid/cell.ts';
import { edgeCells } from '../grid/edge.ts';
import { neighbours, type Grid } from '../grid/grid.ts';
import type { FloorPlan } from '../plan/floor-plan.ts';
import { tilexesOf } from '../model/lookup.ts';
import type { Door } from '../model/marks.ts';
import type { Room } from '../model/records.ts';
import { sortedByName } from './room-names.ts';
import { isStairs } from '../plan/stairs-of.ts';
import { isPassage } from '../plan/zones.ts';

/** A door or an opening, as seen from the Room on its `near` side. */
export interface Exit {
  readonly near: Cell;
  readonly far: Cell;
  readonly door: Door | null;
}

/** Every Room's exits, by its number. */
export function indexExits(plan: FloorPlan): Map<number, Exit[]> {
  const exits = new Map<number, Exit[]>();
  const add = (exit: Exit) => {
    const owner = plan.ownerAt(exit.near.row, exit.near.col);
    if (exits.has(owner)) exits.get(owner)!.push(exit);
    else exits.set(owner, [exit]);
  };
  for (const mark of plan.level.marks.filter(isPassage)) {
    const [a, b] = edgeCells(plan.grid, mark);
    const door = mark.kind === 'door' ? mark.door : null;
    const back = mark.side + plan.grid.sides / 2;
    add({ near: a, far: b, door: door ?? doorInThickWall(plan, b, mark.side) });
    add({ near: b, far: a, door: door ?? doorInThickWall(plan, a, back) });
  }
  return exits;
}

/**
 * A hallway of one cell with a door at its far end is a doorway through a thick wall, and the door
 * is an exit of both rooms. A generated hallway is left alone, as a seed's key text never changes.
 */
function doorInThickWall(plan: FloorPlan, cell: Cell, ahead: number): Door | null {
  const hallway = plan.roomAt(cell);
  const mark = plan.markAt(cell.row, cell.col, ahead);
  if (hallway?.kind !== 'hallway' || hallway.generated || mark?.kind !== 'door') return null;
  const ways = neighbours(plan.grid, cell).filter(
    (_, side) => plan.edgeAt(cell.row, cell.col, side) !== 'wall',
  );
  return ways.length === 2 ? mark.door : null;
}

/** "north", or on hexes perhaps "south-east". */
export function compassPoint(grid: Grid, { near, far }: Exit): string {
  const [start, end] = [grid.centre(near), grid.centre(far)];
  const word = (change: number, less: string, more: string) =>
    Math.abs(change) < 0.01 ? [] : [change < 0 ? less : more];
  const words = [word(end.y - start.y, 'north', 'south'), word(end.x - start.x, 'west', 'east')];
  return words.flat().join('-');
}

/** Beyond this, a hallway is a place of its own, and not just the way to somewhere. */
const MAX_CELLS_FOLLOWED = 80;
const MAX_ROOMS_NAMED = 3;

/**
 * Where an exit leads: "B0", "B0 and C0 (by a secret door)", "stairs", "a dead end" or "a hallway".
 * Empty if it is unnamed.
 */
export function destination(plan: FloorPlan, exit: Exit): string {
  const beyond = plan.roomAt(exit.far);
  if (beyond?.kind !== 'hallway') return beyond?.name ?? '';
  const walk = walkHallways(plan, exit.far);
  if (!walk) return 'a hallway';
  walk.rooms.delete(plan.roomAt(exit.near)!);
  const rooms = sortedByName([...walk.rooms], ([room]) => room.name);
  if (rooms.length > MAX_ROOMS_NAMED || rooms.some(([room]) => !room.name)) return 'a hallway';
  const places = rooms.map(([room, doors]) => room.name + hindrance(doors));
  if (walk.hasStairs) places.push('stairs');
  return places.length === 0 ? 'a dead end' : new Intl.ListFormat('en-GB').format(places);
}

/** What stops a party at the far end, where every way in there has it. */
function hindrance(doors: readonly (Door | null)[]): string {
  const flag = (['secret', 'locked'] as const).find((name) => doors.every((door) => door?.[name]));
  return flag ? ` (by a ${flag} ${doors[0]!.kind})` : '';
}

/** The rooms that open on the hallways round a cell, with their doors; null if those go on too far. */
function walkHallways(plan: FloorPlan, start: Cell) {
  const indexOf = ({ row, col }: Cell) => row * plan.level.width + col;
  const walked = new Map([[indexOf(start), start]]);
  const rooms = new Map<Room, (Door | null)[]>();
  for (const cell of walked.values()) {
    if (walked.size > MAX_CELLS_FOLLOWED) return null;
    neighbours(plan.grid, cell).forEach((next, side) => {
      const room = plan.roomAt(next);
      if (!room || ['wall', 'window'].includes(plan.edgeAt(cell.row, cell.col, side))) return;
      if (room.kind !== 'room') return void walked.set(indexOf(next), next);
      const mark = plan.markAt(cell.row, cell.col, side);
      rooms.set(room, [...(rooms.get(room) ?? []), mark?.kind === 'door' ? mark.door : null]);
    });
  }
  const hallways = new Set(Array.from(walked.values(), (cell) => plan.roomAt(cell)!));
  const hasStairs = [...hallways]
    .flatMap((hallway) => tilexesOf(plan.game, hallway))
    .some((tilex) => isStairs(tilex) && walked.has(indexOf(tilex)));
  return { rooms, hasStairs };
}
