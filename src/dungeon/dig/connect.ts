import type { Random } from '../../model/random.ts';
import { isWithinSteps, nearbyPairs, type Pair } from './nearby.ts';
import type { Request, Router } from './router.ts';
import type { Site, Space } from './site.ts';

export interface Connecting {
  readonly site: Site;
  readonly router: Router;
  readonly random: Random;
  /** Hallways of one cell that wait in front of kept doors. */
  readonly looseEnds: readonly Space[];
}

export interface Loops {
  readonly count: number;
  /** Spaces that are this few steps apart gain nothing from another way between them. */
  readonly tooNear: number;
}

/** A loose end that finds no floor within this many cells stays an alcove. */
const LONGEST_FROM_LOOSE_END = 200;

/** Makes all floor reachable, by the shortest tidy hallways, and then adds loops. */
export function connectSpaces(work: Connecting, loops: Loops): void {
  const { site, random } = work;
  tieLooseEnds(work);
  const pairs = nearbyPairs(site);
  const apart = pairs.filter(({ a, b }) => !site.areJoined(a, b));
  for (const pair of ranked(apart, ({ gap }) => gap + 3 * random.fraction())) joinPair(work, pair);

  if (site.spaces.some((space) => !site.areJoined(space, site.spaces[0]!))) {
    // Kept secret and locked doors count only after this, so that no new floor depends on them.
    joinGroups(work, (space) => !space.sealed);
    joinThroughAllPassages(site);
    joinGroups(work, () => true);
  }
  addLoops(work, pairs, loops);
}

/** Sorts by a small rank, to a quarter. Counting is several times quicker than comparing. */
function ranked(pairs: readonly Pair[], rankOf: (pair: Pair) => number): Pair[] {
  const buckets: Pair[][] = [];
  for (const pair of pairs) {
    const rank = Math.floor(4 * rankOf(pair));
    while (buckets.length <= rank) buckets.push([]);
    buckets[rank]!.push(pair);
  }
  const sorted: Pair[] = [];
  for (const bucket of buckets) for (const pair of bucket) sorted.push(pair);
  return sorted;
}

export function joinThroughAllPassages(site: Site): void {
  for (const { near, far } of site.passages.values()) if (far) site.join(near, far);
}

function digAnyhow(router: Router, request: Request): boolean {
  return router.dig(request) || router.dig({ ...request, forced: true });
}

function tieLooseEnds({ site, router, looseEnds }: Connecting): void {
  for (const end of looseEnds) {
    if (end.neighbours.some((space) => !space.kept)) continue;
    const request = { from: [end], longest: LONGEST_FROM_LOOSE_END };
    const isOther = (space: Space) => !space.sealed && !isWithinSteps(end, space, 2);
    const isNew = (space: Space) => isOther(space) && (!space.kept || !site.areJoined(end, space));
    if (!digAnyhow(router, { ...request, accepts: isNew }))
      router.dig({ ...request, accepts: isOther });
  }
}

/** The search starts all round its source, so it starts from the smaller of the two. */
function smallerFirst({ a, b }: Pair): [Space, Space] {
  return a.cells.length <= b.cells.length ? [a, b] : [b, a];
}

function joinPair({ site, router }: Connecting, pair: Pair): void {
  if (site.areJoined(pair.a, pair.b)) return;
  const [from, to] = smallerFirst(pair);
  router.dig({
    from: [from],
    accepts: (space) => space === to || (space.kind === 'hallway' && site.areJoined(space, to)),
    toward: to.box,
    longest: 2 * pair.gap + 4,
  });
}

/** Some Spaces by whether they can be walked between, with the largest group first. */
function groupsOf(site: Site, spaces: readonly Space[]): Space[][] {
  const groups = new Map<number, Space[]>();
  for (const space of spaces) {
    const members = groups.get(site.groups.find(space.id));
    if (members) members.push(space);
    else groups.set(site.groups.find(space.id), [space]);
  }
  return [...groups.values()].toSorted((a, b) => b.length - a.length);
}

/** Joins what is still apart, among some of the Spaces, by whatever way there is. */
function joinGroups({ site, router }: Connecting, counts: (space: Space) => boolean): void {
  for (let progress = true; progress;) {
    const [largest, ...others] = groupsOf(site, site.spaces.filter(counts));
    progress = false;
    for (const from of others) {
      if (site.areJoined(from[0]!, largest![0]!)) continue;
      const accepts = (space: Space) => counts(space) && !site.areJoined(space, from[0]!);
      if (digAnyhow(router, { from, accepts })) progress = true;
    }
  }
}

function addLoops({ router, random }: Connecting, pairs: readonly Pair[], loops: Loops): void {
  let left = loops.count;
  for (const pair of ranked(pairs, ({ gap }) => 4 * (gap + 4) * (0.25 + random.fraction()))) {
    if (left <= 0) return;
    // A kept Room gains only the doors that it needs.
    if (pair.a.kept || pair.b.kept || isWithinSteps(pair.a, pair.b, loops.tooNear)) continue;
    const [from, to] = smallerFirst(pair);
    const accepts = (space: Space) => space === to;
    if (router.dig({ from: [from], accepts, toward: to.box, longest: pair.gap - 3 })) left--;
  }
}
