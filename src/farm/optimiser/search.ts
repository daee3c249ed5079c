import { createRandom } from '../../model/random.ts';
import { Annealer } from './anneal.ts';
import { addBlocks } from './blocks.ts';
import { Cover } from './cover.ts';
import { takeOffers, topUp } from './greedy.ts';
import { polish } from './polish.ts';
import type { Layout, Problem } from './problem.ts';
import { better, rank, type Ranked } from './rank.ts';
import { ceilingAt, Relaxation, type Prices } from './relaxation.ts';

export interface Answer extends Ranked {
  /** For the aim `fewest`, no layout has fewer devices. Otherwise, none serves more tiles. */
  readonly bound: number;
}

export interface SearchOptions {
  /** Scales the work, which is counted in steps and never by the clock. */
  readonly effort?: number;
  /** Hears of the best so far after each stage, with the share of the work that is done. */
  readonly onStage?: (answer: Answer, fraction: number) => void;
}

const RELAXATION_READS = 1.2e8;
const MOVES_PER_DEVICE = 25_000;
/** For an iridium sprinkler. Moves with a smaller reach are quicker, so there are more of them. */
const MAX_MOVES = 1.4e6;
/** The runs of annealing, each with the loss in tiles that it takes lightly at its start. */
const RUNS = [
  { hot: 0.25 },
  { hot: 0.22 },
  { hot: 0.35 },
  { hot: 0.25, thins: true },
  { hot: 0.45 },
  { hot: 0.22, thins: true },
];
/** In aisles, devices have to give up whole rows of tiles to get past each other. */
const AISLE_HEATS = [0.8, 1.3, 1];
/** More devices than this have had all the moves that there is time for. */
const FEW = 50;
const HOME_BONUS = 0.4;
const COLD = 0.12;

const SERVING: Prices = { device: 0, precious: 1 };
const SCARCE: Prices = { device: 0.01, precious: 1 };
const COUNTING: Prices = { device: 1, precious: 0 };
/** Each comes to less than a tile, so that annealing would rather pay it than leave one out. */
const FEW_DEVICES: Prices = { device: 0.85, precious: 0.05 };
const FEW_LOST: Prices = { device: 0.03, precious: 0.9 };
/** Thins out a layout that already loses few tiles. */
const THINNING: Prices = { device: 0.85, precious: 4 };

export function meetsBound({ aim }: Problem, { layout, served, missed, bound }: Answer): boolean {
  return aim === 'fewest' ? missed === 0 && layout.length <= bound : served >= bound;
}

/** Rounds the ceiling of a relaxation, allowing for the error of its sums. */
function boundFrom({ aim, targets }: Problem, ceiling: number): number {
  const whole = Math.floor(ceiling + 1e-6);
  return aim === 'fewest' ? targets.length - whole : whole;
}

/** The ceiling that takes no work: every target, or every device at its best without overlap. */
function plainCeiling(problem: Problem): number {
  const worth = Float64Array.from(problem.wanted);
  return Math.min(problem.targets.length, ceilingAt(problem, boundPrices(problem), worth));
}

/** The devices that stand today: all of them, and only those that waste nothing. */
function standingLayouts(problem: Problem): Layout[] {
  const homes = problem.kinds.flatMap(({ homePlaces }, kind) =>
    Array.from(homePlaces, (place) => ({ kind, place })),
  );
  if (homes.length === 0) return [];
  const all = takeOffers(problem, homes, 0);
  const cover = new Cover(problem);
  const wasteless = all.filter((placement) => {
    const { kind, place } = placement;
    if (cover.gain(kind, place) < problem.kinds[kind]!.reach.length) return false;
    cover.add(placement);
    return true;
  });
  return [all, wasteless];
}

/** Completes a layout and settles its ties, unless it was better as it stood. */
export function finish(problem: Problem, layout: Layout): Ranked {
  const full = topUp(problem, layout);
  return better(rank(problem, full), rank(problem, topUp(problem, polish(problem, full))));
}

/**
 * The first answer. Tidy lattice blocks come first and win every tie. Where they fall short of the
 * bound, the relaxation is rounded to a layout, and that and the blocks are annealed.
 */
export function search(problem: Problem, options: SearchOptions = {}): Answer {
  return new Search(problem, options).run();
}

class Search {
  readonly #problem: Problem;
  readonly #effort: number;
  readonly #onStage: SearchOptions['onStage'];
  /** Lattice blocks on an empty field. */
  readonly #blocks: Ranked;
  /** What stands today, completed. */
  readonly #standing: Ranked | undefined;
  /** Whether every device is needed. */
  readonly #scarce: boolean;
  readonly #prices: Prices;
  #best: Ranked;
  #ceiling: number;

