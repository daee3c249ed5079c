import svgpath from 'svgpath';
import type { Point, Rect } from '../grid/cell.ts';
import { between } from '../grid/vector.ts';
import type { Matrix } from './matrix.ts';

/** What a Path is played into. A canvas context is one. */
export interface PathSink {
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  bezierCurveTo(x1: number, y1: number, x2: number, y2: number, x: number, y: number): void;
  closePath(): void;
}

const MOVE = 0;
const LINE = 1;
const CURVE = 2;
const CLOSE = 3;
/** How many numbers follow each kind of step. */
const NUMBERS = [2, 2, 6, 0];

/** How far along the tangents the control points of a quarter circle lie. */
const KAPPA = 0.5523;

/** An outline that any Surface can fill or stroke. Closed shapes all wind clockwise. */
export class Path implements PathSink {
  #steps: number[] = [];

  get isEmpty(): boolean {
    return this.#steps.length === 0;
  }

  moveTo(x: number, y: number): this {
    this.#steps.push(MOVE, x, y);
    return this;
  }

  lineTo(x: number, y: number): this {
    this.#steps.push(LINE, x, y);
    return this;
  }

  bezierCurveTo(x1: number, y1: number, x2: number, y2: number, x: number, y: number): this {
    this.#steps.push(CURVE, x1, y1, x2, y2, x, y);
    return this;
  }

  closePath(): this {
    this.#steps.push(CLOSE);
    return this;
  }

  line(x1: number, y1: number, x2: number, y2: number): this {
    return this.moveTo(x1, y1).lineTo(x2, y2);
  }

  polyline(points: readonly Point[]): this {
    points.forEach(({ x, y }, index) => (index === 0 ? this.moveTo(x, y) : this.lineTo(x, y)));
    return this;
  }

  polygon(points: readonly Point[]): this {
    return this.polyline(points).closePath();
  }

  /** A polygon with its corners rounded off, like a worn stone. */
  rounded(points: readonly Point[]): this {
    points.forEach((corner, index) => {
      const [before, after] = [points.at(index - 1)!, points[(index + 1) % points.length]!];
      const [from, to] = [between(before, corner), between(corner, after)];
      const [first, second] = [between(from, corner, 0.8), between(to, corner, 0.8)];
      if (index === 0) this.moveTo(from.x, from.y);
      this.bezierCurveTo(first.x, first.y, second.x, second.y, to.x, to.y);
    });
    return this.closePath();
  }

  rect({ x, y, width, height }: Rect): this {
    return this.line(x, y, x + width, y)
      .lineTo(x + width, y + height)
      .lineTo(x, y + height)
      .closePath();
  }

  ellipse(x: number, y: number, radiusX: number, radiusY = radiusX): this {
    const [left, right, top, bottom] = [x - radiusX, x + radiusX, y - radiusY, y + radiusY];
    const across = radiusX * KAPPA;
    const down = radiusY * KAPPA;
    return this.moveTo(right, y)
      .bezierCurveTo(right, y + down, x + across, bottom, x, bottom)
      .bezierCurveTo(x - across, bottom, left, y + down, left, y)
      .bezierCurveTo(left, y - down, x - across, top, x, top)
      .bezierCurveTo(x + across, top, right, y - down, right, y)
      .closePath();
  }

  /** A copy under a matrix. Unlike a transformed Surface, it leaves a stroke's width even. */
  transformed([a, b, c, d, e, f]: Matrix): Path {
    const copy = new Path();
    const steps = this.#steps;
    for (let at = 0; at < steps.length;) {
      const end = at + 1 + NUMBERS[steps[at]!]!;
      copy.#steps.push(steps[at]!);
      for (at++; at < end; at += 2) {
        const [x, y] = [steps[at]!, steps[at + 1]!];
        copy.#steps.push(a * x + c * y + e, b * x + d * y + f);
      }
    }
    return copy;
  }

  /** The path without the shapes and lines that lie wholly to one side of a rectangle. */
  touching({ x, y, width, height }: Rect): Path {
    const steps = this.#steps;
    // Most paths lose nothing, so the copy starts with the first shape that is left out.
    let copy: Path | undefined;
    for (let at = 0; at < steps.length;) {
      const start = at;
      let sides = 0b1111;
      do {
        const end = at + 1 + NUMBERS[steps[at]!]!;
        for (at++; at < end; at += 2) {
          const [across, down] = [steps[at]! - x, steps[at + 1]! - y];
          sides &=
            (across < 0 ? 1 : across > width ? 2 : 0) | (down < 0 ? 4 : down > height ? 8 : 0);
        }
      } while (at < steps.length && steps[at] !== MOVE);
      if (sides !== 0 && !copy) {
        copy = new Path();
        copy.#steps = steps.slice(0, start);
      } else if (sides === 0 && copy) {
        for (let step = start; step < at; step++) copy.#steps.push(steps[step]!);
      }
    }
    return copy ?? this;
  }

  trace(sink: PathSink): void {
    const steps = this.#steps;
    for (let at = 0; at < steps.length; at += 1 + NUMBERS[steps[at]!]!) {
      const step = steps[at]!;
      if (step === CLOSE) {
        sink.closePath();
        continue;
      }
      const x = steps[at + 1]!;
      const y = steps[at + 2]!;
      if (step === MOVE) sink.moveTo(x, y);
      else if (step === LINE) sink.lineTo(x, y);
      else sink.bezierCurveTo(x, y, steps[at + 3]!, steps[at + 4]!, steps[at + 5]!, steps[at + 6]!);
    }
  }
}

export function ringsPath(rings: readonly (readonly Point[])[]): Path {
  const path = new Path();
  for (const ring of rings) path.polygon(ring);
  return path;
}

const parsed = new Map<string, Path>();

/** Reads the SVG path data of this project's own icons, once each. */
export function iconPath(data: string): Path {
  const known = parsed.get(data);
  if (known) return known;
  const path = new Path();
  svgpath(data)
    .abs()
    .unarc()
    .unshort()
    .iterate((segment, _index, x, y) => {
      if (segment[0] === 'M') path.moveTo(segment[1], segment[2]);
      else if (segment[0] === 'L') path.lineTo(segment[1], segment[2]);
      else if (segment[0] === 'H') path.lineTo(segment[1], y);
      else if (segment[0] === 'V') path.lineTo(x, segment[1]);
      else if (segment[0] === 'C') {
        const [, x1, y1, x2, y2, endX, endY] = segment;
        path.bezierCurveTo(x1, y1, x2, y2, endX, endY);
      } else if (segment[0] === 'Q') {
        const [, pullX, pullY, endX, endY] = segment;
        const [x1, y1] = [(x + 2 * pullX) / 3, (y + 2 * pullY) / 3];
        path.bezierCurveTo(x1, y1, (endX + 2 * pullX) / 3, (endY + 2 * pullY) / 3, endX, endY);
      } else path.closePath();
    });
  parsed.set(data, path);
  return path;
}
