import type { Point } from '../../grid/cell.ts';
import { dot, minus, moved } from '../../grid/vector.ts';
import type { Gate } from './rim.ts';

export interface Line {
  readonly through: Point;
  readonly direction: Point;
}

/** The least room that a line needs between the centres on its two sides. */
const LEAST_GAP = 0.006;
const MAX_TRIES = 16;

/** Straight lines through the gates of one rim. Gates are numbered on round it, up to three times. */
export class Straightener {
  readonly #gates: readonly Gate[];
  /** Running totals of the middles' x, y, x², xy and y², from an origin near them. */
  readonly #totals: Float64Array;

  constructor(gates: readonly Gate[]) {
    this.#gates = gates;
    const totals = new Float64Array((3 * gates.length + 1) * 5);
    for (let at = 0; at < 3 * gates.length; at++) {
      const { x, y } = minus(this.gate(at).middle, gates[0]!.middle);
      [x, y, x * x, x * y, y * y].forEach((value, which) => {
        totals[(at + 1) * 5 + which] = totals[at * 5 + which]! + value;
      });
    }
    this.#totals = totals;
  }

  get count(): number {
    return this.#gates.length;
  }

  gate(at: number): Gate {
    return this.#gates[at % this.#gates.length]!;
  }

  #spread(first: number, last: number) {
    const count = last - first + 1;
    const sum = (which: number) =>
      this.#totals[(last + 1) * 5 + which]! - this.#totals[first * 5 + which]!;
    const [x, y] = [sum(0), sum(1)];
    return {
      xx: sum(2) - (x * x) / count,
      xy: sum(3) - (x * y) / count,
      yy: sum(4) - (y * y) / count,
    };
  }

  /** The sum of the squared distances from some gates' middles to the line that suits them best. */
  strain(first: number, last: number): number {
    const { xx, xy, yy } = this.#spread(first, last);
    return (xx + yy) / 2 - Math.sqrt(((xx - yy) / 2) ** 2 + xy * xy);
  }

  /**
   * A line through all these gates, if there is one. It runs as near as it can to the angle that
   * is wanted, in radians, or else to the gates' middles.
   */
  line(first: number, last: number, wanted?: number): Line | null {
    const start = this.gate(first);
    const outward = minus(start.outside, start.inside);
    const { xx, xy, yy } = this.#spread(first, last);
    const fitting =
      first === last
        ? Math.atan2(start.corner.y - start.middle.y, start.corner.x - start.middle.x)
        : Math.atan2(2 * xy, xx - yy) / 2;
    let angle = wanted ?? fitting;
    if (outward.y * Math.cos(angle) > outward.x * Math.sin(angle)) angle += Math.PI;
    // Each pair of centres that a line gets the wrong way round rules out more angles.
    let [least, most] = [angle - 0.5, angle + 0.5];
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      const direction = { x: Math.cos(angle), y: Math.sin(angle) };
      const normal = { x: direction.y, y: -direction.x };
      let { inside, outside } = start;
      for (let at = first + 1; at <= last; at++) {
        const gate = this.gate(at);
        if (dot(gate.inside, normal) > dot(inside, normal)) inside = gate.inside;
        if (dot(gate.outside, normal) < dot(outside, normal)) outside = gate.outside;
      }
      const across = minus(outside, inside);
      const gap = dot(across, normal);
      if (gap > LEAST_GAP) return { through: moved(inside, normal, gap / 2), direction };
      const turn = (LEAST_GAP - gap) / dot(across, direction);
      if (turn > 0) least = angle + turn;
      else most = angle + turn;
      if (!(least < most)) return null;
      angle = Math.abs(turn) < (most - least) / 2 ? angle + 2 * turn : (least + most) / 2;
    }
    return null;
  }
}
