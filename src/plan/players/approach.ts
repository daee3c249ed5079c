import { encloseBoxes, growBox, type Box, type Cell } from '../../grid/cell.ts';
import { edgeCells, type Edge } from '../../grid/edge.ts';
import { ROCK, type FloorPlan } from '../floor-plan.ts';
import { isOpenToPlayers } from '../zones.ts';

/** A side branch or a wide hallway with more cells than this is taken to lead somewhere. */
const MAX_SEARCHED = 150;
/** The widest opening, in cells, at which a hallway can be cut off. */
const MAX_MOUTH = 6;
/** A narrow part of a room is a passage from this length. Shorter ones belong to its shape. */
const MIN_PASSAGE = 3;

/** The floor that leads to a secret door and to nothing else. */
export interface Approach {
  /** As indexes into the plan's `owners`. */
  readonly cells: readonly number[];
  /** Holds every cell that the answer depends on. */
  readonly searched: Box;
}

/** Follows the way back from both sides of a secret door, until it meets a room or a junction. */
export function approachTo(
  plan: FloorPlan,
  door: Edge,
  hasStairs: (cell: Cell) => boolean,
): Approach {
  const { width } = plan.level;
  const cellAt = (index: number): Cell => ({ row: Math.floor(index / width), col: index % width });
  const known = new Map<number, number[]>();
  let searched: Box = { row: door.row, col: door.col, height: 1, width: 1 };

  function ways(index: number): number[] {
    let found = known.get(index);
    if (!found) {
      const { row, col } = cellAt(index);
      searched = encloseBoxes(searched, { row, col, height: 1, width: 1 });
      found = plan.grid
        .steps(row, col)
        .flatMap((step, side) =>
          isOpenToPlayers(plan, row, col, side) ? [index + step.row * width + step.col] : [],
        );
      known.set(index, found);
    }
    return found;
  }

  const floor: Floor = {
    ways,
    ownerOf: (index) => plan.owners[index]!,
    isHallway: (index) => plan.roomAt(cellAt(index))?.kind === 'hallway',
    hasStairs: (index) => hasStairs(cellAt(index)),
  };
  const cells = edgeCells(plan.grid, door)
    .filter(({ row, col }) => plan.ownerAt(row, col) !== ROCK)
    .flatMap(({ row, col }) => [...deadEndFrom(floor, row * width + col)]);
  return { cells, searched: growBox(searched, 2) };
}

interface Floor {
  /** The cells that a player can step to. */
  ways(cell: number): readonly number[];
  ownerOf(cell: number): number;
  isHallway(cell: number): boolean;
  hasStairs(cell: number): boolean;
}

/** Grows a dead end piece by piece, for as long as it keeps a single mouth. */
function deadEndFrom(floor: Floor, start: number): ReadonlySet<number> {
  const taken = new Set<number>();
  for (let mouth: readonly number[] = [start]; ;) {
    const step = nextStep(floor, taken, mouth);
    if (!step) return taken;
    // With no way on, this is all the floor there is, and not a way to anything.
    if (step.mouth.length === 0) return new Set();
    for (const cell of step.cells) taken.add(cell);
    mouth = step.mouth;
  }
}

interface Step {
  readonly cells: ReadonlySet<number>;
  readonly mouth: readonly number[];
}

function nextStep(floor: Floor, taken: ReadonlySet<number>, mouth: readonly number[]): Step | null {
  const first = mouth[0]!;
  if (!mouth.every((cell) => floor.isHallway(cell))) {
    return mouth.length === 1 ? narrowPassage(floor, taken, first) : null;
  }
  const layer = stepOver(floor, taken, new Set(mouth));
  if (layer && layer.mouth.length <= Math.max(2, mouth.length)) return layer;
  const isRest = (cell: number) => !taken.has(cell) && floor.ownerOf(cell) === floor.ownerOf(first);
  const rest = flood(floor, mouth, isRest, () => false);
  return rest && stepOver(floor, taken, rest);
}

/** Takes some cells with the side branches that lead nowhere, if that leaves a single mouth. */
function stepOver(floor: Floor, taken: ReadonlySet<number>, cells: Set<number>): Step | null {
  if ([...cells].some((cell) => floor.hasStairs(cell))) return null;
  const isLeft = (cell: number) => !taken.has(cell) && !cells.has(cell);
  const exits = [...new Set([...cells].flatMap((cell) => floor.ways(cell).filter(isLeft)))];
  if (isOneMouth(floor, exits)) return { cells, mouth: exits };
  if (exits.length > 2 * MAX_MOUTH) return null;

  const isPlace = (cell: number) => !floor.isHallway(cell) || floor.hasStairs(cell);
  for (const exit of exits) {
    const branch = isLeft(exit) ? flood(floor, [exit], isLeft, isPlace) : null;
    for (const cell of branch ?? []) cells.add(cell);
  }
  const mouth = exits.filter(isLeft);
  return isOneMouth(floor, mouth) ? { cells, mouth } : null;
}

function isOneMouth(floor: Floor, exits: readonly number[]): boolean {
  if (exits.length <= 1) return true;
  if (exits.length > MAX_MOUTH) return false;
  const isExit = (cell: number) => exits.includes(cell);
  return flood(floor, exits.slice(0, 1), isExit, () => false)?.size === exits.length;
}

/** A corridor one cell wide that was drawn as part of a room. */
function narrowPassage(floor: Floor, taken: ReadonlySet<number>, start: number): Step | null {
  const cells = new Set<number>();
  let mouth = [start];
  while (mouth.length === 1 && !floor.isHallway(mouth[0]!) && !floor.hasStairs(mouth[0]!)) {
    const next = floor.ways(mouth[0]!).filter((cell) => !taken.has(cell) && !cells.has(cell));
    if (next.length > 1) break;
    cells.add(mouth[0]!);
    mouth = next;
  }
  return cells.size >= MIN_PASSAGE ? { cells, mouth } : null;
}

/** All that can be reached within some cells, or null if that is too much or meets a stop. */
function flood(
  floor: Floor,
  starts: readonly number[],
  isWithin: (cell: number) => boolean,
  isStop: (cell: number) => boolean,
): Set<number> | null {
  const cells = new Set(starts);
  for (const cell of cells) {
    if (isStop(cell) || cells.size > MAX_SEARCHED) return null;
    for (const next of floor.ways(cell)) if (isWithin(next)) cells.add(next);
  }
  return cells;
}
