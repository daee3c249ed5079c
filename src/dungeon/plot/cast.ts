import { isHeart, isLandmark } from '../places/landmarks.ts';
import { playsPart } from './references.ts';
import { wayTo, type Stop } from './stage.ts';
import { PARTS, type Part } from './story.ts';

export type Cast = Record<Part, Stop>;

/** A room is far from the entrance at this share of the longest walk. */
const FAR = 0.6;
/** The cells that a scene with several people in it needs. */
const ROOMY = 12;

type Wish = (stop: Stop) => boolean;

/** Keeps the stops that meet each wish in turn, passing over a wish that none of them meets. */
export function narrowed(stops: readonly Stop[], ...wishes: Wish[]): readonly Stop[] {
  // Narrowed in place, since a Level may have thousands. A wish that none meets overwrites nothing.
  const left = stops.slice();
  for (const wish of wishes) {
    let met = 0;
    for (const stop of left) if (wish(stop)) left[met++] = stop;
    if (met > 0) left.length = met;
  }
  return left;
}

const median = (values: readonly number[]) =>
  new Float64Array(values).toSorted()[values.length >> 1]!;

/** The heart of the place, or else the largest of the far rooms on the deepest Level. */
function chooseClimax(stops: readonly Stop[]): Stop {
  const walkable = stops.filter(({ access }) => access === 'open').length >= PARTS.length;
  const deepest = narrowed(
    stops,
    ({ access }) => (walkable ? access === 'open' : access !== 'secret'),
    ({ depth }) => depth === stops.at(-1)!.depth,
  );
  const longest = deepest.reduce((most, { distance }) => Math.max(most, distance), 0);
  const halfway = median(deepest.map(({ distance }) => distance));
  const large = median(deepest.map(({ space }) => space.cells.length));
  const merit = ({ space, distance }: Stop) => space.cells.length * distance;
  return narrowed(
    deepest,
    ({ distance, room }) => isHeart(room) && distance > 1,
    ({ distance }) => distance >= halfway,
    ({ space }) => space.cells.length >= large,
    ({ distance }) => distance >= longest * FAR,
  ).reduce((best, stop) => (merit(stop) > merit(best) ? stop : best));
}

/** A stop, and those that the party comes to by way of it. */
function stopsBehind(first: Stop, stops: readonly Stop[]): Set<Stop> {
  const behind = new Set([first]);
  for (const stop of stops) if (stop.before && behind.has(stop.before)) behind.add(stop);
  return behind;
}

/**
 * Gives each part a room of its own among the `fresh` ones, as far as there are rooms. A part that
 * one of the `kept` rooms plays stays there. The rival is met first, and the prize last.
 */
export function castParts(fresh: readonly Stop[], kept: readonly Stop[]): Cast {
  const player = (part: Part) => kept.find(({ room }) => playsPart(room, part));
  const climax = player('climax') ?? chooseClimax(fresh);
  const mainWay = new Set(wayTo(climax));
  const behind = stopsBehind(climax, fresh);
  const taken = new Set([climax]);

  function cast(part: Part, pick: (stops: readonly Stop[]) => Stop, ...wishes: Wish[]): Stop {
    const isFree: Wish = (stop) => !taken.has(stop);
    const isInside: Wish = ({ before }) => before !== null;
    const stop = player(part) ?? pick(narrowed(fresh, isFree, isInside, ...wishes));
    taken.add(stop);
    return stop;
  }
  const last = (stops: readonly Stop[]) => stops.at(-1)!;
  const middle = (stops: readonly Stop[]) => stops[stops.length >> 1]!;
  const isOpen: Wish = ({ access }) => access === 'open';
  const isEarly: Wish = (stop) => !behind.has(stop);
  const isAside: Wish = (stop) => !mainWay.has(stop);
  const isPlain: Wish = ({ room }) => !isLandmark(room);
  const isRoomy: Wish = ({ space }) => space.cells.length >= ROOMY;
  const isNoCloset: Wish = ({ space }) => space.cells.length >= ROOMY / 2;
  const isOn = (wanted: number) => (stop: Stop) => stop.depth === wanted;
  const passed = new Set(fresh.map(({ before }) => before));
  const isDeadEnd: Wish = (stop) => !passed.has(stop);

  const isWellInside: Wish = ({ before }) => Boolean(before?.before);
  const isHidden: Wish = ({ access }) => access === 'secret';
  const halfway = isOn(climax.depth >> 1);
  const secret = cast(
    'secret',
    last,
    halfway,
    isNoCloset,
    isHidden,
    isAside,
    isEarly,
    isPlain,
    isDeadEnd,
  );
  const prize = cast(
    'prize',
    last,
    isOpen,
    isOn(climax.depth),
    isWellInside,
    isAside,
    isPlain,
    isRoomy,
    isEarly,
  );
  const isNearWay: Wish = (stop) => mainWay.has(stop) || mainWay.has(stop.before!);
  const rival = cast('rival', middle, isOpen, isEarly, isOn(0), isPlain, isRoomy, isNearWay);
  return { climax, prize, rival, secret };
}
