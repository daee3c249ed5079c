import { boxContains, growBox, intersectBoxes, type Box, type Point } from '../../grid/cell.ts';
import { levelBox } from '../../model/lookup.ts';
import { ROCK, type FloorPlan } from '../floor-plan.ts';
import { networkOf } from './borders.ts';
import { doorwayOf, type Doorway } from './doorways.ts';
import type { Network } from './network.ts';
import { partCorners, ringsOf, type OwnerAt } from './owners.ts';
import { MAX_REACH } from './reach.ts';
import { runsOf, type WallRun } from './runs.ts';

export type { Doorway };
export type { WallPiece, WallRun } from './runs.ts';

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
    this.#network = networkOf(plan, intersectBoxes(growBox(box, MAX_REACH + 1), limits));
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
