import { ROCK } from '../../model/floor-plan.ts';
import { DIG, type Site, type Space } from './site.ts';

export interface Pair {
  readonly a: Space;
  readonly b: Space;
  /** The cells of rock between them. */
  readonly gap: number;
}

/** The Spaces that face each other across diggable rock or a wall, found by flooding from all. */
export function nearbyPairs(site: Site): Pair[] {
  const { spaces, diggable } = site;
  const nearest = site.owners.slice();
  const distances = new Uint16Array(nearest.length);
  const queue = new Int32Array(nearest.length);
  let queued = 0;
  for (let cell = 0; cell < nearest.length; cell++)
    if (nearest[cell] !== ROCK) queue[queued++] = cell;

  const pairs: Pair[] = [];
  const faced = spaces.map((): number[] => []);
  for (let at = 0; at < queued; at++) {
    const cell = queue[at]!;
    const own = nearest[cell]!;
    const steps = site.steps(cell);
    for (let side = 0; side < steps.length; side++) {
      const next = cell + steps[side]!;
      const other = nearest[next]!;
      if (other === own) continue;
      if (other === ROCK) {
        if (diggable[next] === DIG.never) continue;
        nearest[next] = own;
        distances[next] = distances[cell]! + 1;
        queue[queued++] = next;
      } else if (!faced[Math.max(own, other)]!.includes(Math.min(own, other))) {
        faced[Math.max(own, other)]!.push(Math.min(own, other));
        pairs.push({
          a: spaces[own]!,
          b: spaces[other]!,
          gap: distances[cell]! + distances[next]!,
        });
      }
    }
  }
  return pairs;
}

/** Whether one Space is within some steps of another, going from Space to Space. */
export function isWithinSteps(from: Space, to: Space, steps: number): boolean {
  if (from === to) return true;
  return steps > 0 && from.neighbours.some((next) => isWithinSteps(next, to, steps - 1));
}
