import type { Random } from '../../model/random.ts';
import { countAtDepth, Cover } from './cover.ts';
import { LONGEST_SLIDE, type Kind, type Layout, type Problem } from './problem.ts';
import { priceAt, type Prices } from './relaxation.ts';
import { setDown, type Ways } from './ways.ts';

export interface Schedule {
  readonly moves: number;
  readonly hot: number;
  readonly cold: number;
  readonly prices: Prices;
  /** Taken off the price of a device that stands where one does today. */
  readonly homeBonus: number;
  /** Promising places to jump to. */
  readonly offers: Layout;
}

/** A short move, with the only tiles whose cover it changes. */
interface Slide {
  readonly by: number;
  readonly leaves: Int32Array;
  readonly enters: Int32Array;
}

/** One device, standing or in the inventory. */
interface Device {
  readonly kind: number;
  readonly steps: Int32Array;
  readonly slides: readonly Slide[];
  readonly offers: Int32Array;
  readonly price: Float32Array;
  place: number;
}

const NOWHERE = -1;
const STAGES = 40;
const MOVES_PER_JUMP = 5;
/** A device returns from the inventory rarely, or every gap would be plugged before it could close. */
const RETURN_ODDS = 10;
/** Each move reads its luck from a table of this many, so that none takes a logarithm. */
const LUCK_BITS = 10;
const LUCK = Float32Array.from({ length: 1 << LUCK_BITS }, (_, at) =>
  Math.log((1 << LUCK_BITS) / (at + 0.5)),
);

function slidesOf({ steps }: Kind, width: number): Slide[] {
  const own = new Set(steps);
  const slides: Slide[] = [];
  for (let down = -LONGEST_SLIDE; down <= LONGEST_SLIDE; down++) {
    for (let across = -LONGEST_SLIDE; across <= LONGEST_SLIDE; across++) {
      const by = down * width + across;
      const leaves = steps.filter((step) => !own.has(step - by));
      const enters = steps.map((step) => step + by).filter((step) => !own.has(step));
      // The shortest slides succeed most often, so they are listed most often.
      const copies = [0, 8, 2, 1, 0][Math.abs(down) + Math.abs(across)]!;
      for (let copy = 0; copy < copies; copy++) slides.push({ by, leaves, enters });
    }
  }
  return slides;
}

function devicesOf(problem: Problem, start: Layout, schedule: Schedule): Device[] {
  return problem.kinds.flatMap((stock, kind) => {
    const placesIn = (layout: Layout) =>
      layout.filter((placement) => placement.kind === kind).map(({ place }) => place);
    const price = Float32Array.from(problem.free, (_, at) => priceAt(problem, schedule.prices, at));
    for (const home of stock.homePlaces) price[home]! -= schedule.homeBonus;
    const offered = placesIn(schedule.offers);
    const offers = offered.length > 0 ? Int32Array.from(offered) : stock.places;
    const slides = slidesOf(stock, problem.box.width);
    const standing = placesIn(start);
    const length = offers.length > 0 ? Math.min(stock.limit, standing.length * 1.25 + 20) : 0;
    return Array.from({ length }, (_, at) => {
      return { kind, steps: stock.steps, slides, offers, price, place: standing[at] ?? NOWHERE };
    });
  });
}

/** Simulated annealing: devices slide, jump, leave and return, ever less often for the worse. */
export class Annealer {
  readonly #schedule: Schedule;
  readonly #devices: Device[];
  readonly #depth: Uint16Array;
  readonly #vacant: Uint8Array;
  readonly #ways: Ways;
  /** The uncovered targets in any order, and each one's position in that list. */
  readonly #dry: Int32Array;
  readonly #dryAt: Int32Array;
  #dryCount = 0;
  #bits: number;
  /** Covered targets less prices, counted from the start. */
  #value = 0;
  #bestValue = 0;
  #best: number[];

  constructor(problem: Problem, start: Layout, schedule: Schedule, random: Random) {
    const { depth, vacant } = new Cover(problem, start);
    this.#schedule = schedule;
    this.#devices = devicesOf(problem, start, schedule);
    this.#depth = depth;
    this.#vacant = vacant;
    this.#ways = setDown(problem, start).ways;
    this.#dry = new Int32Array(problem.targets.length);
    this.#dryAt = new Int32Array(depth.length);
    for (const target of problem.targets) if (depth[target] === 0) this.#listDry(target);
    this.#bits = random.integer(1, 2 ** 30);
    this.#best = this.#devices.map(({ place }) => place);
  }

