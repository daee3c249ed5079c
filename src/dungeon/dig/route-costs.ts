import type { Site, Space } from './site.ts';

export const STEP_COST = 2;

const CORNER_COST = 8;
const SECOND_DOOR_ON_WALL_COST = 6;
const DOOR_BESIDE_DOOR_COST = 16;
const BRANCH_COST = 3;
const MOST_OFF_CENTRE_COST = 8;

/** How much worse than the best a place for a door, or for a hallway's branch, looks. */
export function doorCost(site: Site, space: Space, cell: number, side: number): number {
  const besideDoor = hasDoorNear(site, cell) ? DOOR_BESIDE_DOOR_COST : 0;
  if (space.kind === 'hallway') {
    const isEnd = cell === space.cells.at(-1) || cell === space.cells[0];
    return besideDoor / 2 + (isEnd ? 0 : BRANCH_COST);
  }
  const shared = besideDoor + (space.doorSides & (1 << side) ? SECOND_DOOR_ON_WALL_COST : 0);
  if (site.grid.kind === 'hex') return shared;

  const { box } = space;
  const alongRow = side % 2 === 1;
  const along = alongRow ? 1 : site.stride;
  const inCorner = site.owners[cell - along] !== space.id || site.owners[cell + along] !== space.id;
  const offCentre = alongRow
    ? Math.abs(2 * (site.colOf(cell) - box.col) + 1 - box.width)
    : Math.abs(2 * (site.rowOf(cell) - box.row) + 1 - box.height);
  return shared + (inCorner ? CORNER_COST : 0) + Math.min(offCentre >> 1, MOST_OFF_CENTRE_COST);
}

function hasDoorNear(site: Site, cell: number): boolean {
  const steps = site.steps(cell);
  let marks = site.marked[cell]!;
  for (let side = 0; side < steps.length; side++) marks |= site.marked[cell + steps[side]!]!;
  return marks !== 0;
}

/**
 * Whether a hallway cell that comes from `source` and leads into `goal` would meet more hallway
 * than it means to, or make a lane two cells wide.
 */
export function crowdsHallways(
  site: Site,
  cell: number,
  source: Space | null,
  goal: Space | null,
): boolean {
  const { sides } = site.grid;
  const meant = Number(source?.kind === 'hallway') + Number(goal?.kind === 'hallway');
  let met = 0;
  let pairs = 0;
  for (let side = 0; side < sides; side++) {
    if (!site.hallwayBeyond(cell, side)) continue;
    met++;
    if (site.hallwayBeyond(cell, (side + 1) % sides)) pairs++;
  }
  // A branch off a straight line of hexes cannot help touching two of them.
  return sides === 6
    ? met - pairs > meant || pairs > meant || (pairs > 1 && met === 3)
    : met > meant || pairs > 0;
}
