import type { Cell } from '../../grid/cell.ts';
import { boxRegion, clipRegion, regionCells, type Region } from '../../grid/region.ts';
import { FloorPlan } from '../../plan/floor-plan.ts';
import {
  floorRegion,
  getRoom,
  levelBox,
  levelTilexes,
  roomsOf,
  tilexRegion,
} from '../../model/lookup.ts';
import type { Door, EdgeMark } from '../../model/marks.ts';
import type { Game, Tilex } from '../../model/records.ts';
import { findZones, isPassage } from '../../plan/zones.ts';
import { DIG, Site, type Space } from './site.ts';

export interface Survey {
  readonly site: Site;
  /** The items that are on the Level. */
  readonly items: readonly Tilex[];
  /** The doors and openings that have floor on one side only, as seen from that floor. */
  readonly blind: readonly { cell: number; side: number; mark: EdgeMark }[];
}

export function isGuarded(door: Door | null): boolean {
  return door !== null && (door.secret || door.locked);
}

/** Reads a Level into a Site. Secret and locked doors are recorded, but join nothing yet. */
export function surveyLevel(game: Game, levelId: number, area: Region | null = null): Survey {
  const plan = new FloorPlan(game, levelId);
  const { level } = plan;
  const box = levelBox(level);
  const site = new Site(plan.grid, box, area ? clipRegion(area, box) : boxRegion(box));
  for (const mark of level.marks) site.markEdge(site.index(mark.row, mark.col), mark.side);
  for (const room of roomsOf(game, level)) {
    if (room.hidden) site.allow(floorRegion(game, room), DIG.never);
  }

  const indexOf = (at: number) => site.index(Math.floor(at / level.width), at % level.width);
  for (const cells of findZones(plan, (mark, sameRoom) => !mark && sameRoom).cells) {
    const room = getRoom(game, plan.owners[cells[0]!]!);
    site.addSpace(room.kind === 'hallway' ? 'hallway' : 'room', cells.map(indexOf), room);
  }

  const items = levelTilexes(game, level).filter((tilex) => tilex.item);
  for (const tilex of items) {
    for (const { row, col } of regionCells(tilexRegion(game, tilex), box)) {
      site.occupied[site.index(row, col)] = 1;
    }
  }
  return {
    site,
    items,
    blind: level.marks.filter(isPassage).flatMap((mark) => readPassage(site, mark)),
  };
}

function readPassage(site: Site, mark: EdgeMark): Survey['blind'] {
  const cell = site.index(mark.row, mark.col);
  const next = site.beyond(cell, mark.side);
  if (site.spaceAt(cell) && site.spaceAt(next)) {
    keepPassage(site, cell, mark.side, mark);
    return [];
  }
  if (site.spaceAt(cell)) return [{ cell, side: mark.side, mark }];
  return site.spaceAt(next) ? [{ cell: next, side: site.opposite(mark.side), mark }] : [];
}

function keepPassage(site: Site, cell: number, side: number, mark: EdgeMark): void {
  const { near, far, door } = site.addPassage(cell, side, mark);
  for (const space of [near, far!]) if (space.kind === 'room' && door) space.sealed = true;
  if (!isGuarded(door)) site.join(near, far!);
}

/**
 * Digs one cell in front of each door that leads into rock, and on each cell where a hallway was
 * cut off, so that new floor leaves room there. Returns those that have yet to lead somewhere.
 */
export function digLooseEnds({ site, blind }: Survey, cuts: readonly Cell[]): Space[] {
  const ends: Space[] = [];
  const dig = (cell: number) => {
    if (site.spaceAt(cell) || site.diggable[cell] === DIG.never) return;
    const end = site.addSpace('hallway', [cell]);
    if (end.neighbours.every((space) => space.kept)) ends.push(end);
  };
  for (const { cell, side, mark } of blind) {
    dig(site.beyond(cell, side));
    if (site.spaceAt(site.beyond(cell, side))) keepPassage(site, cell, side, mark);
  }
  for (const { row, col } of cuts) dig(site.index(row, col));
  return ends;
}
