import type { Cell } from '../../grid/cell.ts';
import { gridOf } from '../../grid/grid.ts';
import { boxRegion, clipRegion, type Region } from '../../grid/region.ts';
import { ROCK } from '../../plan/floor-plan.ts';
import {
  floorRegion,
  getLevel,
  getRoom,
  getTilex,
  isMarkHidden,
  mainTilex,
  levelBox,
  tilexRegion,
} from '../../model/lookup.ts';
import type { Door, EdgeMark } from '../../model/marks.ts';
import type { Game, Room, Tilex } from '../../model/records.ts';
import { isPassage } from '../../plan/zones.ts';
import { DIG, Site, type Passage, type Space } from './site.ts';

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

/** Reads a Level into a Site that can be dug. Secret and locked doors join nothing yet. */
export function surveyLevel(game: Game, levelId: number, area: Region | null = null): Survey {
  const survey = readLevel(game, levelId, area);
  const { site } = survey;
  for (const space of site.spaces) if (space.kind === 'hallway') site.openHallway(space);
  for (const passage of site.passages.values()) keepPassage(site, passage);
  return survey;
}

/** A Level's floors, passages and items. Its Spaces are not joined, which only digging needs. */
export function readLevel(game: Game, levelId: number, area: Region | null = null): Survey {
  const level = getLevel(game, levelId);
  const box = levelBox(level);
  const site = new Site(gridOf(level.grid), box, area ? clipRegion(area, box) : boxRegion(box));
  const floors = site.owners.slice();
  const items = readRooms(game, level.rooms, site, floors);
  // A hidden Room's marks divide no floor, but nothing may be dug through them.
  const hidden = markShownEdges(game, site, level.marks);
  addPieces(game, site, floors);
  for (const mark of hidden) markEdge(site, mark);
  const blind = level.marks.filter(isPassage).map((mark) => readPassage(site, mark));
  return { site, items, blind: blind.filter((passage) => passage !== null) };
}

function markEdge(site: Site, { row, col, side }: EdgeMark): void {
  site.markEdge(site.index(row, col), side);
}

/** Returns the marks that are hidden. */
function markShownEdges(game: Game, site: Site, marks: readonly EdgeMark[]): EdgeMark[] {
  const hidden: EdgeMark[] = [];
  for (const mark of marks) {
    if (isMarkHidden(game, mark)) hidden.push(mark);
    else markEdge(site, mark);
  }
  return hidden;
}

/** Writes each Room's number on its floor, and returns their items. */
function readRooms(game: Game, ids: readonly number[], site: Site, floors: Int32Array): Tilex[] {
  const items: Tilex[] = [];
  for (const id of ids) readRoom(game, getRoom(game, id), site, floors, items);
  return items;
}

function readRoom(game: Game, room: Room, site: Site, floors: Int32Array, items: Tilex[]): void {
  const floor = mainTilex(game, room);
  if (room.hidden) site.allow(floorRegion(game, room), DIG.never);
  else if (floor && !floor.hidden) cover(game, floor, site, floors, room.id);
  for (const id of room.tilexes) {
    const tilex = getTilex(game, id);
    if (!tilex.item) continue;
    items.push(tilex);
    cover(game, tilex, site, site.occupied, 1);
  }
}

function cover(
  game: Game,
  tilex: Tilex,
  site: Site,
  cells: Uint8Array | Int32Array,
  value: number,
) {
  if (tilex.pattern === null) site.fillBox(cells, tilex, value);
  else site.fill(cells, tilexRegion(game, tilex), value);
}

/** Empties a map of each cell's Room into a Space for each piece of floor that no mark divides. */
function addPieces(game: Game, site: Site, floors: Int32Array): void {
  // One queue serves all, so that each piece's list is made once and at its size.
  const queue: number[] = [];
  for (let start = 0; start < floors.length; start++) {
    if (floors[start] === ROCK) continue;
    const room = getRoom(game, floors[start]!);
    const cells = takePiece(site, floors, start, queue);
    site.addSpace(room.kind === 'hallway' ? 'hallway' : 'room', cells, room);
  }
}

function takePiece(site: Site, floors: Int32Array, start: number, queue: number[]): number[] {
  const roomId = floors[start];
  floors[start] = ROCK;
  queue[0] = start;
  let queued = 1;
  for (let at = 0; at < queued; at++) {
    const cell = queue[at]!;
    const steps = site.steps(cell);
    for (let side = 0; side < steps.length; side++) {
      const next = cell + steps[side]!;
      if (floors[next] !== roomId || site.isMarked(cell, side)) continue;
      floors[next] = ROCK;
      queue[queued++] = next;
    }
  }
  return queue.slice(0, queued);
}

/** Records a passage between two floors, and returns one that has floor on one side only. */
function readPassage(site: Site, mark: EdgeMark): Survey['blind'][number] | null {
  const cell = site.index(mark.row, mark.col);
  const next = site.beyond(cell, mark.side);
  if (site.spaceAt(cell) && site.spaceAt(next)) {
    site.addPassage(cell, mark.side, mark);
    return null;
  }
  if (site.spaceAt(cell)) return { cell, side: mark.side, mark };
  return site.spaceAt(next) ? { cell: next, side: site.opposite(mark.side), mark } : null;
}

function keepPassage(site: Site, { near, far, door }: Passage): void {
  if (door && near.kind === 'room') near.sealed = true;
  if (door && far!.kind === 'room') far!.sealed = true;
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
    if (site.spaceAt(site.beyond(cell, side))) keepPassage(site, site.addPassage(cell, side, mark));
  }
  for (const { row, col } of cuts) dig(site.index(row, col));
  return ends;
}
