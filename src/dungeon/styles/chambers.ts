import { intersectBoxes, middleCell, type Cell } from '../../grid/cell.ts';
import { ROCK } from '../../plan/floor-plan.ts';
import type { Site, Space } from '../dig/site.ts';
import type { Digging } from './style.ts';

const SMOOTHING_PASSES = 2;
const LOBES = 3;
/** How far a lobe's noise is sown, in radii. */
const REACH = 1.35;

/**
 * Hollows out caves. Noise is sown thickly round scattered hearts and smoothed by a cellular
 * automaton; each heart then claims the floor nearest to it, as one room.
 */
export function digChambers(digging: Digging): void {
  const { site } = digging;
  const hearts = chooseHearts(digging);
  const allowed = clearRock(site);
  let open: Uint8Array = new Uint8Array(allowed.length);
  for (const heart of hearts) sow(digging, heart, allowed, open);
  for (let pass = 0; pass < SMOOTHING_PASSES; pass++) open = smooth(site, allowed, open);

  const chambers = hearts.map((heart) => {
    for (const step of site.ring(heart)) open[heart + step] = allowed[heart + step]!;
    return site.addSpace('room', [heart]);
  });
  claim(digging, hearts, open);
  for (const chamber of chambers) openToNeighbours(site, chamber);
}

/** The cells that may be dug and touch no floor. */
function clearRock(site: Site): Uint8Array {
  const clear = new Uint8Array(site.owners.length);
  for (let cell = 0; cell < clear.length; cell++) if (site.isFreeRock(cell)) clear[cell] = 1;
  for (const cell of site.spaces.flatMap((space) => space.cells)) {
    for (const step of site.ring(cell)) clear[cell + step] = 0;
  }
  return clear;
}

function chooseHearts({ site, settings, random, landings }: Digging): number[] {
  const { bounds, grid } = site;
  const { minRoomSize, maxRoomSize, maxRooms, density } = settings;
  const natural = ((minRoomSize + maxRoomSize) / 2) * (1.5 - density / 160) + 1;
  const crowded = Math.sqrt((bounds.height * bounds.width) / (1.4 * maxRooms));
  const pitch = Math.max(minRoomSize + 1, Math.min(natural, crowded));
  const lines = (size: number) => Math.max(1, Math.round((size - 2) / pitch));
  const [down, across] = [lines(bounds.height), lines(bounds.width)];
  const within = (start: number, size: number, line: number, count: number) =>
    start + 1 + Math.floor(((line + 0.25 + 0.5 * random.fraction()) * (size - 2)) / count);

  const isFree = ({ row, col }: Cell) =>
    site.isFreeRock(site.index(row, col)) && site.isClear(site.index(row, col));
  const fixed = landings.filter(({ row, col }) => !site.spaceAt(site.index(row, col)));
  const scattered = Array.from({ length: down * across }, (_, at) => ({
    row: within(bounds.row, bounds.height, Math.floor(at / across), down),
    col: within(bounds.col, bounds.width, at % across, across),
  })).filter(
    (cell) => isFree(cell) && fixed.every((other) => grid.distance(cell, other) > pitch / 2),
  );

  const middle = fixed[0] ?? middleCell(bounds);
  const nearest = maxRooms
    ? scattered.toSorted((a, b) => grid.distance(a, middle) - grid.distance(b, middle))
    : scattered;
  const count = Math.max(0, (maxRooms || Infinity) - fixed.length);
  const hearts = [...fixed, ...nearest.slice(0, count)];
  return [...new Set(hearts.map(({ row, col }) => site.index(row, col)))];
}

/** A few overlapping ellipses of noise, solid in the middle and thin at the rim. */
function sow(
  { site, settings, random }: Digging,
  heart: number,
  allowed: Uint8Array,
  open: Uint8Array,
): void {
  const radius = random.integer(settings.minRoomSize, settings.maxRoomSize) / 2;
  const vary = (from: number, to: number) => radius * (from + (to - from) * random.fraction());
  for (let lobe = 0; lobe < LOBES; lobe++) {
    const stray = lobe === 0 ? 0 : 0.65;
    const middleRow = site.rowOf(heart) + vary(-stray, stray);
    const middleCol = site.colOf(heart) + vary(-stray, stray);
    const [tall, wide] = [vary(0.45, 0.95), vary(0.45, 0.95)];
    const [top, left] = [Math.ceil(middleRow - REACH * tall), Math.ceil(middleCol - REACH * wide)];
    const reach = {
      row: top,
      col: left,
      height: Math.ceil(2 * REACH * tall),
      width: Math.ceil(2 * REACH * wide),
    };
    const box = intersectBoxes(reach, site.bounds);
    for (let row = box.row; row < box.row + box.height; row++) {
      for (let col = box.col; col < box.col + box.width; col++) {
        const cell = site.index(row, col);
        if (open[cell] || !allowed[cell]) continue;
        const down = (row - middleRow) / tall;
        const across = (col - middleCol) / wide;
        if (random.chance(1.25 - 0.8 * Math.sqrt(down * down + across * across))) open[cell] = 1;
      }
    }
  }
}

/** Each cell becomes what most of it and its ring are. */
function smooth(site: Site, allowed: Uint8Array, open: Uint8Array): Uint8Array {
  const next = new Uint8Array(open.length);
  for (let cell = 0; cell < open.length; cell++) {
    if (!allowed[cell]) continue;
    const ring = site.ring(cell);
    let count = open[cell]!;
    for (let at = 0; at < ring.length; at++) count += open[cell + ring[at]!]!;
    next[cell] = Number(2 * count > ring.length);
  }
  return next;
}

/** Some chambers run into their neighbours. The others stop short, and leave a rib of rock. */
function claim(
  { site, settings, random }: Digging,
  hearts: readonly number[],
  open: Uint8Array,
): void {
  const merges = site.spaces.map(() => random.chance(0.15 + settings.density / 150));
  const { owners } = site;
  const mayClaim = (cell: number, owner: number) => {
    const ring = site.ring(cell);
    for (let at = 0; at < ring.length; at++) {
      const other = owners[cell + ring[at]!]!;
      if (other !== ROCK && other !== owner && !(merges[owner] && merges[other])) return false;
    }
    return true;
  };
  const queue = [...hearts];
  for (const heart of hearts) open[heart] = 0;
  for (let at = 0; at < queue.length; at++) {
    const cell = queue[at]!;
    const steps = site.steps(cell);
    for (let side = 0; side < steps.length; side++) {
      const next = cell + steps[side]!;
      if (!open[next]) continue;
      open[next] = 0;
      if (!mayClaim(next, owners[cell]!)) continue;
      site.extend(site.spaceAt(cell)!, next);
      queue.push(next);
    }
  }
}

/** Rock leaves no thin walls: wherever a cave meets other new floor, it is open to it. */
export function openToNeighbours(site: Site, space: Space): void {
  for (const cell of space.cells.concat(space.widenings)) {
    const steps = site.steps(cell);
    for (let side = 0; side < steps.length; side++) {
      if (site.owners[cell + steps[side]!] === space.id) continue;
      const other = site.spaceAt(cell + steps[side]!);
      if (!other || other.kind !== 'room' || other.kept) continue;
      const passage = site.passages.get(site.edgeIndex(cell, side)) ?? site.breach(cell, side);
      passage.wide = true;
    }
  }
}
