import { createRandom } from '../../model/random.ts';
import { Annealer } from './anneal.ts';
import { addBlocks } from './blocks.ts';
import { Cover } from './cover.ts';
import { takeOffers, topUp } from './greedy.ts';
import { polish } from './polish.ts';
import type { Layout, Problem } from './problem.ts';
import { better, rank, type Ranked } from './rank.ts';
import { ceilingAt, relax, type Prices } from './relaxation.ts';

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
const MOST_MOVES = 1.4e6;
/** The runs of annealing, each with the loss in tiles that it takes lightly at its start. */
const RUNS = [
  { hot: 0.25 },
  { hot: 0.22 },
  { hot: 0.35 },
  { hot: 0.25, thins: true },
  { hot: 0.45 },
  { hot: 0.22, thins: true },
];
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
function plainCeiling(problem: Problem, prices: Prices): number {
  const worth = Float64Array.from(problem.wanted);
  return Math.min(problem.targets.length, ceilingAt(problem, prices, worth));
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
export function search(problem: Problem, { effort = 1, onStage }: SearchOptions = {}): Answer {
  const boundPrices = problem.aim === 'fewest' ? COUNTING : SERVING;
  const standing = standingLayouts(problem);
  const blocks = [...standing, []].map((start) => finish(problem, addBlocks(problem, start)));
  const toppedUp = standing.map((start) => finish(problem, start));
  let ceiling = plainCeiling(problem, boundPrices);
  let best = [...blocks, ...toppedUp].reduce(better);
  const answer = () => ({ ...best, bound: boundFrom(problem, ceiling) });

  // With devices to spare, reaching the bound is not the end: fewer might do as well.
  const scarce = isScarce(problem, best.layout);
  const isSettled = () => problem.targets.length === 0 || (scarce && meetsBound(problem, answer()));
  onStage?.(answer(), 0.05);
  if (isSettled()) return answer();

  const prices = scarce ? SCARCE : thriftyPrices(problem);
  const reads = (effort * RELAXATION_READS) / (scarce ? 1 : 2);
  const bounding = relax(problem, boundPrices, reads);
  const { offers } = scarce ? bounding : relax(problem, prices, reads);
  const rounded = finish(problem, takeOffers(problem, offers, scarce ? 0.7 : 0.5));
  ceiling = Math.min(ceiling, bounding.ceiling);
  best = better(best, rounded);

  const random = createRandom('layout');
  const moves = movesFor(problem, best.layout, effort);
  const asItStands = toppedUp[0];
  const starts = [...toppedUp.slice(0, 1), rounded, blocks.at(-1)!];
  for (const [run, { hot, thins }] of RUNS.entries()) {
    onStage?.(answer(), 0.3 + (0.7 * run) / RUNS.length);
    const start = starts[run] ?? best;
    // The run from what stands today may still find as good a layout in fewer moves.
    const fromHome = run === 0 && start === asItStands;
    if (isSettled() && !fromHome) break;
    const schedule = {
      moves,
      hot,
      cold: COLD,
      offers,
      prices: thins && prices === FEW_LOST ? THINNING : prices,
      homeBonus: fromHome || !scarce ? HOME_BONUS : 0,
    };
    const annealed = new Annealer(problem, start.layout, schedule, random).run();
    best = better(best, finish(problem, annealed));
  }
  return answer();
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
    Math.min(effort * MOST_MOVES, MOVES_PER_DEVICE * (layout.length + 4)) * Math.sqrt(25 / size)
  );
}
