import type { Cell } from '../../grid/cell.ts';
import { ROCK } from '../../plan/floor-plan.ts';
import { connectSpaces } from '../dig/connect.ts';
import { fillDeadEnds } from '../dig/dead-ends.ts';
import { footprintSource } from '../dig/footprints.ts';
import { placeLandings, placeRoom, squeezeRooms, sweep } from '../dig/placement.ts';
import { Router } from '../dig/router.ts';
import type { Site, Space } from '../dig/site.ts';
import { roomsLacking, type Digging, type Style } from './style.ts';

/** Rooms in a maze. Rooms stand on odd rows and columns, so that the lanes fit snugly round them. */
export const maze: Style = {
  connects: true,
  isNatural: false,
  dig(digging) {
    const { site, settings, random } = digging;
    scatterRooms(digging);
    digging.progress(0.2);
    sweep(site, 1, (cell) => {
      if (isCrossing(site, cell)) carveMaze(digging, site.index(cell.row, cell.col));
      return true;
    });
    digging.progress(0.5);
    const count = Math.round(
      ((site.newRooms().length + site.spaces.length / 3) * settings.loops) / 100,
    );
    connectSpaces({ ...digging, router: new Router(site) }, { count, tooNear: 1 });
    fillDeadEnds(site, random, settings.deadEnds / 100);
  },
};

const TRIES_PER_ROOM = 12;
/** Longer lanes are divided, so that each hallway stays a handy thing to select. */
const LONGEST_HALLWAY = 60;

const oddCorner = ({ row, col }: Cell): Cell => ({ row: (row - 1) | 1, col: (col - 1) | 1 });

function scatterRooms(digging: Digging): void {
  const { site, settings, random, landings } = digging;
  const { minRoomSize, maxRoomSize, density } = settings;
  const { bounds } = site;
  const odd = (size: number) =>
    size % 2 === 1
      ? size
      : ([size + 1, size - 1].find((n) => n >= minRoomSize && n <= maxRoomSize) ?? size);
  const footprints = footprintSource(settings, site.grid);
  const nextFootprint = () => footprints(random, odd);

  const plots = (bounds.height * bounds.width) / ((minRoomSize + maxRoomSize) / 2 + 3) ** 2;
  let left = settings.maxRooms || Math.ceil(plots * (0.15 + density / 150));
  left -= placeLandings(site, landings, random, nextFootprint, oddCorner).length;
  for (let tries = Math.ceil(plots * TRIES_PER_ROOM); tries > 0 && left > 0; tries--) {
    const footprint = nextFootprint();
    const corner = oddCorner({
      row: bounds.row + random.integer(1, Math.max(1, bounds.height - footprint.height)),
      col: bounds.col + random.integer(1, Math.max(1, bounds.width - footprint.width)),
    });
    if (placeRoom(site, footprint, corner, { margin: density > 75 ? 1 : 3 })) left--;
  }
  squeezeRooms(site, roomsLacking(digging), nextFootprint);
}

/** Lanes meet on every second cell of every second line. */
function isCrossing(site: Site, cell: Cell): boolean {
  const { q, r } = site.grid.toLattice(cell);
  return (q & r & 1) === 1;
}

function canTunnel(site: Site, from: number, side: number): boolean {
  const between = site.beyond(from, side);
  if (!site.isFreeRock(between)) return false;
  const to = site.beyond(between, side);
  if (!site.isFreeRock(to) || !site.isClear(to)) return false;
  return site
    .steps(between)
    .every((step) => between + step === from || site.owners[between + step] === ROCK);
}

/** A depth-first walk. Each stretch that it digs without turning back is one hallway. */
function carveMaze({ site, settings, random }: Digging, start: number): void {
  const sides = Array.from({ length: site.grid.sides }, (_, side) => side);
  const waysFrom = (cell: number) => sides.filter((side) => canTunnel(site, cell, side));
  if (waysFrom(start).length === 0) return;
  const trail = [start];
  let hallway: Space | null = site.addSpace('hallway', [start]);
  let heading = -1;
  while (trail.length > 0) {
    const cell = trail.at(-1)!;
    const ways = waysFrom(cell);
    if (ways.length === 0) {
      trail.pop();
      hallway = null;
      continue;
    }
    if (!ways.includes(heading) || random.chance(0.1 + settings.winding / 111))
      heading = random.pick(ways);
    const between = site.beyond(cell, heading);
    if (hallway && hallway.cells.length < LONGEST_HALLWAY) site.extend(hallway, between);
    else hallway = site.addSpace('hallway', [between]);
    trail.push(site.beyond(between, heading));
    site.extend(hallway, trail.at(-1)!);
    // Now and then it goes on from somewhere earlier, which makes more forks than a plain walk.
    if (random.chance(0.06)) {
      const earlier = random.integer(Math.max(0, trail.length - 30), trail.length - 1);
      trail.push(trail[earlier]!);
      hallway = null;
    }
  }
}