  /** Returns the best layout met on the way. */
  run(): Layout {
    const { moves, hot, cold } = this.#schedule;
    for (let stage = 0; stage < STAGES && this.#devices.length > 0; stage++) {
      const heat = hot + ((cold - hot) * stage) / (STAGES - 1);
      for (let move = moves / STAGES; move > 0; move--) this.#tryMove(heat);
    }
    return this.#devices
      .map(({ kind }, at) => ({ kind, place: this.#best[at]! }))
      .filter(({ place }) => place !== NOWHERE);
  }

  /** Xorshift: the shared generator would take most of a move's time. */
  #below(limit: number): number {
    let bits = this.#bits;
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    bits ^= bits << 5;
    this.#bits = bits;
    return (((bits >>> 8) * limit) / 2 ** 24) | 0;
  }

  #tryMove(heat: number): void {
    const device = this.#devices[this.#below(this.#devices.length)]!;
    if (device.place === NOWHERE && this.#below(RETURN_ODDS) !== 0) return;
    const tolerance = heat * LUCK[this.#below(LUCK.length)]!;
    if (device.place === NOWHERE || this.#below(MOVES_PER_JUMP) === 0)
      this.#tryJump(device, tolerance);
    else this.#trySlide(device, tolerance);
  }

  #trySlide(device: Device, tolerance: number): void {
    const { place, price, slides } = device;
    const { by, leaves, enters } = slides[this.#below(slides.length)]!;
    if (!this.#vacant[place + by]) return;
    const change =
      countAtDepth(this.#depth, place, enters, 0) - countAtDepth(this.#depth, place, leaves, 1);
    if (change + price[place]! - price[place + by]! >= -tolerance) this.#move(device, place + by);
  }

  #tryJump(device: Device, tolerance: number): void {
    const { place, price, steps } = device;
    const loss = place === NOWHERE ? 0 : countAtDepth(this.#depth, place, steps, 1) - price[place]!;
    if (place !== NOWHERE && loss < tolerance && this.#below(2)) return this.#move(device, NOWHERE);
    const to = this.#destination(device);
    if (!this.#vacant[to]) return;
    const covered = countAtDepth(this.#depth, to, steps, 0);
    if (covered > 0 && covered - price[to]! - loss >= -tolerance) this.#move(device, to);
  }

  #destination({ offers, steps }: Device): number {
    if (this.#dryCount === 0 || this.#below(2)) return offers[this.#below(offers.length)]!;
    return this.#dry[this.#below(this.#dryCount)]! - steps[this.#below(steps.length)]!;
  }

  #move(device: Device, to: number): void {
    const { place, price, steps } = device;
    if (place !== NOWHERE) this.#ways.unblock(place);
    if (to !== NOWHERE && !this.#ways.tryBlock(to)) {
      if (place !== NOWHERE) this.#ways.tryBlock(place);
      return;
    }
    const depth = this.#depth;
    const wasDry = this.#dryCount;
    if (to !== NOWHERE) {
      for (const step of steps) if (depth[to + step]!++ === 0) this.#unlistDry(to + step);
      this.#vacant[to] = 0;
      this.#value -= price[to]!;
    }
    if (place !== NOWHERE) {
      for (const step of steps) if (--depth[place + step]! === 0) this.#listDry(place + step);
      this.#vacant[place] = 1;
      this.#value += price[place]!;
    }
    device.place = to;
    this.#value += wasDry - this.#dryCount;
    if (this.#value <= this.#bestValue + 1e-4) return;
    this.#bestValue = this.#value;
    this.#best = this.#devices.map((each) => each.place);
  }

  #listDry(target: number): void {
    this.#dryAt[target] = this.#dryCount;
    this.#dry[this.#dryCount++] = target;
  }

  #unlistDry(target: number): void {
    const last = this.#dry[--this.#dryCount]!;
    this.#dry[this.#dryAt[target]!] = last;
    this.#dryAt[last] = this.#dryAt[target]!;
  }
}
