import { ROCK } from '../../plan/floor-plan.ts';
import { appended, NONE } from '../dig/short-lists.ts';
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
  const ways = site.spaces.map((): readonly Way[] => NONE);
  for (const passage of site.passages.values()) {
    const { near, far } = passage;
    if (!far) continue;
    addWay(ways, { from: near, to: far, passage });
    addWay(ways, { from: far, to: near, passage });
  }
  for (const from of site.spaces) {
    if (from.kind !== 'hallway') continue;
    for (const cell of from.cells) addOpenWays(site, from, cell, ways);
    for (const cell of from.widenings) addOpenWays(site, from, cell, ways);
  }
  return ways;
}

function addWay(ways: (readonly Way[])[], way: Way): void {
  ways[way.from.id] = appended(ways[way.from.id]!, way);
}

/** Adds the ways from one cell of a hallway into the hallways that it meets. */
function addOpenWays(site: Site, from: Space, cell: number, ways: (readonly Way[])[]): void {
  const steps = site.steps(cell);
  for (let side = 0; side < steps.length; side++) {
    const owner = site.owners[cell + steps[side]!];
    if (owner === ROCK || owner === from.id) continue;
    const to = site.hallwayBeyond(cell, side);
    if (to && ways[from.id]!.at(-1)?.to !== to) addWay(ways, { from, to, passage: null });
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
