import { ROCK } from '../../plan/floor-plan.ts';
import type { Random } from '../../model/random.ts';
import { runsBesideHallway } from './route-costs.ts';
import type { Site, Space } from './site.ts';

/** Anything shorter is a nick in the wall, not a dead end. */
const SHORTEST = 2;

/**
 * Fills in the new hallways that lead nowhere, except for a share of them (from 0 to 1), which are
 * only cut back to `longest` cells.
 */
export function fillDeadEnds(
  site: Site,
  random: Random,
  keptShare: number,
  longest = Infinity,
): void {
  const tips: number[] = [];
  for (const { kind, kept, cells } of site.spaces) {
    if (kind !== 'hallway' || kept || cells.length === 0) continue;
    const first = cells[0]!;
    const last = cells.at(-1)!;
    if (isTip(site, first)) tips.push(first);
    if (last !== first && isTip(site, last)) tips.push(last);
  }
  for (const tip of tips) {
    if (!isTip(site, tip)) continue;
    const length = deadEndLength(site, tip);
    let excess = random.chance(keptShare) && length >= SHORTEST ? length - longest : Infinity;
    const pending = [tip];
    for (const cell of pending) {
      if (isTip(site, cell) && excess-- > 0) pending.push(...fill(site, cell));
    }
  }
}

function leadsOn(site: Site, cell: number, side: number): boolean {
  return site.isMarked(cell, side)
    ? site.passages.has(site.edgeIndex(cell, side))
    : site.hallwayBeyond(cell, side) !== null;
}

/** The sides by which a hallway cell can be left. */
function exitsOf(site: Site, cell: number): number[] {
  const exits: number[] = [];
  for (let side = 0; side < site.grid.sides; side++)
    if (leadsOn(site, cell, side)) exits.push(side);
  return exits;
}

function countExits(site: Site, cell: number): number {
  let count = 0;
  for (let side = 0; side < site.grid.sides; side++) if (leadsOn(site, cell, side)) count++;
  return count;
}

function isTip(site: Site, cell: number): boolean {
  const space = site.spaceAt(cell);
  if (!space || space.kind === 'room' || space.kept || site.occupied[cell]) return false;
  // Without its path, a wide way would lose the floor beside it and keep the doors there.
  if (space.widenings.length > 0) return false;
  if (cell !== space.cells[0] && cell !== space.cells.at(-1)) return false;
  const exits = countExits(site, cell);
  if (exits <= 1) return !site.marked[cell] || !hasKeptPassage(site, cell);
  if (site.grid.kind !== 'hex' || exits > 2 || site.marked[cell]) return false;
  // A hex that only touches two hexes which touch each other is a bump on their hallway.
  const [one, other] = exitsOf(site, cell);
  return (other! - one!) % 4 === 1;
}

function hasKeptPassage(site: Site, cell: number): boolean {
  return exitsOf(site, cell).some((side) => site.passages.get(site.edgeIndex(cell, side))?.kept);
}

/** The one cell that a cell leads on to, other than the previous, or else null. */
function onlyWayOn(site: Site, cell: number, previous: number): number | null {
  let onward: number | null = null;
  for (let side = 0; side < site.grid.sides; side++) {
    const next = site.beyond(cell, side);
    if (next === previous || !leadsOn(site, cell, side)) continue;
    if (onward !== null) return null;
    onward = next;
  }
  return onward;
}

/** The cells from a tip back to the first fork or door. */
function deadEndLength(site: Site, tip: number): number {
  let length = 0;
  for (let cell = tip, previous = -1; !site.marked[cell]; length++) {
    const onward = onlyWayOn(site, cell, previous);
    if (onward === null) break;
    previous = cell;
    cell = onward;
  }
  return length;
}

/** Turns a tip back to rock, and returns the cells that it led to. */
function fill(site: Site, cell: number): number[] {
  const { cells }: Space = site.spaceAt(cell)!;
  const exits = exitsOf(site, cell);
  for (const side of exits) {
    if (site.passages.delete(site.edgeIndex(cell, side))) site.markEdge(cell, side, false);
  }
  if (cells.at(-1) === cell) cells.pop();
  else cells.shift();
  site.owners[cell] = ROCK;
  return exits.map((side) => site.beyond(cell, side));
}

/**
 * Digs a straight hallway out of a floor cell, as far as it has rock on all sides. Returns null,
 * and digs nothing, if that is less than `shortest`.
 */
export function digStraight(
  site: Site,
  from: number,
  side: number,
  { shortest, longest }: { shortest: number; longest: number },
): Space | null {
  const source = site.spaceAt(from);
  if (!source || source.kept || site.marked[from]) return null;
  const path: number[] = [];
  for (let cell = site.beyond(from, side); path.length < longest; cell = site.beyond(cell, side)) {
    if (!site.isFreeRock(cell) || !site.isClear(cell, path.length === 0 ? source.id : ROCK)) break;
    if (runsBesideHallway(site, cell, side)) break;
    path.push(cell);
  }
  if (path.length < shortest) return null;
  const hallway = site.addSpace('hallway', path);
  if (source.kind === 'room') site.breach(from, side);
  return hallway;
}
