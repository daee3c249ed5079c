import type { Box } from '../../grid/cell.ts';
import { ROCK } from '../../plan/floor-plan.ts';
import { CellHeap } from './heap.ts';
import { crowdsHallways, doorCost, runsBesideHallway, STEP_COST } from './route-costs.ts';
import { DIG, type Site, type Space } from './site.ts';

export interface Request {
  readonly from: readonly Space[];
  readonly accepts: (space: Space) => boolean;
  /** The one side by which to leave, where that is known. */
  readonly side?: number;
  /** Where to look first. */
  readonly toward?: Box;
  /** About how many cells the hallway may be long. */
  readonly longest?: number;
  /** Lets the hallway graze other floors and use the rim, when nothing tidy is possible. */
  readonly forced?: boolean;
}

const TURN_COST = 7;
const GRAZE_COST = 16;
const DOUBLING_COST = 6;
/** What doors and turns may add to a hallway of the longest length. */
const SLACK = 30;
/** Set in the heading of a cell that comes straight out of a Space. */
const FIRST = 8;

/** Where a route ends: it leaves `cell` by `side`. */
interface Arrival {
  cost: number;
  cell: number;
  side: number;
}

/**
 * Digs hallways by A* search. Unless forced, a hallway leaves and meets walls head on, and has
 * rock on both sides all the way: so there are no doubled lanes. Turns cost more than length.
 */
export class Router {
  readonly #site: Site;
  /** What each cell costs on top of a step. With it, hallways wind instead of running straight. */
  readonly #hardness: Uint8Array | null;
  readonly #costs: Int32Array;
  readonly #headings: Uint8Array;
  /** Twice the number of the last search that reached each cell, plus one once it is settled. */
  readonly #visits: Int32Array;
  readonly #heap = new CellHeap();
  #search = 0;

  constructor(site: Site, hardness: Uint8Array | null = null) {
    this.#site = site;
    this.#hardness = hardness;
    this.#costs = new Int32Array(site.owners.length);
    this.#headings = new Uint8Array(site.owners.length);
    this.#visits = new Int32Array(site.owners.length);
  }

  /** Digs the cheapest way, or opens a shared wall. Returns whether there was one. */
  dig({ from, accepts, side, toward, longest, forced }: Request): boolean {
    // With every field in one order, the search's loops see one shape of object and run faster.
    const request = { from, accepts, side, toward, longest, forced };
    const heap = this.#heap;
    const perCell = this.#hardness ? 5 * STEP_COST : STEP_COST;
    const best = { cost: (request.longest ?? Infinity) * perCell + SLACK, cell: -1, side: 0 };
    this.#search += 2;
    heap.size = 0;
    for (const space of request.from) this.#leave(space, request, best);
    while (heap.size > 0 && heap.lowestPriority < best.cost) {
      const cell = heap.pop();
      if (this.#visits[cell] !== this.#search) continue;
      this.#visits[cell] = this.#search + 1;
      this.#expand(cell, request, best);
    }
    if (best.cell >= 0) this.#carve(best);
    return best.cell >= 0;
  }

  #leave(space: Space, request: Request, best: Arrival): void {
    const site = this.#site;
    const firstSide = request.side ?? 0;
    const lastSide = request.side ?? site.grid.sides - 1;
    const { owners } = site;
    const { id, cells } = space;
    for (const cell of cells) {
      const steps = site.steps(cell);
      for (let side = firstSide; side <= lastSide; side++) {
        const next = cell + steps[side]!;
        if (owners[next] === id || site.isMarked(cell, side)) continue;
        if (request.toward && this.#leadsAway(cell, next, request.toward)) continue;
        const cost = doorCost(site, space, cell, side);
        if (owners[next] === ROCK) this.#reach(next, cost, side | FIRST, request);
        else if (site.diggable[cell] || site.diggable[next]) {
          this.#arrive(cell, side, cost, request, best);
        }
      }
    }
  }

  #reach(cell: number, costBefore: number, heading: number, request: Request): void {
    const diggable = this.#site.diggable[cell];
    if (diggable === DIG.never || (diggable === DIG.rim && !request.forced)) return;
    const rim = diggable === DIG.rim ? GRAZE_COST : 0;
    const cost = costBefore + STEP_COST + rim + (this.#hardness?.[cell] ?? 0);
    const visit = this.#visits[cell]!;
    if (visit > this.#search || (visit === this.#search && this.#costs[cell]! <= cost)) return;
    this.#visits[cell] = this.#search;
    this.#costs[cell] = cost;
    this.#headings[cell] = heading;
    this.#heap.push(cell, cost + (request.toward ? this.#estimate(cell, request.toward) : 0));
  }

  /** Such a hallway would have to double back, which never looks meant. */
  #leadsAway(cell: number, next: number, goal: Box): boolean {
    return this.#estimate(next, goal) > this.#estimate(cell, goal);
  }

  #estimate(cell: number, box: Box): number {
    const site = this.#site;
    const row = site.rowOf(cell);
    const col = site.colOf(cell);
    const down = Math.max(0, box.row - row, row - box.row - box.height + 1);
    const across = Math.max(0, box.col - col, col - box.col - box.width + 1);
    const steps = site.grid.kind === 'square' ? down + across : Math.max(down, across);
    return Math.max(0, steps - 1) * STEP_COST;
  }

