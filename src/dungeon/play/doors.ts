import { createDoor, type Door } from '../../model/marks.ts';
import type { Random } from '../../model/random.ts';
import type { Passage, Site, Space } from '../dig/site.ts';
import { playThrough, type Party, type Tour } from './party.ts';
import { isOpenlySeen, type Ways } from './ways.ts';

/** A hallway this short is a doorway through a thick wall, and needs one door, not two. */
const LONGEST_DOORWAY = 2;
/** No secret door hides more rooms than this. */
const MAX_HIDDEN_ROOMS = 2;

// Doors are never changed in place, so thousands can share these few.
const ARCHWAY = createDoor('archway');
const PORTCULLIS = createDoor('portcullis');
const SECRET_DOOR = createDoor('door', { secret: true, material: 'stone' });
const DOORS = ['wood', 'wood', 'wood', 'wood', 'iron-bound', 'iron', 'stone'].map((material) => ({
  open: createDoor('door', { material, closed: false }),
  broken: createDoor('door', { material, closed: false, broken: true }),
  jammed: createDoor('door', { material, jammed: true }),
  closed: createDoor('door', { material }),
}));

export function isOpenToChange(passage: Passage): boolean {
  return !passage.kept && !passage.wide;
}

/** Gives each new passage a door, a portcullis or an archway, or leaves it a gap. */
export function hangDoors(
  site: Site,
  ways: Ways,
  random: Random,
  doorShare: number,
  isNatural: boolean,
): void {
  const gaps = doorwayGaps(site, ways);
  for (const passage of site.passages.values()) {
    if (!isOpenToChange(passage) || gaps.has(passage)) continue;
    if (random.chance(doorShare)) passage.door = randomDoor(random);
    else if (!isNatural) passage.door = ARCHWAY;
  }
}

/** The end of each doorway that goes without a door. */
export function doorwayGaps(site: Site, ways: Ways): Set<Passage> {
  const gaps = new Set<Passage>();
  for (const space of site.spaces) {
    const end = spareEnd(space, ways);
    if (end) gaps.add(end);
  }
  return gaps;
}

/** Not the end at a kept room, if there is a choice. */
function spareEnd(space: Space, ways: Ways): Passage | null {
  const ends = ways[space.id]!;
  if (space.kind !== 'hallway' || space.kept || space.cells.length > LONGEST_DOORWAY) return null;
  if (ends.length !== 2 || ends.some((way) => !way.passage)) return null;
  const spare = ends.find((way) => !way.to.kept) ?? ends.find((way) => !way.passage!.kept);
  return spare?.passage ?? null;
}

function randomDoor(random: Random): Door {
  if (random.chance(0.09)) return PORTCULLIS;
  const doors = random.pick(DOORS);
  const state = random.fraction();
  if (state < 0.08) return doors.open;
  if (state < 0.11) return doors.broken;
  return state < 0.16 ? doors.jammed : doors.closed;
}

/**
 * Makes some doors secret: short cuts, and those that hide a room or two. None lies on the way
 * by which the party reaches the stairs, or a key that was kept. With `hidesRoomFirst`, the first
 * hides the farthest room that has no other way in.
 */
export function hideDoors(
  site: Site,
  ways: Ways,
  random: Random,
  share: number,
  party: Party,
  { stairs, hidesRoomFirst }: { stairs: ReadonlySet<Space>; hidesRoomFirst: boolean },
): void {
  const goals = new Set([...stairs, ...party.keptKeys.values()]);
  const reached = playThrough(ways, party, isOpenlySeen);
  const roomsBehind = countRoomsBehind(ways, reached, goals);
  const rooms = reached.spaces.filter((space) => space.kind === 'room' && !space.kept);
  const candidates = [...site.passages.values()].filter(
    (passage) => isOpenToChange(passage) && reached.has(passage.near),
  );
  const deadEnds = rooms.filter((room) => hidesRoomFirst && ways[room.id]!.length === 1);
  const farthest = deadEnds.findLast((room) => room !== party.start && !goals.has(room));
  const first = farthest && ways[farthest.id]![0]!.passage;
  const hiding = { ways, reached, roomsBehind, guarded: new Set<Space | null>() };
  const inTurn = (first ? [first] : []).concat(random.shuffled(candidates));
  hideSome(hiding, inTurn, Math.round((rooms.length * share) / 2));
}

interface Hiding {
  readonly ways: Ways;
  readonly reached: Tour;
  /** By each Space's number. */
  readonly roomsBehind: Float64Array;
  /** The Spaces that have a secret door by now. */
  readonly guarded: Set<Space | null>;
}

function hideSome(hiding: Hiding, candidates: readonly Passage[], count: number): void {
  let left = count;
  for (const candidate of candidates) {
    if (left <= 0) return;
    const ends = bothEnds(hiding.ways, candidate);
    if (!ends.every((end) => mayHide(hiding, end))) continue;
    hide(hiding, candidate, ends);
    left--;
  }
}

/** The Space that the party first reaches by a passage. A short cut has none. */
function firstReachedBy(reached: Tour, passage: Passage): Space | null {
  const { near, far } = passage;
  if (reached.wayInto(near)?.passage === passage) return near;
  return far && reached.wayInto(far)?.passage === passage ? far : null;
}

function mayHide({ reached, roomsBehind, guarded }: Hiding, end: Passage): boolean {
  const isFree = isOpenToChange(end) && !guarded.has(end.near) && !guarded.has(end.far);
  const beyond = firstReachedBy(reached, end);
  return isFree && (!beyond || roomsBehind[beyond.id]! <= MAX_HIDDEN_ROOMS);
}

/**
 * A hallway to a blank wall gives the secret away. So a short cut is hidden at both its ends, and
 * the way to a hidden room at the end where the party comes in.
 */
function hide({ reached, guarded }: Hiding, passage: Passage, ends: readonly Passage[]): void {
  const isShortCut = ends.some((end) => !firstReachedBy(reached, end));
  const hallway = ends.length > 1 && hallwayAt(passage);
  for (const end of hallway && !isShortCut ? [reached.wayInto(hallway)!.passage!] : ends) {
    end.door = SECRET_DOOR;
  }
  for (const { near, far } of ends) guarded.add(near).add(far);
}

function hallwayAt({ near, far }: Passage): Space | null {
  if (near.kind === 'hallway') return near;
  return far?.kind === 'hallway' ? far : null;
}

/** Both ends of the hallway behind a passage, if it only joins two rooms; or else the passage alone. */
function bothEnds(ways: Ways, passage: Passage): Passage[] {
  const hallway = hallwayAt(passage);
  const ends = hallway ? ways[hallway.id]!.map((way) => way.passage) : [];
  return ends.length === 2 && ends.every((end) => end !== null) ? ends : [passage];
}

/** For each Space, the rooms that are first reached in it or by way of it; endless if a goal is. */
function countRoomsBehind(ways: Ways, reached: Tour, goals: ReadonlySet<Space | null>) {
  const roomsBehind = new Float64Array(ways.length);
  for (const goal of goals) if (goal) roomsBehind[goal.id] = Infinity;
  for (const space of reached.spaces.toReversed()) {
    if (space.kind === 'room') roomsBehind[space.id]!++;
    const way = reached.wayInto(space);
    if (way) roomsBehind[way.from.id]! += roomsBehind[space.id]!;
  }
  return roomsBehind;
}
