import type { Passage, Site, Space } from '../dig/site.ts';

/** A step to another Space, through a passage or, between hallways, through nothing. */
export interface Way {
  readonly from: Space;
  readonly to: Space;
  readonly passage: Passage | null;
}

/** The ways out of each Space, by its number. */
export type Ways = readonly (readonly Way[])[];

export function findWays(site: Site): Ways {
  const ways = site.spaces.map((): Way[] => []);
  for (const passage of site.passages.values()) {
    const { near, far } = passage;
    if (!far) continue;
    ways[near.id]!.push({ from: near, to: far, passage });
    ways[far.id]!.push({ from: far, to: near, passage });
  }
  for (const from of site.spaces) {
    if (from.kind !== 'hallway' || from.neighbours.every(({ kind }) => kind === 'room')) continue;
    const own = ways[from.id]!;
    for (const cell of from.cells.concat(from.widenings)) {
      for (let side = 0; side < site.grid.sides; side++) {
        const to = site.hallwayBeyond(cell, side);
        if (to && to !== from && own.at(-1)?.to !== to) own.push({ from, to, passage: null });
      }
    }
  }
  return ways;
}

/** Each Space that can be reached, nearest first, with the way by which it is first reached. */
export function explore(
  ways: Ways,
  start: Space,
  passes: (way: Way) => boolean,
  most = Infinity,
): Map<Space, Way | null> {
  const reached = new Map<Space, Way | null>([[start, null]]);
  for (const space of reached.keys()) {
    if (reached.size >= most) break;
    for (const way of ways[space.id]!) {
      if (passes(way) && !reached.has(way.to)) reached.set(way.to, way);
    }
  }
  return reached;
}

export function isOpenlySeen({ passage }: Way): boolean {
  return !passage?.door?.secret;
}
