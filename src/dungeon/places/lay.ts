import type { Box, Cell } from '../../grid/cell.ts';
import type { MaterialName } from '../../model/materials.ts';
import { createDoor } from '../../model/marks.ts';
import { ROCK } from '../../plan/floor-plan.ts';
import { connectSpaces } from '../dig/connect.ts';
import { rectangle } from '../dig/footprints.ts';
import { placeLandings } from '../dig/placement.ts';
import { Router } from '../dig/router.ts';
import { DIG, type Site, type Space } from '../dig/site.ts';
import { findWays } from '../play/ways.ts';
import type { Digging, Style } from '../styles/style.ts';
import { isHeartName } from './landmarks.ts';
import type { Joint, Part } from './part.ts';
import { PLACES } from './places.ts';
import { planPlace, type Plan } from './plan.ts';
import { rect, type Shape } from './shapes.ts';

/** A part of a sketch as it was dug. Its contents wait until all doors are known. */
export interface Laid {
  readonly part: Part;
  readonly space: Space;
  readonly paints: readonly { material: MaterialName; cells: number[] }[];
  readonly pieces: readonly { symbol: string; cells: number[]; turn: number }[];
  readonly bridges: readonly number[][];
  /** Where the stairs of an entrance belong, if they are free. */
  readonly threshold: { cells: number[]; turn: number } | null;
}

/** Nothing is put down on these. */
export const WET: ReadonlySet<MaterialName | null> = new Set<MaterialName>([
  'shallow-water',
  'deep-water',
  'chasm',
]);

const DOUBLE_DOOR = createDoor('door', { material: 'iron-bound', double: true });
/** A Level with this many cells to spare beside its place gets more rooms there. */
const ROOM_FOR_MORE = 10;

/** Digs the settings' place where there is space for it, and has the style dig and join the rest. */
export function digPlace(digging: Digging, style: Style, depth: number): Laid[] {
  const { site, settings, random, landings } = digging;
  const top = PLACES[settings.place];
  const place = depth > 0 && top?.below ? PLACES[top.below] : top;
  const plan = place && style.connects ? planPlace(digging, place) : null;
  const laid = plan ? layParts(digging, plan) : [];
  const rooms = site.newRooms().length;
  if (!plan || rooms === 0) {
    style.dig(digging);
    return laid;
  }
  const { box, sketch } = plan;
  const spare = Math.max(site.bounds.height - box.height, site.bounds.width - box.width);
  const isWhole = laid.length === sketch.parts.length;
  const wantsMore = settings.maxRooms
    ? rooms < settings.maxRooms
    : place!.isLoose || !isWhole || spare >= ROOM_FOR_MORE;
  if (!place!.isLoose || !wantsMore) {
    placeLandings(site, landings, random, () => rectangle(4, 4));
    const count = Math.round((rooms * settings.loops) / 140);
    // No loop may cut short the way from the entrance to the heart.
    const ends = laid.filter(({ part }) => part.traits.isEntrance || isHeartPart(part));
    const sealed = ends.map(({ space }) => space);
    // Nor may one open up a one-shot's last dead end, which a secret door is to hide.
    if (settings.place === 'one-shot') sealed.push(...deadEnds(site, sealed).slice(-1));
    for (const space of sealed) space.sealed = true;
    connectSpaces({ ...digging, router: new Router(site) }, { count, tooNear: 3 });
    for (const space of sealed) space.sealed = false;
  }
  if (!wantsMore) return laid;
  if (isWhole && !place!.isLoose) reserve(site, box);
  const maxRooms = Math.max(0, settings.maxRooms - rooms);
  style.dig({ ...digging, settings: { ...settings, maxRooms } });
  return laid;
}

function deadEnds(site: Site, except: readonly Space[]): Space[] {
  const ways = findWays(site);
  return site.newRooms().filter((room) => ways[room.id]!.length === 1 && !except.includes(room));
}

export function isHeartPart({ traits }: Part): boolean {
  return isHeartName(traits.landmark);
}

/** Keeps other rooms out of the rock between a place's parts. */
function reserve(site: Site, box: Box): void {
  const { diggable } = site;
  for (let row = box.row; row < box.row + box.height; row++) {
    for (let col = box.col; col < box.col + box.width; col++) {
      const cell = site.index(row, col);
      if (diggable[cell] === DIG.freely) diggable[cell] = DIG.rim;
    }
  }
}

