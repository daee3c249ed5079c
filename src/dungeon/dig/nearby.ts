import { encloseBoxes, type Box } from '../../grid/cell.ts';
import { ROCK } from '../../plan/floor-plan.ts';
import { DIG, type Site, type Space } from './site.ts';

export interface Pair {
  readonly a: Space;
  readonly b: Space;
  /** The cells of rock between them. */
  readonly gap: number;
}

/** With less than this share of floor, the Spaces may all lie in one part of the Level. */
const SPARSE = 0.1;

/**
 * Where it is worth flooding. On squares with nothing in the way, no two Spaces meet outside the box
 * round them all that have not met inside it. That spares a small place a flood of the whole Level.
 */
function floodable(site: Site): Uint8Array {
  if (site.grid.kind === 'hex' || !site.isAllDiggable()) return site.diggable;
  const cells = new Uint8Array(site.diggable.length);
  site.fillBox(cells, site.spaces.map(({ box }): Box => box).reduce(encloseBoxes), DIG.freely);
  return cells;
}

/** The unsealed Spaces that face each other across diggable rock or a wall, by flooding from all. */
export function nearbyPairs(site: Site): Pair[] {
  const { spaces, owners } = site;
  const nearest = owners.slice();
  const distances = new Uint16Array(nearest.length);
  const queue = new Int32Array(nearest.length);
  let queued = 0;
  for (let cell = 0; cell < owners.length; cell++)
    if (owners[cell] !== ROCK) queue[queued++] = cell;
  const isSparse = queued > 0 && queued < SPARSE * owners.length;
  const diggable = isSparse ? floodable(site) : site.diggable;

  const pairs: Pair[] = [];
  // Each Space's pairs are chained through `earlier`, which spares a list for each.
  const latest = new Int32Array(spaces.length).fill(-1);
  const earlier: number[] = [];
  const faced: number[] = [];
  for (let at = 0; at < queued; at++) {
    const cell = queue[at]!;
    const own = nearest[cell]!;
    const steps = site.steps(cell);
    for (let side = 0; side < steps.length; side++) {
      const next = cell + steps[side]!;
      const other = nearest[next]!;
      if (other >= own) continue;
      if (other === ROCK) {
        if (diggable[next] === DIG.never) continue;
        nearest[next] = own;
        distances[next] = distances[cell]! + 1;
        queue[queued++] = next;
        continue;
      }
      let known = latest[own]!;
      while (known >= 0 && faced[known] !== other) known = earlier[known]!;
      if (known >= 0) continue;
      earlier.push(latest[own]!);
      latest[own] = faced.length;
      faced.push(other);
      const a = spaces[own]!;
      const b = spaces[other]!;
      if (!a.sealed && !b.sealed) pairs.push({ a, b, gap: distances[cell]! + distances[next]! });
    }
  }
  return pairs;
}

/** Whether one Space is within some steps of another, going from Space to Space. */
export function isWithinSteps(from: Space, to: Space, steps: number): boolean {
  if (from === to) return true;
  if (steps <= 1) return steps === 1 && to.neighbours.includes(from);
  for (const next of from.neighbours) if (isWithinSteps(next, to, steps - 1)) return true;
  return false;
}
