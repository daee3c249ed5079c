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
    for (const cell of from.cells) addOpenWays(site, from, cell, ways[from.id]!);
    for (const cell of from.widenings) addOpenWays(site, from, cell, ways[from.id]!);
  }
  return ways;
}

/** Adds the ways from one cell of a hallway into the hallways that it meets. */
function addOpenWays(site: Site, from: Space, cell: number, ways: Way[]): void {
  const steps = site.steps(cell);
  for (let side = 0; side < steps.length; side++) {
    if (site.owners[cell + steps[side]!] === from.id) continue;
    const to = site.hallwayBeyond(cell, side);
    if (to && ways.at(-1)?.to !== to) ways.push({ from, to, passage: null });
  }
}

/** Each Space that can be reached, nearest first. */
export function explore(
  ways: Ways,
  start: Space,
  passes: (way: Way) => boolean,
  most = Infinity,
): Set<Space> {
  const reached = new Set([start]);
  for (const space of reached) {
    if (reached.size >= most) break;
    for (const way of ways[space.id]!) if (passes(way)) reached.add(way.to);
  }
  return reached;
}

export function isOpenlySeen({ passage }: Way): boolean {
  return !passage?.door?.secret;
}
