import { sameCell, type Cell } from '../grid/cell.ts';
import { edgeCells } from '../grid/edge.ts';
import { neighbours, type Grid } from '../grid/grid.ts';
import type { Door } from '../model/marks.ts';
import type { Room } from '../model/records.ts';
import type { FloorPlan } from '../plan/floor-plan.ts';
import { isStairs } from '../plan/stairs-of.ts';
import { isPassage } from '../plan/zones.ts';
import { plotLevel } from './plot/references.ts';
import { mention, sortedByName } from './room-names.ts';

/** A door or an opening, as seen from the Room on its `near` side. */
export interface Exit {
  readonly near: Cell;
  readonly far: Cell;
  readonly door: Door | null;
}

/** Every Room's exits, by its number. A door within one Room is listed once. */
export function indexExits(plan: FloorPlan): Map<number, Exit[]> {
  const exits = new Map<number, Exit[]>();
  const ownerOf = ({ row, col }: Cell) => plan.ownerAt(row, col);
  const add = (exit: Exit) => {
    const owner = ownerOf(exit.near);
    if (exits.has(owner)) exits.get(owner)!.push(exit);
    else exits.set(owner, [exit]);
  };
  for (const mark of plan.level.marks.filter(isPassage)) {
    if (!plan.markAt(mark.row, mark.col, mark.side)) continue;
    const [a, b] = edgeCells(plan.grid, mark);
    const door = mark.kind === 'door' ? mark.door : null;
    const back = mark.side + plan.grid.sides / 2;
    const isInside = ownerOf(a) === ownerOf(b);
    if (door || !isInside)
      add({ near: a, far: b, door: door ?? doorInThickWall(plan, b, mark.side) });
    if (!isInside) add({ near: b, far: a, door: door ?? doorInThickWall(plan, a, back) });
  }
  return exits;
}

/**
 * A hallway of one cell with a door at its far end is a doorway through a thick wall, and the door
 * is an exit of both rooms. The generator's short hallways are hallways, with a way in at each end.
 */
function doorInThickWall(plan: FloorPlan, cell: Cell, ahead: number): Door | null {
  const hallway = plan.roomAt(cell);
  const mark = plan.markAt(cell.row, cell.col, ahead);
  if (hallway?.kind !== 'hallway' || hallway.generated || mark?.kind !== 'door') return null;
  return stepsFrom(plan, cell).length === 2 ? mark.door : null;
}

/** Of exits side by side that make one gap or one double door, the first. */
export function wholeExits(plan: FloorPlan, exits: readonly Exit[]): Exit[] {
  const { grid } = plan;
  const areOne = (a: Exit, b: Exit) =>
    (a.door && b.door ? a.door.double && b.door.double : a.door === b.door) &&
    grid.distance(a.near, b.near) + grid.distance(a.far, b.far) <= 2 &&
    (plan.roomAt(a.far) === plan.roomAt(b.far) ||
      // A hallway may come to each leaf.
      (a.door !== null && destination(plan, a) === destination(plan, b)));
  const left = new Set(exits);
  const firsts: Exit[] = [];
  for (const first of left) {
    firsts.push(first);
    left.delete(first);
    const parts = [first];
    for (const part of parts) {
      for (const other of left) if (areOne(part, other) && left.delete(other)) parts.push(other);
    }
  }
  return firsts;
}

/** "north", or on hexes perhaps "south-east". */
export function compassPoint(grid: Grid, { near, far }: Exit): string {
  const [start, end] = [grid.centre(near), grid.centre(far)];
  const word = (change: number, less: string, more: string) =>
    Math.abs(change) < 0.01 ? [] : [change < 0 ? less : more];
  const words = [word(end.y - start.y, 'north', 'south'), word(end.x - start.x, 'west', 'east')];
  return words.flat().join('-');
}

/** How far hallways are followed: for generator 1's key, and for any other. */
const MAX_CELLS_FOLLOWED = { first: 80, later: 5000 };
const MAX_ROOMS_NAMED = 3;

/** The key that generator 1 wrote stays as it was released, for as long as it has no plot. */
function hasFirstKey({ game, level }: FloorPlan): boolean {
  return level.generator?.version === 1 && !plotLevel(game, level.id);
}

/**
 * Where an exit leads: "B0", "B0 and C0 (by a secret door)", "stairs" or "a dead end". Of many rooms
 * it names the nearest. Empty if it leads straight into an unnamed room, or into the Room itself.
 */
