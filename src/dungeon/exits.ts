import type { Cell } from '../grid/cell.ts';
import { edgeCells } from '../grid/edge.ts';
import { neighbours, type Grid } from '../grid/grid.ts';
import type { FloorPlan } from '../model/floor-plan.ts';
import type { Door } from '../model/marks.ts';
import type { Room } from '../model/records.ts';
import { sortedByName } from './room-names.ts';
import { isPassage } from './zones.ts';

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
    add({ near: a, far: b, door });
    add({ near: b, far: a, door });
  }
  return exits;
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
const MOST_CELLS_FOLLOWED = 80;
const MOST_ROOMS_NAMED = 3;

/** Where an exit leads: "B0", "B0 and C0", "a dead end" or "a hallway". Empty if it is unnamed. */
export function destination(plan: FloorPlan, exit: Exit): string {
  const beyond = plan.roomAt(exit.far);
  if (beyond?.kind !== 'hallway') return beyond?.name ?? '';
  const met = roomsAlong(plan, exit.far);
  met?.delete(plan.roomAt(exit.near)!);
  const names = sortedByName(
    Array.from(met ?? [], (room) => room.name),
    String,
  );
  if (!met || names.length > MOST_ROOMS_NAMED || names.includes('')) return 'a hallway';
  return names.length === 0 ? 'a dead end' : new Intl.ListFormat('en-GB').format(names);
}

/** The rooms that open on the hallways round a cell, or null if those go on too far. */
function roomsAlong(plan: FloorPlan, start: Cell): Set<Room> | null {
  const indexOf = ({ row, col }: Cell) => row * plan.level.width + col;
  const walked = new Map([[indexOf(start), start]]);
  const rooms = new Set<Room>();
  for (const cell of walked.values()) {
    if (walked.size > MOST_CELLS_FOLLOWED) return null;
    neighbours(plan.grid, cell).forEach((next, side) => {
      const room = plan.roomAt(next);
      if (!room || ['wall', 'window'].includes(plan.edgeAt(cell.row, cell.col, side))) return;
      if (room.kind === 'room') rooms.add(room);
      else walked.set(indexOf(next), next);
    });
  }
  return rooms;
}
