import { createRandom, type Random } from '../../model/random.ts';
import type { DungeonSettings } from '../settings.ts';
import { mirrored, UPRIGHT, type Frame } from './frame.ts';
import { Part, type Traits } from './part.ts';
import { areNear, rect, uniteExtents, type Extent, type Shape } from './shapes.ts';

const AROUND = rect(-1, -1, 3, 3);

/** A place's plan, before it is turned to suit a Level. Where parts overlap, the earlier has the cells. */
export class Sketch {
  readonly parts: Part[] = [];
  readonly length: number;
  /** The cells on each side of the axis. */
  readonly half: number;
  readonly settings: DungeonSettings;
  /** Both of these are replaced while a wing or a chamber is drawn. */
  random: Random;
  #frame = UPRIGHT;
  #wing: 'first' | 'second' | null = null;

  constructor(length: number, half: number, random: Random, settings: DungeonSettings) {
    this.length = length;
    this.half = half;
    this.random = random;
    this.settings = settings;
  }

  get extent(): Extent {
    return uniteExtents(this.parts.map(({ extent }) => extent));
  }

  get rooms(): Part[] {
    return this.parts.filter(({ kind }) => kind === 'room');
  }

  room(shape: Shape, traits: Traits = {}): Part {
    return this.#add('room', shape, traits);
  }

  way(shape: Shape, traits: Traits = {}): Part {
    return this.#add('hallway', shape, traits);
  }

  within<Result>(frame: Frame, draw: () => Result): Result {
    const outer = this.#frame;
    this.#frame = frame;
    const result = draw();
    this.#frame = outer;
    return result;
  }

  /** Takes back all that was drawn, if the result is null. */
  attempt<Result>(draw: () => Result | null): Result | null {
    const count = this.parts.length;
    const result = draw();
    if (result === null) this.parts.length = count;
    return result;
  }

  /** Whether the newest parts keep to the sketch's size, and touch no older part but one. */
  fits(newest: readonly Part[], beside: Part): boolean {
    const { left, top, right, bottom } = this.extent;
    if (right - left > this.length || bottom - top > 2 * this.half) return false;
    const older = this.parts.filter((part) => part !== beside && !newest.includes(part));
    return newest.every(
      (part) => this.#keepsToWing(part) && older.every((other) => !touches(part, other)),
    );
  }

  /** Draws twice: with the same luck, as often as the symmetry setting says. */
  twice(draw: (isSecond: boolean) => void): void {
    const { random } = this;
    const [one, other] = [random.fraction(), random.fraction()];
    const isAlike = random.chance(this.settings.symmetry / 100);
    [one, isAlike ? one : other].forEach((luck, at) => {
      this.random = createRandom(luck);
      draw(at === 1);
    });
    this.random = random;
  }

  /** Draws twice, once on each side of the axis. */
  wings(draw: () => void): void {
    this.twice((isSecond) => {
      this.#wing = isSecond ? 'second' : 'first';
      this.within(isSecond ? mirrored(UPRIGHT) : UPRIGHT, draw);
    });
    this.#wing = null;
  }

  /** A frame that looks from a part on the axis into the wing that is being drawn. */
  sideOf(part: Part, share = 0.5): Frame {
    const frame = part.exit('out', share);
    return this.#wing === 'second' ? (cell) => mirrored(UPRIGHT)(frame(cell)) : frame;
  }

  #keepsToWing({ extent: { top, bottom } }: Part): boolean {
    if (!this.#wing) return true;
    const [near, far] = this.#wing === 'first' ? [top, bottom] : [-bottom, -top];
    return near >= 1 && far <= this.half;
  }

  #add(kind: Part['kind'], shape: Shape, traits: Traits): Part {
    this.parts.push(new Part(kind, shape, traits, this.#frame));
    return this.parts.at(-1)!;
  }
}

function touches(one: Part, other: Part): boolean {
  return (
    areNear(one.extent, other.extent) &&
    one.shape.some(({ x, y }) => AROUND.some((step) => other.has({ x: x + step.x, y: y + step.y })))
  );
}
