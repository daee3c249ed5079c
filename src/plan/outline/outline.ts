import { boxContains, growBox, intersectBoxes, type Box, type Point } from '../../grid/cell.ts';
import { regionHas } from '../../grid/region.ts';
import { getRoom, levelBox } from '../../model/lookup.ts';
import { ROCK, type FloorPlan } from '../floor-plan.ts';
import { PRECEDENCE } from './chains.ts';
import { doorwayOf, type Doorway } from './doorways.ts';
import { figureOf } from './figures.ts';
import { Network, type Border } from './network.ts';
import { partCorners, ringsOf, type OwnerAt } from './owners.ts';
import { STYLE_REACH } from './reach.ts';
import { runsOf, type WallRun } from './runs.ts';

export type { Doorway };
export type { WallPiece, WallRun } from './runs.ts';

function borderAt(plan: FloorPlan, row: number, col: number, side: number): Border {
  const { game, grid } = plan;
  const mark = plan.markAt(row, col, side);
  const kind = {
    isWall: mark?.kind === 'door' ? mark.door.secret : plan.edgeAt(row, col, side) === 'wall',
    isFramed: mark?.kind === 'door' || mark?.kind === 'window',
  };
  const far = grid.neighbour({ row, col }, side);
  const owners = [plan.ownerAt(row, col), plan.ownerAt(far.row, far.col)];
  const rooms = owners.filter((id) => id !== ROCK).map((id) => getRoom(game, id));
  const styles = rooms.map((room) => room.wallStyle);
  const style = PRECEDENCE.findLast((each) => styles.includes(each)) ?? 'square';
  if (owners[0] === owners[1]) return { ...kind, style: 'square', figure: null };
  for (const room of rooms) {
    const found = figureOf(game, grid, room);
    if (found && regionHas(found.region, row, col) !== regionHas(found.region, far.row, far.col)) {
      return { ...kind, style: room.wallStyle, figure: found.figure };
    }
  }
  // Where another Room bites into a figure, the wall is that Room's.
  const biter = rooms.find((room) => !figureOf(game, grid, room));
  const isBitten = rooms.some((room) => figureOf(game, grid, room));
  return { ...kind, style: isBitten && biter ? biter.wallStyle : style, figure: null };
}

function networkOf(plan: FloorPlan, window: Box): Network {
  const { grid, level } = plan;
  const network = new Network(grid, window);
  const marked = level.marks.length > 0;
  for (let row = window.row; row < window.row + window.height; row++) {
    for (let col = window.col; col < window.col + window.width; col++) {
      const owner = plan.ownerAt(row, col);
      const steps = grid.steps(row, col);
      for (let side = 0; side < grid.sides / 2; side++) {
        const divides = owner !== plan.ownerAt(row + steps[side]!.row, col + steps[side]!.col);
        if (divides || (marked && (plan.markAt(row, col, side)?.kind ?? 'opening') !== 'opening')) {
          network.add(row, col, side, borderAt(plan, row, col, side));
        }
      }
    }
  }
  return network;
}

/**
 * The floors, walls and doorways of part of a Level, in map units. Everything that shows in the
 * box's cells is exactly as in the outline of the whole Level; about a cell further out, it stops.
 * Each part is worked out when it is first read, which must be before the plan is next updated.
 */
export class Outline {
  readonly #plan: FloorPlan;
  readonly #near: Box;
  readonly #network: Network;
  readonly #ownerAt: OwnerAt;
  #floors?: Map<number, Point[][]>;
  #ground?: Point[][];
  #walls?: WallRun[];

  constructor(plan: FloorPlan, box: Box) {
    const limits = growBox(levelBox(plan.level), 1);
    this.#plan = plan;
    this.#near = intersectBoxes(growBox(box, 1), limits);
    this.#ownerAt = (row, col) => plan.ownerAt(row, col);
    this.#network = networkOf(plan, intersectBoxes(growBox(box, STYLE_REACH.rough + 1), limits));
    partCorners(this.#network, this.#ownerAt);
  }

  /** Each Room's floor by its number, as rings to fill by the non-zero rule. */
  get floors(): ReadonlyMap<number, readonly (readonly Point[])[]> {
    return (this.#floors ??= ringsOf(this.#network, this.#near, this.#ownerAt));
  }

  /** All the floors as one shape. */
  get ground(): readonly (readonly Point[])[] {
    const isFloor: OwnerAt = (row, col) => (this.#ownerAt(row, col) === ROCK ? ROCK : 0);
    return (this.#ground ??= ringsOf(this.#network, this.#near, isFloor).get(0) ?? []);
  }

  get walls(): readonly WallRun[] {
    return (this.#walls ??= runsOf(this.#network, this.#near, this.#ownerAt));
  }

  get doorways(): Doorway[] {
    const plan = this.#plan;
    const near = growBox(this.#near, 1);
    return this.#network.links
      .filter(({ border, row, col }) => border.isFramed && boxContains(near, row, col))
      .map(({ row, col, side }) => doorwayOf(plan, plan.markAt(row, col, side)!));
  }
}

export function outlineOf(plan: FloorPlan, box: Box = levelBox(plan.level)): Outline {
  return new Outline(plan, box);
}