  #expand(cell: number, request: Request, best: Arrival): void {
    const site = this.#site;
    const isFirst = this.#headings[cell]! >= FIRST;
    const heading = this.#headings[cell]! % FIRST;
    const source = isFirst ? site.spaceAt(site.beyond(cell, site.opposite(heading))) : null;
    const clear = site.isClear(cell, source?.id);
    const mayGoOn =
      request.forced || (clear && !(source && crowdsHallways(site, cell, source, null)));
    const steps = site.steps(cell);
    for (let side = 0; side < steps.length; side++) {
      const next = cell + steps[side]!;
      const turns = side !== heading;
      const cost = this.#costs[cell]! + (turns && !this.#hardness ? TURN_COST : 0);
      const goal = site.spaceAt(next);
      if (site.isMarked(cell, side)) continue;
      if (goal) {
        const untidy = goal === source || crowdsHallways(site, cell, source, goal);
        if (untidy && !request.forced) continue;
        this.#arrive(cell, side, cost + (untidy ? GRAZE_COST : 0), request, best);
      } else if (mayGoOn && (!isFirst || !turns || request.forced)) {
        const grazes = !clear || (isFirst && turns);
        const doubles = runsBesideHallway(site, cell, side);
        this.#reach(
          next,
          cost + (grazes ? GRAZE_COST : 0) + (doubles ? DOUBLING_COST : 0),
          side,
          request,
        );
      }
    }
  }

  #arrive(cell: number, side: number, costBefore: number, request: Request, best: Arrival): void {
    const site = this.#site;
    const entry = site.beyond(cell, side);
    const goal = site.spaceAt(entry)!;
    if (costBefore >= best.cost || !request.accepts(goal)) return;
    const cost = costBefore + doorCost(site, goal, entry, site.opposite(side));
    if (cost >= best.cost) return;
    best.cost = cost;
    best.cell = cell;
    best.side = side;
  }

  #carve({ cell: last, side }: Arrival): void {
    const site = this.#site;
    const path: number[] = [];
    let cell = last;
    let heading = side;
    while (site.owners[cell] === ROCK) {
      path.push(cell);
      heading = this.#headings[cell]! % FIRST;
      cell = site.beyond(cell, site.opposite(heading));
    }
    if (path.length === 0) return void site.breach(last, side);

    const source = site.spaceAt(cell)!;
    const continues = source.kind === 'hallway' && !source.kept && source.cells.at(-1) === cell;
    if (continues) for (const next of path.toReversed()) site.extend(source, next);
    else site.addSpace('hallway', path.toReversed());
    if (source.kind === 'room') site.breach(cell, heading);
    if (!site.hallwayBeyond(last, side)) site.breach(last, side);
  }
}
