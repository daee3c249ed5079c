import type { Random } from '../../model/random.ts';
import { connectSpaces } from '../dig/connect.ts';
import { rectangle } from '../dig/footprints.ts';
import { squeezeRooms } from '../dig/placement.ts';
import { Router } from '../dig/router.ts';
import type { Site, Space } from '../dig/site.ts';
import { digChambers, openToNeighbours } from './chambers.ts';
import { roomsLacking, type Digging, type Style } from './style.ts';

/** Caves: ragged chambers that run into each other, and winding tunnels between the rest. */
export const caves: Style = {
  connects: true,
  isNatural: true,
  dig(digging) {
    const { site, settings, random } = digging;
    digChambers(digging);
    if (site.newRooms().length === 0 && roomsLacking(digging) > 0) {
      squeezeRooms(site, 1, () => rectangle(settings.minRoomSize, settings.minRoomSize));
    }
    digging.progress(0.5);
    const chambers = site.newRooms();
    const router = new Router(site, hardness(site, random));
    const count = Math.round((chambers.length * settings.loops) / 140);
    connectSpaces({ ...digging, router }, { count, tooNear: 2 });
    for (const chamber of chambers) {
      if (random.chance(settings.deadEnds / 100)) digCrevice(site, random, chamber);
    }
    const narrow = Math.max(settings.doors, settings.secretDoors) / 100;
    for (const tunnel of site.spaces) {
      if (tunnel.kind === 'hallway' && !tunnel.kept && !random.chance(narrow))
        widen(digging, tunnel);
    }
  },
};

const HARDNESS = [0, 0, 1, 4, 9];
const CREVICE_TRIES = 12;
const BAY_LENGTH = 4;

function hardness(site: Site, random: Random): Uint8Array {
  const costs = new Uint8Array(site.owners.length);
  for (let cell = 0; cell < costs.length; cell++) {
    if (site.isFreeRock(cell)) costs[cell] = random.pick(HARDNESS);
  }
  return costs;
}

/** A crack that wanders off into the rock and stops. */
function digCrevice(site: Site, random: Random, chamber: Space): void {
  const { sides } = site.grid;
  for (let tries = 0; tries < CREVICE_TRIES; tries++) {
    const from = random.pick(chamber.cells);
    const side = random.integer(0, sides - 1);
    const bend = (side + random.pick([1, sides - 1])) % sides;
    const path: number[] = [];
    let cell = site.beyond(from, side);
    for (let left = random.integer(4, 8); left > 0; left--) {
      if (!site.isFreeRock(cell) || !site.isClear(cell, path.length === 0 ? chamber.id : undefined))
        break;
      path.push(cell);
      cell = site.beyond(
        cell,
        path.length > 1 && (path.length === 2 || random.chance(0.45)) ? bend : side,
      );
    }
    if (path.length < 3) continue;
    site.addSpace('hallway', path);
    site.breach(from, side);
    return;
  }
}

/** Lets the walls of a tunnel fall back here and there, without breaking into anything else. */
function widen({ site, random }: Digging, tunnel: Space): void {
  const mayTouch = (cell: number) => {
    const space = site.spaceAt(cell);
    return !space || space === tunnel || (!space.kept && tunnel.neighbours.includes(space));
  };
  const { sides } = site.grid;
  let side = 0;
  for (const [at, cell] of tunnel.cells.entries()) {
    // The same way for a few cells, which makes bays instead of notches.
    if (at % BAY_LENGTH === 0) side = random.integer(0, sides - 1);
    for (const next of [site.beyond(cell, side), site.beyond(cell, (side + 1) % sides)]) {
      if (!site.isFreeRock(next) || site.marked[next]) continue;
      if (!site.ring(next).every((around) => mayTouch(next + around))) continue;
      site.widen(tunnel, next);
    }
  }
  openToNeighbours(site, tunnel);
}
