import type { MaterialName } from '../../model/materials.ts';
import { createRandom, type Random } from '../../model/random.ts';
import type { WallStyle } from '../../model/records.ts';
import type { DungeonSettings } from '../settings.ts';
import { trueSize } from '../stock/true-size.ts';
import type { LandmarkName } from './landmarks.ts';
import { rect, type Shape } from './shapes.ts';

/** Ways to look in a sketch. Ahead is away from the way in, and out is away from the axis. */
export const HEADINGS = {
  ahead: { x: 1, y: 0 },
  behind: { x: -1, y: 0 },
  out: { x: 0, y: 1 },
  in: { x: 0, y: -1 },
} as const;
type Heading = keyof typeof HEADINGS;

/** A plain door is left to chance, and may be locked or secret. The others never are. */
export type Joint = 'door' | 'double' | 'open';

interface Traits {
  readonly landmark?: LandmarkName;
  readonly walls?: WallStyle;
  readonly isEntrance?: true;
}

export interface Piece {
  readonly symbol: string;
  readonly shape: Shape;
  /** Where its back is. With none, it stands upright. */
  readonly back: Heading | undefined;
}

/** One room or hallway of a sketch, with what is on its floor. */
export class Part {
  readonly kind: 'room' | 'hallway';
  readonly shape: Shape;
  readonly traits: Traits;
  /** Whether it and all that it holds are reflected in the axis. */
  readonly isMirrored: boolean;
  readonly joints: { to: Part; joint: Joint }[] = [];
  readonly paints: { material: MaterialName; shape: Shape }[] = [];
  readonly pieces: Piece[] = [];
  readonly bridges: Shape[] = [];

  constructor(kind: Part['kind'], shape: Shape, traits: Traits, isMirrored: boolean) {
    this.kind = kind;
    this.shape = shape;
    this.traits = traits;
    this.isMirrored = isMirrored;
  }

  join(to: Part, joint: Joint = 'door'): this {
    this.joints.push({ to, joint });
    return this;
  }

  paint(material: MaterialName, shape = this.shape): this {
    this.paints.push({ material, shape });
    return this;
  }

  bridge(shape: Shape): this {
    this.bridges.push(shape);
    return this;
  }

  /** A symbol at its true size, from the corner with the least `x` and `y`. */
  put(symbol: string, x: number, y: number, back?: Heading): this {
    const [wide, deep] = trueSize(symbol);
    const isSideways = back === 'ahead' || back === 'behind';
    const shape = isSideways ? rect(x, y, deep, wide) : rect(x, y, wide, deep);
    this.pieces.push({ symbol, shape, back });
    return this;
  }

  /** The same, and its reflection in the axis. */
  pair(symbol: string, x: number, y: number, back?: Heading): this {
    const { shape } = this.put(symbol, x, y, back).pieces.at(-1)!;
    const turned = back === 'out' ? 'in' : back === 'in' ? 'out' : back;
    return this.put(symbol, x, -1 - shape.at(-1)!.y, turned);
  }
}

/** A place's plan, before it is turned to suit a Level. Where parts overlap, the earlier has the cells. */
export class Sketch {
  readonly parts: Part[] = [];
  readonly length: number;
  /** The cells on each side of the axis. */
  readonly half: number;
  readonly random: Random;
  readonly settings: DungeonSettings;
  #isMirrored = false;

  constructor(length: number, half: number, random: Random, settings: DungeonSettings) {
    this.length = length;
    this.half = half;
    this.random = random;
    this.settings = settings;
  }

  room(shape: Shape, traits: Traits = {}): Part {
    return this.#add('room', shape, traits);
  }

  way(shape: Shape, traits: Traits = {}): Part {
    return this.#add('hallway', shape, traits);
  }

  /** Draws on both sides of the axis: with the same luck, as often as the symmetry setting says. */
  wings(draw: (random: Random, isSecond: boolean) => void): void {
    const [one, other] = [this.random.fraction(), this.random.fraction()];
    const isAlike = this.random.chance(this.settings.symmetry / 100);
    draw(createRandom(String(one)), false);
    this.#isMirrored = true;
    draw(createRandom(String(isAlike ? one : other)), true);
    this.#isMirrored = false;
  }

  #add(kind: Part['kind'], shape: Shape, traits: Traits): Part {
    this.parts.push(new Part(kind, shape, traits, this.#isMirrored));
    return this.parts.at(-1)!;
  }
}

/** Divides a stretch into rooms of about a size. Each is a start and a length. */
export function divide(random: Random, start: number, end: number, size: number) {
  const count = Math.max(1, Math.round((end - start) / size));
  const cuts = Array.from({ length: count + 1 }, (_, at) => {
    const slack = at > 0 && at < count ? random.integer(0, 1) : 0;
    return start + Math.floor((at * (end - start)) / count) + slack;
  });
  return cuts.slice(1).map((cut, at) => [cuts[at]!, cut - cuts[at]!] as const);
}
