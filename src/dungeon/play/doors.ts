import { createDoor, type Door } from '../../model/marks.ts';
import type { Random } from '../../model/random.ts';
import type { Passage, Site, Space } from '../dig/site.ts';
import { playThrough, type Party } from './party.ts';
import { isOpenlySeen, type Ways } from './ways.ts';

/** A hallway this short is a doorway through a thick wall, and needs one door, not two. */
const LONGEST_DOORWAY = 2;
/** No secret door hides more rooms than this. */
const MOST_HIDDEN_ROOMS = 2;

const MATERIALS = ['wood', 'wood', 'wood', 'wood', 'iron-bound', 'iron', 'stone'];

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
    else if (!isNatural) passage.door = createDoor('archway');
  }
}

/** The end of each doorway that goes without a door. */
export function doorwayGaps(site: Site, ways: Ways): Set<Passage | null> {
  return new Set(site.spaces.map((space) => spareEnd(space, ways)));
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
  if (random.chance(0.09)) return createDoor('portcullis');
  const material = random.pick(MATERIALS);
  const state = random.fraction();
  if (state < 0.08) return createDoor('door', { material, closed: false });
  if (state < 0.11) return createDoor('door', { material, closed: false, broken: true });
  return createDoor('door', { material, jammed: state < 0.16 });
}

/**
 * Makes some doors secret: short cuts, and those that hide a room or two. None lies on the way
 * by which the party reaches the stairs, or a key that was kept.
 */
export function hideDoors(
  ways: Ways,
  random: Random,
  share: number,
  party: Party,
  stairs: ReadonlySet<Space>,
): void {
  const goals = new Set([...stairs, ...party.keptKeys.values()]);
  const reached = playThrough(ways, party, isOpenlySeen);
  const roomsBehind = new Map<Space, number>();
  const weightOf = (space: Space) => (goals.has(space) ? Infinity : Number(space.kind === 'room'));
  const onTree = new Map<Passage | null, number>();
  for (const [space, way] of [...reached].toReversed()) {
    if (!way) continue;
    const behind = (roomsBehind.get(space) ?? 0) + weightOf(space);
    roomsBehind.set(way.from, (roomsBehind.get(way.from) ?? 0) + behind);
    onTree.set(way.passage, behind);
  }

  const rooms = [...reached.keys()].filter((space) => space.kind === 'room' && !space.kept);
  const candidates = new Set(rooms.flatMap((room) => ways[room.id]!.map((way) => way.passage!)));
  let left = Math.round((rooms.length * share) / 2);
  const guarded = new Set<Space>();
  for (const passage of random.shuffled([...candidates])) {
    if (left <= 0) return;
    const { near, far, door } = passage;
    const hallway = near.kind === 'hallway' ? near : far!;
    const isDoorway =
      !door &&
      hallway.cells.length <= LONGEST_DOORWAY &&
      ways[hallway.id]!.some((way) => way.passage?.door);
    if (!isOpenToChange(passage) || isDoorway || guarded.has(near) || guarded.has(far!)) continue;
    if ((onTree.get(passage) ?? 0) > MOST_HIDDEN_ROOMS) continue;
    passage.door = createDoor('door', { secret: true, material: 'stone' });
    guarded.add(near).add(far!);
    left--;
  }
}
