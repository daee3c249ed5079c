import { middleCell } from '../../grid/cell.ts';
import type { Site, Space } from './site.ts';

export const STEP_COST = 2;

const CORNER_COST = 8;
const SECOND_DOOR_ON_WALL_COST = 6;
const DOOR_BESIDE_DOOR_COST = 16;
const BRANCH_COST = 3;
const MAX_OFF_CENTRE_COST = 8;

/** How much worse than the best a place for a door, or for a hallway's branch, looks. */
export function doorCost(site: Site, space: Space, cell: number, side: number): number {
  const besideDoor = hasDoorNear(site, cell) ? DOOR_BESIDE_DOOR_COST : 0;
  if (space.kind === 'hallway') {
    const isEnd = cell === space.cells.at(-1) || cell === space.cells[0];
    return besideDoor / 2 + (isEnd ? 0 : BRANCH_COST);
  }
  const shared = besideDoor + (space.doorSides & (1 << side) ? SECOND_DOOR_ON_WALL_COST : 0);
  if (site.grid.kind === 'hex') return shared + linesOffCentre(site, space, cell, side);

  const { box } = space;
  const alongRow = side % 2 === 1;
  const along = alongRow ? 1 : site.stride;
  const inCorner = site.owners[cell - along] !== space.id || site.owners[cell + along] !== space.id;
  const offCentre = alongRow
    ? Math.abs(2 * (site.colOf(cell) - box.col) + 1 - box.width)
    : Math.abs(2 * (site.rowOf(cell) - box.row) + 1 - box.height);
  return shared + (inCorner ? CORNER_COST : 0) + Math.min(offCentre >> 1, MAX_OFF_CENTRE_COST);
}

/** How many lines of hexes lie between a door's line and the parallel through the room's middle. */
function linesOffCentre(site: Site, space: Space, cell: number, side: number): number {
  const { grid } = site;
  const middle = grid.toLattice(middleCell(space.box));
  const near = grid.toLattice(site.cellOf(cell));
  const far = grid.toLattice(site.cellOf(site.beyond(cell, side)));
  const lines = (near.q - middle.q) * (far.r - near.r) - (near.r - middle.r) * (far.q - near.q);
  return Math.min(2 * Math.abs(lines), MAX_OFF_CENTRE_COST);
}

/** Whether a hallway heading this way would have another alongside, with one cell of rock between. */
export function runsBesideHallway(site: Site, cell: number, heading: number): boolean {
  const { sides } = site.grid;
  return (
    isLaneAt(site, cell, (heading + 1) % sides, heading) ||
    isLaneAt(site, cell, (heading + sides - 1) % sides, heading)
  );
}

function isLaneAt(site: Site, cell: number, flank: number, heading: number): boolean {
  const across = site.beyond(site.beyond(cell, flank), flank);
  return (
    site.spaceAt(across)?.kind === 'hallway' &&
    site.hallwayBeyond(across, site.opposite(heading)) !== null
  );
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
  if (sides === 6) return met - pairs > meant || pairs > meant || (pairs > 1 && met === 3);
  return met > meant || pairs > 0;
}
