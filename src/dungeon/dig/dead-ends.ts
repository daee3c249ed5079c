import { ROCK } from '../../model/floor-plan.ts';
import type { Random } from '../../model/random.ts';
import type { Site, Space } from './site.ts';

/** Fills in the new hallways that lead nowhere, except for a share of them (from 0 to 1). */
export function fillDeadEnds(site: Site, random: Random, keptShare: number): void {
  const tips = site.spaces
    .filter((space) => space.kind === 'hallway' && !space.kept)
    .flatMap(({ cells }) => [...new Set([cells[0]!, cells.at(-1)!])])
    .filter((cell) => isTip(site, cell));
  for (const tip of tips) {
    // A nick of one or two cells is a blemish, not a dead end.
    if (random.chance(keptShare) && !isNick(site, tip)) continue;
    const pending = [tip];
    for (const cell of pending) if (isTip(site, cell)) pending.push(...fill(site, cell));
  }
}

/** The sides by which a hallway cell can be left. */
function exitsOf(site: Site, cell: number): number[] {
  const exits: number[] = [];
  for (let side = 0; side < site.grid.sides; side++) {
    const leads = site.isMarked(cell, side)
      ? site.passages.has(site.edgeIndex(cell, side))
      : site.hallwayBeyond(cell, side);
    if (leads) exits.push(side);
  }
  return exits;
}

function isTip(site: Site, cell: number): boolean {
  const space = site.spaceAt(cell);
  if (!space || space.kind === 'room' || space.kept) return false;
  if (cell !== space.cells[0] && cell !== space.cells.at(-1)) return false;
  const exits = exitsOf(site, cell);
  if (exits.some((side) => site.passages.get(site.edgeIndex(cell, side))?.kept)) return false;
  if (exits.length <= 1) return true;
  // A hex that only touches two hexes which touch each other is a bump on their hallway.
  const apart = exits[1]! - exits[0]!;
  return site.grid.kind === 'hex' && exits.length === 2 && !site.marked[cell] && apart % 4 === 1;
}

function isNick(site: Site, tip: number): boolean {
  const [side, ...others] = exitsOf(site, tip);
  if (side === undefined || others.length > 0 || site.marked[tip]) return true;
  const next = site.beyond(tip, side);
  return site.marked[next] !== 0 || exitsOf(site, next).length > 2;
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
    path.push(cell);
  }
  if (path.length < shortest) return null;
  const hallway = site.addSpace('hallway', path);
  if (source.kind === 'room') site.breach(from, side);
  return hallway;
}
