import { Router } from '../dig/router.ts';
import type { Site, Space } from '../dig/site.ts';
import { isGuarded } from '../dig/survey.ts';
import { explore, findWays, isOpenlySeen, type Way, type Ways } from './ways.ts';

export interface Party {
  readonly start: Space;
  /** Where the keys that were there already lie, by link; null for those on other Levels. */
  readonly keptKeys: ReadonlyMap<number, Space | null>;
}

/** Where a party has been. It goes by each Space's number, which is much quicker than a Map. */
export class Tour {
  /** In the order in which they were reached. */
  readonly spaces: Space[];
  readonly #arrivals: (Way | null | undefined)[];

  constructor(ways: Ways, start: Space) {
    this.spaces = [start];
    this.#arrivals = Array<undefined>(ways.length);
    this.#arrivals[start.id] = null;
  }

  has(space: Space): boolean {
    return this.#arrivals[space.id] !== undefined;
  }

  /** The way by which a Space was first reached. The start has none. */
  wayInto(space: Space): Way | null {
    return this.#arrivals[space.id] ?? null;
  }

  take(way: Way): void {
    this.spaces.push(way.to);
    this.#arrivals[way.to.id] = way;
  }
}

/** Where the key to a way lies, if it is a kept one that has to be fetched on this Level. */
function keptKeyOf({ keptKeys }: Party, { passage }: Way): Space | null {
  const door = passage?.door;
  return (door?.locked && door.link !== null && keptKeys.get(door.link)) || null;
}

/** As `explore`, but a door whose key was kept opens only once that key has been reached. */
export function playThrough(ways: Ways, party: Party, passes: (way: Way) => boolean): Tour {
  const reached = new Tour(ways, party.start);
  const waitingFor = new Map<Space, Way[]>();
  for (const space of reached.spaces) {
    const waiting = waitingFor.size > 0 && waitingFor.get(space);
    for (const way of waiting ? [...ways[space.id]!, ...waiting] : ways[space.id]!) {
      if (reached.has(way.to) || !passes(way)) continue;
      const key = party.keptKeys.size > 0 && keptKeyOf(party, way);
      if (key && !reached.has(key)) waitingFor.set(key, [...(waitingFor.get(key) ?? []), way]);
      else reached.take(way);
    }
  }
  return reached;
}

/**
 * Kept secret and locked doors were safe in the dungeon that they came from, but may not be in this
 * one. Digs round them until the stairs need no secret door, and no key lies behind its own door.
 */
export function digRoundKeptDoors(
  site: Site,
  ways: Ways,
  party: Party,
  stairs: ReadonlySet<Space>,
): Ways {
  if (![...site.passages.values()].some(({ kept, door }) => kept && isGuarded(door))) return ways;
  const router = new Router(site);
  let current = ways;
  const reachAll = (goals: readonly Space[], passes: (way: Way) => boolean) => {
    let reached = playThrough(current, party, passes);
    const hopeless = new Set<Space>();
    for (const goal of goals) {
      if (reached.has(goal) || hopeless.has(goal)) continue;
      const shutIn = digOut(router, current, goal, reached);
      for (const space of shutIn) hopeless.add(space);
      if (shutIn.length > 0) continue;
      current = findWays(site);
      reached = playThrough(current, party, passes);
    }
    return goals.every((goal) => reached.has(goal));
  };
  const keys = [...party.keptKeys.values()].filter((space) => space !== null);
  const rest = () => [...explore(current, party.start, () => true)];
  // Where the stairs cannot be dug to, the way there is through the keys.
  const openly = [...site.newRooms(), ...stairs];
  if (!reachAll(openly, isOpenlySeen)) reachAll(keys, isOpenlySeen);
  reachAll(rest(), () => true);
  return current;
}

/** Digs from a goal's part of the Level to what is reached. If it cannot, returns that part. */
function digOut(router: Router, ways: Ways, goal: Space, reached: Tour): Space[] {
  const from = [...explore(ways, goal, ({ passage }) => !isGuarded(passage?.door ?? null))];
  const accepts = (space: Space) => reached.has(space);
  return router.dig({ from, accepts }) || router.dig({ from, accepts, forced: true }) ? [] : from;
}
