import { linkOf } from '../../model/items.ts';
import type { Game, Room } from '../../model/records.ts';
import { ROCK } from '../../plan/floor-plan.ts';
import { isStairs } from '../../plan/stairs-of.ts';
import type { Site, Space } from '../dig/site.ts';
import { readLevel, type Survey } from '../dig/survey.ts';
import { playThrough } from '../play/party.ts';
import { arrivalSpace } from '../play/stairs.ts';
import { findWays, isOpenlySeen } from '../play/ways.ts';

/** A room, and how the party comes to it. */
export interface Stop {
  readonly site: Site;
  readonly space: Space;
  readonly room: Room;
  /** Which of the story's Levels it is on, from 0. */
  readonly depth: number;
  /** How many rooms of its Level the party can come to before it. */
  readonly turn: number;
  /** The last room on the way here. That way needs no key which lies further on. */
  readonly before: Stop | null;
  /** Whether the party walks here, has to find a secret door, or has no way at all. */
  readonly access: 'open' | 'secret' | 'none';
  /** The cells walked to its middle, from where the party arrives on its Level. */
  readonly distance: number;
  /** Whether the party arrives on its Level by stairs that stand here. */
  readonly hasStairsIn: boolean;
  readonly hasStairsDown: boolean;
}

/** A drawn map may have no stairs, and then a door in an outer wall is its way in. */
function startOf(survey: Survey): Space | undefined {
  const { site, blind } = survey;
  const [atDoor] = blind.flatMap(({ cell }) => site.spaceAt(cell) ?? []);
  return arrivalSpace(survey) ?? atDoor ?? site.spaces.find(({ kind }) => kind === 'room');
}

function canStep(site: Site, cell: number, side: number, next: number): boolean {
  if (site.isMarked(cell, side)) {
    const passage = site.passages.get(site.edgeIndex(cell, side));
    return passage !== undefined && !passage.door?.secret;
  }
  if (site.owners[next] === site.owners[cell]) return true;
  return site.spaceAt(next)?.kind === 'hallway' && site.spaceAt(cell)!.kind === 'hallway';
}

/** The steps to each cell from a Space, with no secret door, or 0 where there is no such way. */
function walkFrom(site: Site, start: Space): Int32Array {
  const { owners } = site;
  const steps = new Int32Array(owners.length);
  const queue = new Int32Array(owners.length);
  let queued = 0;
  for (const cell of start.cells) {
    steps[cell] = 1;
    queue[queued++] = cell;
  }
  for (let at = 0; at < queued; at++) {
    const cell = queue[at]!;
    const around = site.steps(cell);
    for (let side = 0; side < around.length; side++) {
      const next = cell + around[side]!;
      if (owners[next] === ROCK || steps[next] || !canStep(site, cell, side, next)) continue;
      steps[next] = steps[cell]! + 1;
      queue[queued++] = next;
    }
  }
  return steps;
}

function meanOver({ cells }: Space, values: Int32Array): number {
  let sum = 0;
  for (const cell of cells) sum += values[cell]!;
  return sum / cells.length;
}

/** One Level's rooms. `above` is the last room that the party passed on the Level before. */
function stopsOn(survey: Survey, depth: number, above: Stop | null) {
  const { site, items } = survey;
  const start = startOf(survey);
  if (!start) return { stops: [], last: above };
  const spaceOf = (cell: { row: number; col: number }) =>
    site.contains(cell) ? site.spaceAt(site.index(cell.row, cell.col)) : null;
  const keys = items.filter(({ item }) => item?.type === 'key');
  const keptKeys = new Map(keys.map((key) => [linkOf(key.item) ?? -1, spaceOf(key)]));
  const ways = findWays(site);
  const open = playThrough(ways, { start, keptKeys }, isOpenlySeen);
  const all = playThrough(ways, { start, keptKeys }, () => true);
  const steps = walkFrom(site, start);
  const down = items
    .filter(isStairs)
    .find(({ item }) => item.direction === 'down' && !item.entrance);
  const landing = down && spaceOf(down);
  const arrival = arrivalSpace(survey);

  const stops = new Map<number, Stop>();
  /** By each Space's number. */
  const lastStop = site.spaces.map((): Stop | null => null);
  let latest = above;
  const hidden = all.spaces.filter((space) => !open.has(space));
  const cutOff = site.spaces.filter((space) => !all.has(space));
  for (const space of open.spaces.concat(hidden, cutOff)) {
    const way = open.wayInto(space) ?? all.wayInto(space);
    const before = way ? (lastStop[way.from.id] ?? above) : latest;
    const room = space.kept!;
    lastStop[space.id] = before;
    // A room that is in pieces is stocked in its first.
    if (space.kind !== 'room' || stops.has(room.id)) continue;
    const distance = meanOver(space, steps) || site.grid.distance(start.box, space.box);
    const access = open.has(space) ? 'open' : all.has(space) ? 'secret' : 'none';
    const stop: Stop = {
      site,
      space,
      room,
      depth,
      turn: stops.size,
      before,
      access,
      distance,
      hasStairsIn: space === arrival,
      hasStairsDown: space === landing,
    };
    stops.set(room.id, stop);
    lastStop[space.id] = stop;
    if (access !== 'secret') latest = stop;
  }
  return { stops: [...stops.values()], last: (landing && lastStop[landing.id]) ?? latest };
}

/** The rooms of some Levels, in the order in which a party would come to them. */
export function findStops(game: Game, levelIds: readonly number[]): Stop[] {
  let above: Stop | null = null;
  let found: Stop[] = [];
  for (const [depth, levelId] of levelIds.entries()) {
    const { stops, last } = stopsOn(readLevel(game, levelId), depth, above);
    found = found.concat(stops);
    above = last;
  }
  return found;
}

/** The rooms that the party passes on its way to one, from the entrance. */
export function wayTo(stop: Stop): Stop[] {
  const way: Stop[] = [];
  for (let at = stop.before; at; at = at.before) way.push(at);
  return way.toReversed();
}
