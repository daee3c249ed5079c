import { growBox, type Box, type Cell } from '../../grid/cell.ts';
import { ROCK } from '../../model/floor-plan.ts';
import type { Random } from '../../model/random.ts';
import { rectangle, type Footprint } from './footprints.ts';
import type { Site, Space } from './site.ts';

export interface Spacing {
  /** The cells of rock that must lie all round a room. */
  readonly margin: number;
  /** A Space that may come closer than that. */
  readonly beside?: Space;
}

function fits(site: Site, box: Box, { margin, beside }: Spacing): boolean {
  const bottom = box.row + box.height - 1;
  const right = box.col + box.width - 1;
  if (!site.contains(box) || !site.contains({ row: bottom, col: right })) return false;
  for (let row = box.row; row <= bottom; row++) {
    const start = site.index(row, box.col);
    for (let cell = start; cell < start + box.width; cell++)
      if (!site.isFreeRock(cell)) return false;
  }
  const around = growBox(box, margin);
  const left = Math.max(around.col, 0);
  const end = Math.min(around.col + around.width, site.colOf(site.stride - 1));
  const excepted = beside?.id ?? ROCK;
  for (let row = around.row; row < around.row + around.height; row++) {
    if (!site.contains({ row, col: 0 })) continue;
    for (let cell = site.index(row, left), stop = site.index(row, end); cell < stop; cell++) {
      if (site.owners[cell] !== ROCK && site.owners[cell] !== excepted) return false;
    }
  }
  return true;
}

/** Digs a room with its top left corner on a cell, if it fits there. */
export function placeRoom(
  site: Site,
  footprint: Footprint,
  corner: Cell,
  spacing: Spacing,
): Space | null {
  const { height, width, isStaggered } = footprint;
  const box = isStaggered
    ? { row: corner.row & ~1, col: corner.col & ~1, height, width }
    : { row: corner.row, col: corner.col, height, width };
  if (!fits(site, box, spacing)) return null;
  const covers = footprint.within(box);
  const cells: number[] = [];
  for (let row = box.row; row < box.row + height; row++) {
    for (let col = box.col; col < box.col + width; col++) {
      if (covers(row, col)) cells.push(site.index(row, col));
    }
  }
  return site.addSpace('room', cells);
}

const LANDING_TRIES = 40;

/** Makes sure of floor where stairs have to stand: a proper room if one fits, or else a smaller. */
export function placeLandings(
  site: Site,
  landings: readonly Cell[],
  random: Random,
  nextFootprint: () => Footprint,
  align: (corner: Cell) => Cell = (corner) => corner,
): Space[] {
  const tryRoom = (landing: Cell, footprint: Footprint, aligned: boolean) => {
    const { height, width } = footprint;
    const loose = {
      row: landing.row - random.integer(0, height - 1),
      col: landing.col - random.integer(0, width - 1),
    };
    const corner = aligned ? align(loose) : loose;
    const holds =
      !footprint.isStaggered &&
      landing.row - corner.row < height &&
      landing.col - corner.col < width &&
      footprint.within({ ...corner, height, width })(landing.row, landing.col);
    return holds ? placeRoom(site, footprint, corner, { margin: 1 }) : null;
  };
  return landings.flatMap((landing) => {
    const cell = site.index(landing.row, landing.col);
    if (site.spaceAt(cell)) return [];
    for (let tries = 0; tries < 3 * LANDING_TRIES; tries++) {
      const isProper = tries < LANDING_TRIES;
      const side = tries < 2 * LANDING_TRIES ? 3 : 2;
      const room = tryRoom(landing, isProper ? nextFootprint() : rectangle(side, side), isProper);
      if (room) return [room];
    }
    return [site.addSpace('room', [cell])];
  });
}

/** Visits corners all over the diggable area, `spacing` apart, until `visit` returns false. */
export function sweep(site: Site, spacing: number, visit: (corner: Cell) => boolean): void {
  const { bounds } = site;
  for (let row = Math.max(1, bounds.row); row < bounds.row + bounds.height; row += spacing) {
    for (let col = Math.max(1, bounds.col); col < bounds.col + bounds.width; col += spacing) {
      if (site.isFreeRock(site.index(row, col)) && !visit({ row, col })) return;
    }
  }
}

/** Packs up to `count` small rooms into the gaps, for when the usual way has left too few. */
export function squeezeRooms(site: Site, count: number, nextFootprint: () => Footprint): void {
  if (count <= 0) return;
  const area = (footprint: Footprint) => footprint.height * footprint.width;
  const [smallest] = Array.from({ length: 60 }, nextFootprint).toSorted(
    (a, b) => area(a) - area(b),
  );
  let left = count;
  sweep(site, 1, (corner) => !placeRoom(site, smallest!, corner, { margin: 1 }) || --left > 0);
}