/** A part that would touch floor which was there before, or leave what may be dug, is left out. */
function layParts({ site, settings }: Digging, { sketch, cellAt }: Plan): Laid[] {
  const first = site.spaces.length;
  const isEarlier = (cell: number) => site.owners[cell] !== ROCK && site.owners[cell]! < first;
  const mayDig = (cell: number) =>
    site.diggable[cell] === DIG.freely &&
    !isEarlier(cell) &&
    !site.marked[cell] &&
    (first === 0 || !site.ring(cell).some((step) => isEarlier(cell + step)));
  const indexes = (shape: Shape) => shape.map(cellAt).map(({ row, col }) => site.index(row, col));

  const spaces = new Map<Part, Space>();
  for (const part of sketch.parts) {
    if (settings.maxRooms && site.newRooms().length >= settings.maxRooms) break;
    const wanted = indexes(part.shape);
    if (!wanted.every(mayDig)) continue;
    const cells = largestPiece(
      site,
      wanted.filter((cell) => !site.spaceAt(cell)),
    );
    if (cells.length === 0) continue;
    const space = part.kind === 'room' ? site.addSpace('room', cells) : addWideWay(site, cells);
    const { walls = 'square' } = part.traits;
    // Hexes make no octagon, and straight walls round one come out askew.
    space.wallStyle = walls === 'angled' && site.grid.kind === 'hex' ? 'square' : walls;
    spaces.set(part, space);
  }

  return Array.from(spaces, ([part, space]) => {
    for (const { to, joint } of part.joints) joinParts(site, space, spaces.get(to), joint);
    const isOwn = (cell: number) => site.owners[cell] === space.id;
    const isFree = (cell: number) => isOwn(cell) && !site.occupied[cell];
    const take = (cells: number[]) => cells.forEach((cell) => (site.occupied[cell] = 1));
    const stairs = indexes(rect(0, -1, 1, 2).map(part.frame));
    const outward = turnBetween(
      cellAt(part.frame({ x: 1, y: 0 })),
      cellAt(part.frame({ x: 0, y: 0 })),
    );
    const hasThreshold = part.traits.isEntrance && stairs.every(isFree);
    const threshold = hasThreshold ? { cells: stairs, turn: outward } : null;
    if (threshold) take(stairs);
    const paints = Array.from(part.paints, ([material, shape]) => ({
      material,
      cells: indexes(shape).filter(WET.has(material) ? isFree : isOwn),
    }));
    const bridges = part.bridges
      .map((shape) => indexes(shape))
      .filter((cells) => cells.every(isFree));
    bridges.forEach(take);
    const pieces = part.pieces.flatMap(({ symbol, shape, back }) => {
      const cells = indexes(shape);
      if (!cells.every(isFree)) return [];
      take(cells);
      const turn = back ? turnBetween(cellAt(back[0]), cellAt(back[1])) : 0;
      return { symbol, cells, turn };
    });
    for (const { material, cells } of paints) if (WET.has(material)) take(cells);
    return { part, space, paints, pieces, bridges, threshold };
  });
}

function turnBetween(from: Cell, to: Cell): number {
  if (to.row === from.row) return to.col > from.col ? 90 : 270;
  return to.row > from.row ? 180 : 0;
}

/** The most cells that can be walked between, in the order in which they were given. */
function largestPiece(site: Site, cells: readonly number[]): number[] {
  const left = new Set(cells);
  const all = [...left];
  let largest: number[] = [];
  for (const start of left) {
    left.delete(start);
    const piece = [start];
    for (const cell of piece) {
      for (const step of site.steps(cell)) if (left.delete(cell + step)) piece.push(cell + step);
    }
    if (piece.length > largest.length) largest = piece;
  }
  if (largest.length === all.length) return all;
  const kept = new Set(largest);
  return all.filter((cell) => kept.has(cell));
}

/** Its path is its longest straight lane. */
function addWideWay(site: Site, cells: readonly number[]): Space {
  const all = new Set(cells);
  const lanes = [1, site.stride].flatMap((step) =>
    cells
      .filter((cell) => !all.has(cell - step))
      .map((start) => {
        const lane = [start];
        while (all.has(lane.at(-1)! + step)) lane.push(lane.at(-1)! + step);
        return lane;
      }),
  );
  const path = lanes.reduce((best, lane) => (lane.length > best.length ? lane : best));
  const way = site.addSpace('hallway', path);
  for (const cell of cells.filter((each) => !site.spaceAt(each))) {
    site.widen(way, cell);
    for (let side = 0; side < site.grid.sides; side++) {
      const met = site.hallwayBeyond(cell, side);
      if (met && met !== way) site.join(way, met);
    }
  }
  return way;
}

/** Opens the middle of the wall between two floors, or all of it. */
function joinParts(site: Site, one: Space, other: Space | undefined, joint: Joint): void {
  if (!other) return;
  const edges: { cell: number; side: number }[] = [];
  for (const cell of one.cells.concat(one.widenings)) {
    for (let side = 0; side < site.grid.sides; side++) {
      const isShared = site.owners[site.beyond(cell, side)] === other.id;
      if (isShared && !site.isMarked(cell, side)) edges.push({ cell, side });
    }
  }
  if (edges.length === 0) return;
  if (joint === 'open') {
    for (const { cell, side } of edges) site.breach(cell, side).wide = true;
    return;
  }
  const wall = site
    .steps(edges[0]!.cell)
    .map((_, side) => edges.filter((edge) => edge.side === side))
    .reduce((best, each) => (each.length > best.length ? each : best));
  const at = (wall.length - 1) >> 1;
  const [leaf, next] = [wall[at]!, wall[at + 1]];
  const apart = next && Math.abs(next.cell - leaf.cell);
  const isDouble =
    joint === 'double' && site.grid.kind === 'square' && (apart === 1 || apart === site.stride);
  if (!isDouble) return void site.breach(leaf.cell, leaf.side);
  for (const { cell, side } of [leaf, next!])
    Object.assign(site.breach(cell, side), { wide: true, door: DOUBLE_DOOR });
}
