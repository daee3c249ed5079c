import type { Layout, Problem } from './problem.ts';

/** What a layout pays, against one for each target that it covers. */
export interface Prices {
  readonly device: number;
  readonly precious: number;
}

export interface Relaxation {
  /** No layout's covered targets, less its prices, come to more. */
  readonly ceiling: number;
  /** The places that the fractional answer uses, the most used first. */
  readonly offers: Layout;
}

const MOST_ROUNDS = 4000;
const ROUNDS_BETWEEN_CHECKS = 50;
/** Shares are mostly far smaller than worths, and converge sooner with the shorter step. */
const BALANCE = 0.5;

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

function sumAround(values: Float64Array, place: number, steps: Int32Array): number {
  let sum = 0;
  for (let at = 0; at < steps.length; at++) sum += values[place + steps[at]!]!;
  return sum;
}

const clamp = (value: number) => (value < 0 ? 0 : value > 1 ? 1 : value);

/**
 * Approaches the linear relaxation by primal-dual steps (Chambolle and Pock): devices take shares
 * of places that pay, and targets gain worth while they are short of cover. `effort` counts the
 * tiles read.
 */
export function relax(problem: Problem, prices: Prices, effort: number): Relaxation {
  const { kinds, targets } = problem;
  const worth = new Float64Array(problem.wanted.length);
  const supply = new Float64Array(worth.length);
  const markets = kinds.map(({ places }) => ({ shares: new Float64Array(places.length), rent: 0 }));
  const reads = kinds.reduce((sum, { places, steps }) => sum + places.length * steps.length, 0);
  const rounds = Math.min(MOST_ROUNDS, Math.ceil(effort / reads));
  const worthStep = 1 / BALANCE / kinds.reduce((sum, { steps }) => sum + steps.length, 0);

  let ceiling = Infinity;
  for (let round = 1; round <= rounds; round++) {
    supply.fill(0);
    markets.forEach((market, kind) => trade(problem, prices, kind, market, worth, supply));
    for (const target of targets) {
      worth[target] = clamp(worth[target]! + worthStep * (1 - supply[target]!));
    }
    if (round % ROUNDS_BETWEEN_CHECKS === 0 || round === rounds) {
      ceiling = Math.min(ceiling, ceilingAt(problem, prices, worth));
    }
  }

  const offers = markets
    .flatMap(({ shares }, kind) =>
      Array.from(shares, (share, at) => ({ kind, place: kinds[kind]!.places[at]!, share })),
    )
    .filter(({ share }) => share > 0)
    .toSorted((a, b) => b.share - a.share);
  return { ceiling, offers };
}

/** One kind's step. Its rent rises while more of it is in use than there is. */
function trade(
  problem: Problem,
  prices: Prices,
  kind: number,
  market: { readonly shares: Float64Array; rent: number },
  worth: Float64Array,
  supply: Float64Array,
): void {
  const { places, steps, limit } = problem.kinds[kind]!;
  const { shares, rent } = market;
  const shareStep = BALANCE / (2 * steps.length);
  let inUse = 0;
  for (let at = 0; at < places.length; at++) {
    const place = places[at]!;
    const profit = sumAround(worth, place, steps) - priceAt(problem, prices, place) - rent;
    const share = clamp(shares[at]! + shareStep * profit);
    const expected = 2 * share - shares[at]!;
    shares[at] = share;
    if (expected === 0) continue;
    inUse += expected;
    for (let step = 0; step < steps.length; step++) supply[place + steps[step]!]! += expected;
  }
  const rentStep = steps.length / BALANCE / Math.max(1, places.length);
  market.rent = Math.max(0, rent + rentStep * (inUse - limit));
}
