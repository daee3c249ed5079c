import { createDoor } from '../../model/marks.ts';
import type { Random } from '../../model/random.ts';
import type { Passage, Site, Space } from '../dig/site.ts';
import { isGuarded } from '../dig/survey.ts';
import { isOpenToChange } from './doors.ts';
import type { KeyNamer } from './keys.ts';
import { playThrough, type Party } from './party.ts';
import { hasSideCells, sideCells, putItem } from './spots.ts';
import { explore, isOpenlySeen, type Way, type Ways } from './ways.ts';

export interface Locking extends Party {
  readonly site: Site;
  readonly ways: Ways;
  readonly random: Random;
  readonly newLink: () => number;
  readonly keyName: KeyNamer;
  /** The links of kept keys that open nothing. */
  readonly spareKeys: readonly number[];
  /** The rooms in which a story ends, where a key would be found too late to matter. */
  readonly hearts: readonly Space[];
}

/** How many doors are tried for a key that has lost its own. */
const MAX_DOORS_TRIED = 20;
/** A key lies among this many Spaces round its door. */
const KEY_RANGE = 30;

/** Locks a share (from 0 to 1) of the doors, and lays a key for each locked door that lacks one. */
export function lockDoors(locking: Locking, share: number): void {
  const { site, random, start } = locking;
  const candidates = [...site.passages.values()].filter((passage) => {
    const { door, near, far } = passage;
    const isSound = door && door.kind !== 'archway' && door.closed && !door.secret;
    return isSound && isOpenToChange(passage) && near !== start && far !== start;
  });
  const locked = new Set<Space | null>();
  let left = Math.round((candidates.length * share) / 2);
  for (const link of share > 0 ? locking.spareKeys : []) {
    const passage = lockForKey(locking, candidates, link);
    if (!passage) continue;
    locked.add(passage.near).add(passage.far);
    left--;
  }
  for (const passage of random.shuffled(candidates)) {
    if (left <= 0) break;
    if (locked.has(passage.near) || locked.has(passage.far)) continue;
    const { kind, material } = passage.door!;
    passage.door = createDoor(kind, { material, locked: true });
    locked.add(passage.near).add(passage.far);
    left--;
  }
  layKeys(locking);
}

/** Gives a kept key a new door, one that shuts a party out of nothing before it has that key. */
function lockForKey(locking: Locking, candidates: readonly Passage[], link: number) {
  const reach = () =>
    [isOpenlySeen, () => true]
      .map((passes) => playThrough(locking.ways, locking, passes).spaces.length)
      .join();
  const before = reach();
  const unlocked = candidates.filter(({ door }) => !door!.locked);
  for (const passage of locking.random.shuffled(unlocked).slice(0, MAX_DOORS_TRIED)) {
    const door = passage.door!;
    passage.door = createDoor(door.kind, { material: door.material, locked: true, link });
    if (reach() === before) return passage;
    passage.door = door;
  }
  return null;
}

/** How far a party has got. */
interface Progress {
  /** By each Space's number. */
  readonly reached: Uint8Array;
  readonly opened: Set<Passage>;
  /** The shut doors that it has come to. */
  readonly secrets: Way[];
  readonly locks: Way[];
}

/** Goes into a Space, and on through all that is not shut. */
function enter(ways: Ways, first: Space, { reached, opened, secrets, locks }: Progress): void {
  if (reached[first.id]) return;
  reached[first.id] = 1;
  const entered = [first];
  for (const space of entered) {
    for (const way of ways[space.id]!) {
      const { passage, to } = way;
      if (passage && isGuarded(passage.door) && !opened.has(passage)) {
        (passage.door!.secret ? secrets : locks).push(way);
      } else if (!reached[to.id]) {
        reached[to.id] = 1;
        entered.push(to);
      }
    }
  }
}

/**
 * Walks the Level as a party would, and puts each key somewhere that it has been before it opens
 * that door. Secret doors are opened last, so no key on the main way lies behind one.
 */
function layKeys(locking: Locking): void {
  const { ways, start, keptKeys } = locking;
  const progress: Progress = {
    reached: new Uint8Array(ways.length),
    opened: new Set(),
    secrets: [],
    locks: [],
  };
  const { reached, opened, secrets, locks } = progress;
  const waiting: Way[] = [];
  let keysLaid = 0;
  const open = (way: Way) => {
    const passage = way.passage!;
    if (opened.has(passage)) return;
    const { link, locked } = passage.door!;
    const kept = link === null ? undefined : keptKeys.get(link);
    if (locked && kept && !reached[kept.id]) return void waiting.push(way);
    if (locked && kept === undefined) layKey(locking, way, reached, keysLaid++);
    opened.add(passage);
    enter(ways, way.to, progress);
  };

  enter(ways, start, progress);
  for (let secretsOpened = 0; ;) {
    const before = opened.size;
    const round = [...locks.splice(0), ...waiting.splice(0)];
    for (const way of round) open(way);
    if (opened.size > before) continue;
    if (secretsOpened === secrets.length) return;
    open(secrets[secretsOpened++]!);
  }
}

function layKey(
  { site, ways, random, start, newLink, keyName, hearts }: Locking,
  way: Way,
  reached: Uint8Array,
  count: number,
): void {
  const passage = way.passage!;
  const around = (most: number) => [
    ...explore(ways, way.from, ({ to }) => reached[to.id] === 1, most),
  ];
  const hasSpace = (space: Space) =>
    !space.kept && !hearts.includes(space) && hasSideCells(site, space, 1);
  const near = around(KEY_RANGE);
  const rooms = near.filter((space) => space.kind === 'room' && hasSpace(space));
  const holdsKey = (space: Space) => space.items.some(({ item }) => item?.type === 'key');
  const farther = rooms
    .slice(rooms.length >> 1)
    .filter((room) => room !== start && !holdsKey(room));
  const choices = [farther, rooms].find((list) => list.length > 0) ?? near.filter(hasSpace);
  const place = choices.length > 0 ? random.pick(choices) : around(Infinity).find(hasSpace);
  if (!place && !passage.kept) {
    passage.door = { ...passage.door!, locked: false };
    return;
  }
  const door = passage.door!;
  const link = door.link ?? newLink();
  if (door.link === null) passage.door = { ...door, link };
  const cell = random.pick(place ? sideCells(site, place) : way.from.cells);
  putItem(site, cell, {
    name: keyName(count),
    item: { type: 'key', link },
  });
}
