import type { Point } from '../../grid/cell.ts';
import type { MaterialName } from '../../model/materials.ts';
import type { Random } from '../../model/random.ts';
import type { WallStyle } from '../../model/records.ts';
import { trueSize } from '../stock/true-size.ts';
import { HEADINGS, moved, type Frame, type Heading } from './frame.ts';
import type { LandmarkName } from './landmarks.ts';
import { extentOf, rect, type Extent, type Shape } from './shapes.ts';

/** A plain door is left to chance, and may be locked or secret. The others never are. */
export type Joint = 'door' | 'double' | 'open';

export interface Traits {
  readonly landmark?: LandmarkName;
  readonly walls?: WallStyle;
  /** The party comes in at the middle of its near wall. */
  readonly isEntrance?: true;
}

export interface Piece {
  readonly symbol: string;
  readonly shape: Shape;
  /** A step toward its back. With none, it stands upright. */
  readonly back: readonly [from: Point, to: Point] | undefined;
}

/** One room or hallway of a sketch. It is described in its own frame, and kept in the sketch's. */
export class Part {
  readonly kind: 'room' | 'hallway';
  readonly traits: Traits;
  readonly frame: Frame;
  readonly ownShape: Shape;
  readonly shape: Shape;
  readonly extent: Extent;
  readonly joints: { to: Part; joint: Joint }[] = [];
  readonly paints = new Map<MaterialName, Shape>();
  readonly pieces: Piece[] = [];
  readonly bridges: Shape[] = [];
  readonly #cells: ReadonlySet<number>;

  constructor(kind: Part['kind'], shape: Shape, traits: Traits, frame: Frame) {
    this.kind = kind;
    this.traits = traits;
    this.frame = frame;
    this.ownShape = shape;
    this.shape = shape.map(frame);
    this.extent = extentOf(this.shape);
    this.#cells = new Set(this.shape.map(keyOf));
  }

  /** Whether it covers a cell of the sketch. */
  has(cell: Point): boolean {
    const { left, top, right, bottom } = this.extent;
    const isNear = cell.x >= left && cell.x < right && cell.y >= top && cell.y < bottom;
    return isNear && this.#cells.has(keyOf(cell));
  }

  /** A frame that looks out through one wall, at a share of the way along it. */
  exit(heading: Heading, share = 0.5): Frame {
    const { left, top, right, bottom } = extentOf(this.ownShape);
    const x = left + Math.floor(share * (right - left));
    const y = top + Math.floor(share * (bottom - top));
    const corners = {
      ahead: { x: right, y },
      behind: { x: left, y },
      out: { x, y: bottom },
      in: { x, y: top },
    };
    return moved(this.frame, corners[heading], heading);
  }

  join(to: Part, joint: Joint = 'door'): this {
    this.joints.push({ to, joint });
    return this;
  }

  paint(material: MaterialName, shape = this.ownShape, frame = this.frame): this {
    this.paints.set(material, [...(this.paints.get(material) ?? []), ...shape.map(frame)]);
    return this;
  }

  bridge(shape: Shape): this {
    this.bridges.push(shape.map(this.frame));
    return this;
  }

  /** A symbol at its true size, from the corner with the least `x` and `y`. */
  put(symbol: string, x: number, y: number, back?: Heading): this {
    this.pieces.push({
      symbol,
      shape: footprint(symbol, x, y, back).map(this.frame),
      back: back && [this.frame({ x: 0, y: 0 }), this.frame(HEADINGS[back])],
    });
    return this;
  }

  /** The same, and its reflection in the axis. */
  pair(symbol: string, x: number, y: number, back?: Heading): this {
    const { bottom } = extentOf(footprint(symbol, x, y, back));
    const turned = back === 'out' ? 'in' : back === 'in' ? 'out' : back;
    return this.put(symbol, x, y, back).put(symbol, x, -bottom, turned);
  }

  /** Puts each symbol on one of some cells, by chance. */
  scatter(random: Random, symbols: readonly string[], among = this.ownShape): this {
    for (const [at, { x, y }] of random.shuffled(among).slice(0, symbols.length).entries())
      this.put(symbols[at]!, x, y);
    return this;
  }
}

export function covers(parts: readonly Part[], cell: Point): boolean {
  for (const part of parts) if (part.has(cell)) return true;
  return false;
}

function footprint(symbol: string, x: number, y: number, back: Heading | undefined): Shape {
  const [wide, deep] = trueSize(symbol);
  return back === 'ahead' || back === 'behind' ? rect(x, y, deep, wide) : rect(x, y, wide, deep);
}

/** No sketch is nearly this many cells across. */
const SPAN = 1024;

function keyOf({ x, y }: Point): number {
  return x * SPAN + y;
}
