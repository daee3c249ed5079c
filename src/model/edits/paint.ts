import { boxesOverlap } from '../../grid/cell.ts';
import { clipRegion, isEmptyRegion, subtract, unite, type Region } from '../../grid/region.ts';
import { BLANK_TILEX } from '../blanks.ts';
import type { Draft } from '../draft.ts';
import {
  getLevel,
  getRoom,
  levelBox,
  mainTilex,
  tilexesOf,
  tilexRegion,
  type Tables,
} from '../lookup.ts';
import type { Room, Tilex } from '../records.ts';
import { addTilex, setTilexRegion, Z_ORDER } from './tilexes.ts';

/** All that decides how a painted cell looks. Cells of one paint in one Room are one Tilex. */
export type Paint = Pick<
  Tilex,
  | 'color'
  | 'penColor'
  | 'picture'
  | 'tile'
  | 'flipX'
  | 'flipY'
  | 'turn'
  | 'size'
  | 'offset'
  | 'ground'
  | 'material'
>;

export function paintOf(fields: Partial<Paint>): Paint {
  const all = { ...BLANK_TILEX, ...fields };
  const { color, penColor, picture, tile, flipX, flipY, turn, size, offset, ground, material } =
    all;
  return { color, penColor, picture, tile, flipX, flipY, turn, size, offset, ground, material };
}

export function samePaint(a: Paint, b: Paint): boolean {
  return (
    a.color === b.color &&
    a.penColor === b.penColor &&
    a.picture === b.picture &&
    a.tile?.row === b.tile?.row &&
    a.tile?.col === b.tile?.col &&
    a.flipX === b.flipX &&
    a.flipY === b.flipY &&
    a.turn === b.turn &&
    a.size?.width === b.size?.width &&
    a.size?.height === b.size?.height &&
    a.offset?.x === b.offset?.x &&
    a.offset?.y === b.offset?.y &&
    a.ground === b.ground &&
    a.material === b.material
  );
}

/** A Room's painted Tilexes: those that are neither its floor nor items. */
export function paintsOf(game: Tables, room: Room): Tilex[] {
  const floor = mainTilex(game, room);
  return tilexesOf(game, room).filter((tilex) => tilex !== floor && !tilex.item);
}

/** The paints that an edit may change. A hidden one is left alone, since nobody would see it go. */
export function visiblePaints(game: Tables, room: Room): Tilex[] {
  return paintsOf(game, room).filter((tilex) => !tilex.hidden);
}

function insideLevel(draft: Draft, room: Room, region: Region): Region {
  return clipRegion(region, levelBox(getLevel(draft, room.level)));
}

export function addCells(draft: Draft, tilex: Tilex, cells: Region): void {
  const old = tilexRegion(draft, tilex);
  const grown = unite(old, cells);
  if (grown !== old) setTilexRegion(draft, tilex.id, grown);
}

export function removeCells(draft: Draft, tilex: Tilex, cells: Region): void {
  if (!boxesOverlap(tilex, cells)) return;
  const old = tilexRegion(draft, tilex);
  const rest = subtract(old, cells);
  if (rest !== old) setTilexRegion(draft, tilex.id, rest);
}

/** Paints cells in a Room, in place of the Room's other visible paint there. */
export function paintCells(draft: Draft, roomId: number, region: Region, paint: Paint): void {
  const room = getRoom(draft, roomId);
  const cells = insideLevel(draft, room, region);
  if (isEmptyRegion(cells)) return;
  const paints = visiblePaints(draft, room);
  const same = paints.find((tilex) => samePaint(tilex, paint));
  for (const tilex of paints) if (tilex !== same) removeCells(draft, tilex, cells);
  if (same) addCells(draft, same, cells);
  else addTilex(draft, roomId, { ...paint, region: cells });
}

export function erasePaint(draft: Draft, roomId: number, region: Region): void {
  for (const tilex of visiblePaints(draft, getRoom(draft, roomId)))
    removeCells(draft, tilex, region);
}

export function extendFloor(draft: Draft, roomId: number, region: Region): void {
  const room = getRoom(draft, roomId);
  const cells = insideLevel(draft, room, region);
  if (isEmptyRegion(cells)) return;
  const floor = mainTilex(draft, room);
  if (floor) addCells(draft, floor, cells);
  else addTilex(draft, roomId, { zOrder: Z_ORDER.floor, region: cells });
}