export function destination(plan: FloorPlan, exit: Exit): string {
  const [here, beyond] = [plan.roomAt(exit.near), plan.roomAt(exit.far)];
  if (beyond?.kind !== 'hallway') return beyond && beyond !== here ? mention(beyond) : '';
  const isFirst = hasFirstKey(plan);
  const walk = walkHallways(plan, exit, MAX_CELLS_FOLLOWED[isFirst ? 'first' : 'later']);
  const others = [...walk.rooms].filter(([room]) => room !== here);
  const hasMore = !walk.isWhole || others.length > MAX_ROOMS_NAMED;
  const hindrance = (door: Door | null) => {
    if (!door) return '';
    const isSecond = !isFirst && (door.secret ? exit.door?.secret : exit.door?.locked);
    return ` (by ${isSecond ? 'another' : 'a'} ${door.secret ? 'secret' : 'locked'} ${door.kind})`;
  };
  const rooms = sortedByName(others.slice(0, MAX_ROOMS_NAMED), ([room]) => room.name);
  const places = rooms.map(
    ([room, door]) => (mention(room) || 'an unnamed room') + hindrance(door),
  );
  if (walk.stairs.length > 0) places.push(`stairs${hindrance(walk.stairs[0]!)}`);
  const leadsOn = walk.rooms.size > 0 || walk.leavesMap;
  const isVague = hasMore || rooms.some(([room]) => !room.name) || (places.length === 0 && leadsOn);
  if (isFirst && isVague) return 'a hallway';
  if (hasMore) places.push(places.length > 0 ? 'beyond' : 'a very long hallway');
  if (places.length > 0) return new Intl.ListFormat('en-GB').format(places);
  if (walk.leavesMap) return 'the edge of the map';
  return leadsOn ? 'a hallway that comes back here' : 'a dead end';
}

/** The room that is the shortest walk from a cell of a hallway. */
export function nearestRoom(plan: FloorPlan, cell: Cell): Room | null {
  const exit = { near: cell, far: cell, door: null };
  const [room = null] = walkHallways(plan, exit, MAX_CELLS_FOLLOWED.first).rooms.keys();
  return room;
}

/** A cell, and the door on the way there that most hinders a party: a secret or a locked one. */
interface Step {
  readonly cell: Cell;
  readonly door: Door | null;
}

const difficulty = (door: Door | null) => (door?.secret ? 2 : Number(door?.locked ?? 0));

function stepsFrom(plan: FloorPlan, from: Cell): Step[] {
  return neighbours(plan.grid, from).flatMap((cell, side) => {
    const mark = plan.markAt(from.row, from.col, side);
    if (mark ? !isPassage(mark) : plan.isNaturalWall(from.row, from.col, side)) return [];
    return [{ cell, door: mark?.kind === 'door' ? mark.door : null }];
  });
}

function hasDoor(plan: FloorPlan, { near, far }: Exit): boolean {
  return stepsFrom(plan, near).some(({ cell, door }) => door && sameCell(cell, far));
}

/** The rooms and stairs along the hallways beyond an exit, each by its easiest way, nearest first. */
function walkHallways(plan: FloorPlan, exit: Exit, mostCells: number) {
  const indexOf = ({ row, col }: Cell) => row * plan.level.width + col;
  const walked = new Set<number>();
  const rooms = new Map<Room, Door | null>();
  const stairs: (Door | null)[] = [];
  const walk = { rooms, stairs, leavesMap: false, isWhole: true };
  // The door of a thick wall is the exit itself, and has been told of already.
  const isTold = ({ cell, door }: Step) =>
    door === exit.door && !hasDoor(plan, exit) && plan.grid.distance(cell, exit.far) === 1;
  const byDifficulty: Step[][] = [[{ cell: exit.far, door: null }], [], []];
  for (const steps of byDifficulty) {
    for (const { cell, door } of steps) {
      const room = plan.roomAt(cell);
      walk.leavesMap ||= !plan.contains(cell.row, cell.col);
      if (room?.kind === 'room' && !rooms.has(room)) rooms.set(room, door);
      if (room?.kind !== 'hallway' || walked.has(indexOf(cell))) continue;
      const isEnough = rooms.size > MAX_ROOMS_NAMED + 1;
      if (isEnough || walked.add(indexOf(cell)).size > mostCells)
        return { ...walk, isWhole: false };
      if (plan.tilexesIn({ ...cell, height: 1, width: 1 }, isStairs).length > 0) stairs.push(door);
      for (const next of stepsFrom(plan, cell)) {
        if (cell === exit.far && indexOf(next.cell) === indexOf(exit.near)) continue;
        const isWorse = !isTold(next) && difficulty(next.door) > difficulty(door);
        const worst = isWorse ? next.door : door;
        byDifficulty[difficulty(worst)]!.push({ cell: next.cell, door: worst });
      }
    }
  }
  return walk;
}