  constructor(problem: Problem, { effort = 1, onStage }: SearchOptions) {
    const standing = standingLayouts(problem);
    const withBlocks = (start: Layout) => finish(problem, addBlocks(problem, start));
    const completed = standing.map((start) => finish(problem, start));
    this.#problem = problem;
    this.#effort = effort;
    this.#onStage = onStage;
    this.#blocks = withBlocks([]);
    this.#standing = completed[0];
    this.#best = [...standing.map(withBlocks), this.#blocks, ...completed].reduce(better);
    this.#ceiling = plainCeiling(problem);
    this.#scarce = isScarce(problem, this.#best.layout);
    this.#prices = this.#scarce ? SCARCE : thriftyPrices(problem);
  }

  run(): Answer {
    this.#onStage?.(this.#answer(), 0.05);
    if (this.#isSettled()) return this.#answer();
    const relaxation = this.#relax();
    const offers = relaxation.offers();
    const rounded = [this.#round(offers)];
    if (!this.#isSettled()) {
      relaxation.firmUp();
      rounded.push(this.#round(relaxation.offers()));
    }
    this.#anneal(rounded, offers);
    this.#untangle(offers);
    return this.#answer();
  }

  #answer(): Answer {
    return { ...this.#best, bound: boundFrom(this.#problem, this.#ceiling) };
  }

  /** With devices to spare, reaching the bound is not the end: fewer might do as well. */
  #isSettled(): boolean {
    if (this.#problem.targets.length === 0) return true;
    return this.#scarce && meetsBound(this.#problem, this.#answer());
  }

  #consider(layout: Layout): Ranked {
    const ranked = finish(this.#problem, layout);
    this.#best = better(this.#best, ranked);
    return ranked;
  }

  /** Tightens the bound, and returns a relaxation at the prices that layouts are sought at. */
  #relax(): Relaxation {
    const reads = (this.#effort * RELAXATION_READS) / (this.#scarce ? 1 : 2);
    const bounding = new Relaxation(this.#problem, boundPrices(this.#problem), reads);
    this.#ceiling = Math.min(this.#ceiling, bounding.ceiling);
    return this.#scarce ? bounding : new Relaxation(this.#problem, this.#prices, reads);
  }

  #round(offers: Layout): Ranked {
    return this.#consider(takeOffers(this.#problem, offers, this.#scarce ? 0.7 : 0.5));
  }

  /** The first runs each have a start of their own, and the rest go on from the best so far. */
  #anneal(rounded: readonly Ranked[], offers: Layout): void {
    const random = createRandom('layout');
    const moves = movesFor(this.#problem, this.#best.layout, this.#effort);
    const starts = [this.#standing, ...rounded, this.#blocks].filter(
      (start) => start !== undefined,
    );
    for (const [run, { hot, thins }] of RUNS.entries()) {
      this.#onStage?.(this.#answer(), 0.3 + (0.7 * run) / RUNS.length);
      // The run from what stands today may still find as good a layout in fewer moves.
      const fromHome = run === 0 && this.#standing !== undefined;
      if (this.#isSettled() && !fromHome) break;
      const prices = thins && this.#prices === FEW_LOST ? THINNING : this.#prices;
      const homeBonus = fromHome || !this.#scarce ? HOME_BONUS : 0;
      const schedule = { moves, hot, cold: COLD, offers, prices, homeBonus };
      const { layout } = starts[run] ?? this.#best;
      this.#consider(new Annealer(this.#problem, layout, schedule, random).run());
    }
  }

  /** With devices to spare, a target is left out only because the player has to get by. */
  #untangle(offers: Layout): void {
    const random = createRandom('aisles');
    for (const hot of AISLE_HEATS) {
      const { layout, missed } = this.#best;
      if (this.#scarce || missed === 0 || layout.length > FEW) return;
      const moves = movesFor(this.#problem, layout, this.#effort);
      const schedule = { moves, hot, cold: COLD, offers, prices: this.#prices, homeBonus: 0 };
      this.#consider(new Annealer(this.#problem, layout, schedule, random).run());
    }
  }
}

function boundPrices({ aim }: Problem): Prices {
  return aim === 'fewest' ? COUNTING : SERVING;
}

function isScarce({ aim, kinds }: Problem, layout: Layout): boolean {
  return aim === 'most' && layout.length >= kinds.reduce((sum, { limit }) => sum + limit, 0);
}

function thriftyPrices({ aim, targets, precious }: Problem): Prices {
  const canLose = aim !== 'fewest' && targets.some((target) => precious[target]);
  return canLose ? FEW_LOST : FEW_DEVICES;
}

function movesFor({ kinds }: Problem, layout: Layout, effort: number): number {
  const size = Math.max(...kinds.map(({ steps }) => steps.length));
  return (
    Math.min(effort * MAX_MOVES, MOVES_PER_DEVICE * (layout.length + 4)) * Math.sqrt(25 / size)
  );
}
