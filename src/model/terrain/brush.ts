import type { TerrainTiles } from './choose.ts';
import { isCorner, isSixSided, SLOT_STEPS, usesSlot, type Labels } from './labels.ts';
import { isSide } from './neighbours.ts';

/** What painting with one terrain of a set means. Terrain 0 paints nothing in place of the others. */
export interface TerrainBrush {
  readonly tiles: TerrainTiles;
  readonly terrain: number;
  /**
   * `fill`: a painted cell is all terrain, and the cells round it take the transitions.
   * `road`: cells painted together join across their sides.
   * `blob`: a cell joins every neighbour of its terrain, and has its rim inside it.
   */
  readonly manner: 'fill' | 'road' | 'blob';
  /** The slots in which the set has this terrain. */
  readonly slots: readonly number[];
  /** By label, how many transitions lead from it to this terrain. Infinity if none do. */
  readonly steps: readonly number[];
  /** By terrain, the one that it lies on, 0 if it lies on nothing, or null if it is the ground. */
  readonly outsides: readonly (number | null)[];
}

const SLOTS = SLOT_STEPS.map((_, slot) => slot);

/** By label, those that it shares a tile with. Corners meet corners, and sides meet sides. */
function neighboursOf({ set, kind }: TerrainTiles, all: readonly Labels[]): Set<number>[] {
  const neighbours = Array.from({ length: set.terrains.length + 1 }, () => new Set<number>());
  const used = SLOTS.filter((slot) => usesSlot(kind, slot));
  for (const slot of used) {
    const alike = used.filter((other) => isSide(kind, other) === isSide(kind, slot));
    for (const labels of all) {
      for (const other of alike) {
        if (labels[other] !== labels[slot]) neighbours[labels[slot]!]!.add(labels[other]!);
      }
    }
  }
  return neighbours;
}

function stepsTo(terrain: number, neighbours: readonly Set<number>[]): number[] {
  const steps = neighbours.map((_, label) => (label === terrain ? 0 : Infinity));
  const queue = [terrain];
  for (const label of queue) {
    for (const next of neighbours[label]!) {
      if (steps[next] !== Infinity) continue;
      steps[next] = steps[label]! + 1;
      queue.push(next);
    }
  }
  return steps;
}

/** A blob has its terrain in a corner only where it has it on both sides of that corner. */
function isBlob(all: readonly Labels[], terrain: number): boolean {
  const flanked = all.flatMap((labels) =>
    SLOTS.filter((slot) => isCorner(slot) && labels[slot] === terrain).map(
      (slot) => labels[slot - 1] === terrain && labels[(slot + 1) & 7] === terrain,
    ),
  );
  return flanked.length > 0 && flanked.every(Boolean);
}

/** A six-sided lake has the same labels as a six-sided road, but its icon is no mere line. */
function isBroad({ set, labelsById }: TerrainTiles, terrain: number): boolean {
  const labels = labelsById.get(set.terrains[terrain - 1]?.icon ?? -1) ?? [];
  return labels.filter((label) => label === terrain).length > 2;
}

/** Files do not say which terrain is the ground, so it is the one that meets the most others. */
function outsidesOf(
  { set, kind }: TerrainTiles,
  all: readonly Labels[],
  neighbours: readonly Set<number>[],
) {
  const hasLoneTile = (label: number) => typeof set.terrains[label - 1]?.loneTile === 'number';
  const isPlain = (labels: Labels, label: number) => labels.every((it) => !it || it === label);
  const ranks = neighbours.map((met, label) => ({
    label,
    nothing: Number(label === 0),
    blob: Number(isSixSided(kind) ? hasLoneTile(label) : isBlob(all, label)),
    met: met.size,
    plain: all.filter((labels) => isPlain(labels, label)).length,
  }));
  const lowestFirst = ranks
    .toSorted(
      (a, b) => b.nothing - a.nothing || a.blob - b.blob || b.met - a.met || b.plain - a.plain,
    )
    .map(({ label }) => label);
  return neighbours.map((met, label) => {
    const lowest = lowestFirst.find((other) => other === label || met.has(other))!;
    return lowest === label ? null : lowest;
  });
}

export function terrainBrush(tiles: TerrainTiles, terrain: number): TerrainBrush {
  const all = [...tiles.variants.values()].flat().map(({ labels }) => labels);
  const neighbours = neighboursOf(tiles, all);
  const hasIt = (corners: boolean) =>
    all.some((labels) => labels.some((it, slot) => it === terrain && isCorner(slot) === corners));
  const slots = SLOTS.filter((slot) => usesSlot(tiles.kind, slot) && hasIt(isCorner(slot)));
  const outsides = outsidesOf(tiles, all, neighbours);
  const manner = () => {
    if (terrain === 0) return 'fill';
    if (!slots.some(isCorner)) return 'road';
    if (isSixSided(tiles.kind))
      return isBroad(tiles, terrain) && outsides[terrain] !== null ? 'blob' : 'road';
    return isBlob(all, terrain) && neighbours[terrain]!.size > 0 ? 'blob' : 'fill';
  };
  return {
    tiles,
    terrain,
    manner: manner(),
    slots,
    steps: stepsTo(terrain, neighbours),
    outsides,
  };
}

/** On squares, a terrain that lies on corners alone is drawn corner by corner, which is finer than cells. */
export const isByCorners = ({ tiles, slots }: TerrainBrush): boolean =>
  tiles.grid.kind === 'square' && slots.every(isCorner);
