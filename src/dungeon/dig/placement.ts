import type { Box, Cell } from '../../grid/cell.ts';
import { ROCK } from '../../plan/floor-plan.ts';
import type { Random } from '../../model/random.ts';
import { rectangle, type Footprint } from './footprints.ts';
import { DIG, type Site, type Space } from './site.ts';

export interface Spacing {
  /** The cells of rock that must lie all round a room. */
  readonly margin: number;
  /** A Space that may come closer than that. */
  readonly beside?: Space;
}

export function fits(site: Site, box: Box, { margin, beside }: Spacing): boolean {
  const bottom = box.row + box.height - 1;
  const right = box.col + box.width - 1;
  if (box.row < 0 || box.col < 0 || bottom >= site.height || right >= site.width) return false;
  const { owners, diggable, stride } = site;
  // Most tries fail, and the far corners are the likeliest to show it.
  if (owners[site.index(bottom, right)] !== ROCK || owners[site.index(bottom, box.col)] !== ROCK)
    return false;
  const excepted = beside?.id ?? ROCK;
  const left = Math.max(box.col - margin, 0);
  const width = Math.min(right + margin + 1, site.width) - left;
  const last = Math.min(bottom + margin, site.height - 1);
  for (let row = Math.max(box.row - margin, 0); row <= last; row++) {
    const start = site.index(row, left);
    for (let cell = start; cell < start + width; cell++) {
      if (owners[cell] !== ROCK && owners[cell] !== excepted) return false;
    }
  }
  for (
    let start = site.index(box.row, box.col), rows = box.height;
    rows > 0;
    rows--, start += stride
  ) {
    for (let cell = start; cell < start + box.width; cell++) {
      if (owners[cell] !== ROCK || diggable[cell] !== DIG.freely) return false;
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
      if (footprint.isPlain || covers(row, col)) cells.push(site.index(row, col));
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

/** Visits cells that have rock all round, all over the diggable area and, `spacing` apart, until `visit` returns false. */
export function sweep(site: Site, spacing: number, visit: (corner: Cell) => boolean): void {
  const { bounds } = site;
  for (let row = Math.max(1, bounds.row); row < bounds.row + bounds.height; row += spacing) {
    for (let col = Math.max(1, bounds.col); col < bounds.col + bounds.width; col += spacing) {
      const cell = site.index(row, col);
      if (site.isFreeRock(cell) && site.isClear(cell) && !visit({ row, col })) return;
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
