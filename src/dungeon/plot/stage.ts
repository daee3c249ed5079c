import type { Game } from '../../model/records.ts';
import { isStairs } from '../../plan/stairs-of.ts';
import type { Site, Space } from '../dig/site.ts';
import { surveyLevel } from '../dig/survey.ts';
import { isHeart } from '../places/landmarks.ts';
import { arrivalSpace } from '../play/stairs.ts';
import { explore, findWays, isOpenlySeen } from '../play/ways.ts';
import type { Part } from './story.ts';

/** A room that can be stocked, and how the party comes to it. */
export interface Stop {
  readonly site: Site;
  readonly space: Space;
  /** Which of the story's Levels it is on, from 0. */
  readonly depth: number;
  /** The last such room on the shortest way here. */
  readonly before: Stop | null;
  /** Whether the party can walk here without finding a secret door. */
  readonly isOpen: boolean;
}

/** The unlocked rooms of some Levels, in the order in which a party would come to them. */
export function findStops(
  game: Game,
  levelIds: readonly number[],
  only?: ReadonlySet<number>,
): Stop[] {
  const stops: Stop[] = [];
  const taken = new Set<number>();
  let above: Stop | null = null;
  for (const [depth, levelId] of levelIds.entries()) {
    const survey = surveyLevel(game, levelId);
    const { site, items } = survey;
    const start = arrivalSpace(survey) ?? site.spaces.find(({ kind }) => kind === 'room');
    if (!start) continue;
    const ways = findWays(site);
    const open = explore(ways, start, isOpenlySeen);
    const all = explore(ways, start, () => true);
    const lastStop = new Map<Space, Stop | null>();
    for (const space of new Set([...open.keys(), ...all.keys(), ...site.spaces])) {
      const way = open.get(space) ?? all.get(space);
      const before: Stop | null = (way && lastStop.get(way.from)) ?? above;
      const { id, locked } = space.kept!;
      // A room that is in pieces is stocked in its first.
      const isStop = space.kind === 'room' && !locked && !taken.has(id) && (only?.has(id) ?? true);
      if (isStop) {
        taken.add(id);
        stops.push({ site, space, depth, before, isOpen: open.has(space) });
      }
      lastStop.set(space, isStop ? stops.at(-1)! : before);
    }
    const down = items
      .filter(isStairs)
      .find(({ item }) => item.direction === 'down' && !item.entrance);
    const landing = down && site.spaceAt(site.index(down.row, down.col));
    above = (landing && lastStop.get(landing)) ?? above;
  }
  return stops;
}

/** The rooms that the party passes on its way to one, from the entrance. */
export function wayTo(stop: Stop): Stop[] {
  const way: Stop[] = [];
  for (let at = stop.before; at; at = at.before) way.push(at);
  return way.toReversed();
}

/** Gives each part a room of its own, as far as there are rooms. The first is the entrance. */
export function castParts(stops: readonly Stop[]): Record<Part, Stop> {
  const open = stops.filter(({ isOpen }) => isOpen);
  const reached = open.length > 0 ? open : stops;
  const deepest = reached.filter(({ depth }) => depth === reached.at(-1)!.depth);
  const climax =
    deepest.find(({ space }) => isHeart(space.kept!)) ??
    deepest
      .slice(Math.floor((deepest.length * 2) / 3))
      .reduce((best, stop) => (stop.space.cells.length >= best.space.cells.length ? stop : best));
  const mainWay = wayTo(climax);
  const free = new Set(stops.slice(1).filter((stop) => stop !== climax));
  function take(...preferences: (readonly Stop[])[]): Stop {
    const stop = preferences.flat().find((each) => free.has(each)) ?? mainWay.at(-1) ?? climax;
    free.delete(stop);
    return stop;
  }
  const beforeClimax = reached.filter((stop) => !wayTo(stop).includes(climax));
  const aside = beforeClimax.filter((stop) => !mainWay.includes(stop)).toReversed();
  const prize = take(aside, reached.toReversed());
  const rival = take(mainWay.slice(mainWay.length >> 1), beforeClimax);
  const hidden = stops.filter(({ isOpen, before }) => !isOpen && before);
  return { climax, prize, rival, secret: take(hidden, aside, reached) };
}
