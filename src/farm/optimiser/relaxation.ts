import type { Kind, Layout, Problem } from './problem.ts';
import { ReachSums, sumAround } from './reach-sums.ts';

/** What a layout pays, against one for each target that it covers. */
export interface Prices {
  readonly device: number;
  readonly precious: number;
}

const MAX_ROUNDS = 4000;
const ROUNDS_BETWEEN_CHECKS = 50;
/** Shares are mostly far smaller than worths, and converge sooner with the shorter step. */
const BALANCE = 0.5;
/** Firming takes this share of the rounds that the relaxation took. */
const FIRMING = 0.5;

/**
 * Any worth from 0 to 1 for each target gives a true ceiling: let every device earn the worth of
 * all it covers, overlap or not, and count the rest of each target as won anyway.
 */
export function ceilingAt(problem: Problem, prices: Prices, worth: Float64Array): number {
  let ceiling = 0;
  for (const target of problem.targets) ceiling += 1 - worth[target]!;
  for (const { places, steps, limit } of problem.kinds) {
    const profits = Float64Array.from(
      places,
      (place) => sumAround(worth, place, steps) - priceAt(problem, prices, place),
    );
    const best = profits.toSorted().subarray(Math.max(0, profits.length - limit));
    for (const profit of best) ceiling += Math.max(0, profit);
  }
  return ceiling;
}

export function priceAt({ precious }: Problem, prices: Prices, place: number): number {
  return prices.device + prices.precious * precious[place]!;
}

const clamp = (value: number) => (value < 0 ? 0 : value > 1 ? 1 : value);

/** One kind's share of each of its places. Its rent rises while more is in use than there is. */
interface Market {
  readonly kind: Kind;
  readonly shares: Float64Array;
  readonly prices: Float64Array;
  readonly earnings: ReachSums;
  rent: number;
}

/**
 * Approaches the linear relaxation by primal-dual steps (Chambolle and Pock): devices take shares
 * of places that pay, and targets gain worth while they are short of cover.
 */
export class Relaxation {
  /** No layout's covered targets, less its prices, come to more. */
  readonly ceiling: number = Infinity;
  readonly #problem: Problem;
  readonly #markets: readonly Market[];
  readonly #worth: Float64Array;
  readonly #supply: Float64Array;
  readonly #rounds: number;

  /** `effort` counts the tiles read. */
  constructor(problem: Problem, prices: Prices, effort: number) {
    const { kinds, wanted } = problem;
    const reads = kinds.reduce((sum, { places, steps }) => sum + places.length * steps.length, 0);
    this.#problem = problem;
    this.#markets = kinds.map((kind) => ({
      kind,
      shares: new Float64Array(kind.places.length),
      prices: Float64Array.from(kind.places, (place) => priceAt(problem, prices, place)),
      earnings: new ReachSums(kind, problem.box),
      rent: 0,
    }));
    this.#worth = new Float64Array(wanted.length);
    this.#supply = new Float64Array(wanted.length);
    this.#rounds = Math.min(MAX_ROUNDS, Math.ceil(effort / reads));
    for (let round = 1; round <= this.#rounds; round++) {
      this.#step(0);
      if (round % ROUNDS_BETWEEN_CHECKS === 0 || round === this.#rounds) {
        this.ceiling = Math.min(this.ceiling, ceilingAt(problem, prices, this.#worth));
      }
    }
  }

  /** The places that the fractional answer uses, the most used first. */
  offers(): Layout {
    return this.#markets
      .flatMap(({ kind: { places }, shares }, kind) =>
        Array.from(shares, (share, at) => ({ kind, place: places[at]!, share })),
      )
      .filter(({ share }) => share > 0)
      .toSorted((a, b) => b.share - a.share);
  }

  /**
   * Goes on with a growing reward for large shares. An answer that is a blend of several layouts
   * then settles on one of them, where rounding would take ill-fitting parts of each.
   */
  firmUp(): void {
    const rounds = Math.ceil(this.#rounds * FIRMING);
    for (let round = 1; round <= rounds; round++) this.#step((round / rounds) ** 2);
  }

  #step(reward: number): void {
    const { kinds, targets } = this.#problem;
    const worth = this.#worth;
    const supply = this.#supply.fill(0);
    for (const market of this.#markets) this.#trade(market, reward);
    const worthStep = 1 / BALANCE / kinds.reduce((sum, { steps }) => sum + steps.length, 0);
    for (let at = 0; at < targets.length; at++) {
      const target = targets[at]!;
      worth[target] = clamp(worth[target]! + worthStep * (1 - supply[target]!));
    }
  }

  #trade(market: Market, reward: number): void {
    const { kind, shares, prices, rent } = market;
    const earnings = market.earnings.of(this.#worth);
    const { places, steps, limit } = kind;
    const supply = this.#supply;
    const shareStep = BALANCE / (2 * steps.length);
    let inUse = 0;
    for (let at = 0; at < places.length; at++) {
      const profit = earnings[at]! + reward * shares[at]! - prices[at]! - rent;
      const share = clamp(shares[at]! + shareStep * profit);
      const expected = 2 * share - shares[at]!;
      shares[at] = share;
      if (expected === 0) continue;
      inUse += expected;
      const place = places[at]!;
      for (let step = 0; step < steps.length; step++) supply[place + steps[step]!]! += expected;
    }
    const rentStep = steps.length / BALANCE / Math.max(1, places.length);
    market.rent = Math.max(0, rent + rentStep * (inUse - limit));
  }
}
