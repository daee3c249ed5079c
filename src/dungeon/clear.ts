import type { Cell } from '../grid/cell.ts';
import { edgeCells } from '../grid/edge.ts';
import { neighbours } from '../grid/grid.ts';
import {
  intersect,
  isEmptyRegion,
  regionCells,
  regionHas,
  subtract,
  type Region,
} from '../grid/region.ts';
import type { Draft } from '../model/draft.ts';
import { markLink } from '../model/edits/links.ts';
import { liftMarks, setMarks } from '../model/edits/marks.ts';
import { removeCells } from '../model/edits/paint.ts';
import { deleteRooms } from '../model/edits/rooms.ts';
import { deleteTilexes } from '../model/edits/tilexes.ts';
import { FloorPlan } from '../plan/floor-plan.ts';
import { linkOf } from '../model/items.ts';
import {
  floorRegion,
  getLevel,
  getRoom,
  mainTilex,
  roomsOf,
  tilexesOf,
  type Tables,
} from '../model/lookup.ts';
import type { EdgeMark } from '../model/marks.ts';
import type { Game, Room } from '../model/records.ts';
import { allRecords } from '../model/table.ts';
import { isStairs, type Stairs } from '../plan/stairs-of.ts';

export interface Cleared {
  /** Cells, now rock, into which a hallway that stays used to go on. */
  readonly cuts: readonly Cell[];
  /** The stairs that went with their Rooms. */
  readonly stairs: readonly Stairs[];
}

export function isReplaceable(room: Room): boolean {
  return room.generated && !room.locked;
}

/**
 * Takes away a Level's untouched generated Rooms; with an `area`, the rooms wholly inside it and
 * the stretches of hallway inside it. `game` is the state that the draft began with.
 */
export function clearGenerated(
  draft: Draft,
  game: Game,
  levelId: number,
  area: Region | null,
): Cleared {
  const replaceable = roomsOf(game, getLevel(game, levelId)).filter(isReplaceable);
  if (replaceable.length === 0) return { cuts: [], stairs: [] };
  const isInside = (room: Room) => !area || isEmptyRegion(subtract(floorRegion(game, room), area));
  const doomed = replaceable.filter(isInside);
  const doomedIds = new Set(doomed.map((room) => room.id));
  const cropped = replaceable.filter((room) => room.kind === 'hallway' && !doomedIds.has(room.id));
  const croppedIds = new Set(cropped.map((room) => room.id));
  const inArea = ({ row, col }: Cell) => area !== null && regionHas(area, row, col);
  const stranded = cropped
    .flatMap((room) => tilexesOf(game, room))
    .filter((tilex) => tilex.item && inArea(tilex));
  const stairs = [...doomed.flatMap((room) => tilexesOf(game, room)), ...stranded].filter(isStairs);

  let cuts: Cell[] = [];
  const staying = roomsOf(game, getLevel(game, levelId)).filter(
    (room) => !doomedIds.has(room.id) && mainTilex(game, room),
  );
  if (staying.length > 0) {
    const plan = new FloorPlan(game, levelId);
    const goes = (cell: Cell) => {
      const owner = plan.ownerAt(cell.row, cell.col);
      return doomedIds.has(owner) || (croppedIds.has(owner) && inArea(cell));
    };
    settleMarks(draft, plan, goes, area !== null);
    cuts = staying
      .filter((room) => room.kind === 'hallway')
      .flatMap((room) => cutsOf(plan, room, goes));
  }
  deleteTilexes(
    draft,
    stranded.map((tilex) => tilex.id),
  );
  for (const room of cropped) {
    removeCells(draft, mainTilex(game, room)!, intersect(floorRegion(game, room), area!));
  }
  deleteRooms(draft, [...doomedIds]);
  return { cuts, stairs };
}

/**
 * Decides the marks between floor that stays and floor that goes. The doors of a Room that stays
 * are its own from now on, except those that it gained from a hallway. With `keepsWays`, so is one
 * way to each neighbour that goes, so that the new floor meets it where the old did.
 */
function settleMarks(
  draft: Draft,
  plan: FloorPlan,
  goes: (cell: Cell) => boolean,
  keepsWays: boolean,
): void {
  const affected = new Set<EdgeMark>();
  const staying: EdgeMark[] = [];
  const ways = new Set<string>();
  for (const mark of plan.level.marks) {
    const [first, second] = edgeCells(plan.grid, mark);
    if (!goes(first) && !goes(second)) continue;
    affected.add(mark);
    const [going, other] = goes(first) ? [first, second] : [second, first];
    const leaver = plan.roomAt(going)!;
    const stayer = goes(other) ? null : plan.roomAt(other);
    const belongsHere = mark.room === leaver.id || mark.room === plan.roomAt(other)?.id;
    const way = `${stayer?.id} ${leaver.id}`;
    const isOwn =
      mark.kind === 'opening'
        ? mark.room !== leaver.id && leaver.kind === 'hallway'
        : mark.room !== leaver.id || leaver.kind === 'room';
    if (!belongsHere) staying.push(mark);
    else if (stayer && (isOwn || (keepsWays && !ways.has(way)))) {
      staying.push({ ...mark, room: stayer.id });
      ways.add(way);
    }
  }
  liftMarks(draft, plan.level.id, (mark) => affected.has(mark));
  setMarks(draft, plan.level.id, staying);
}

function cutsOf(plan: FloorPlan, hallway: Room, goes: (cell: Cell) => boolean): Cell[] {
  return regionCells(floorRegion(plan.game, hallway))
    .filter((cell) => !goes(cell))
    .flatMap((cell) =>
      neighbours(plan.grid, cell).filter(
        (next, side) =>
          goes(next) && ['none', 'opening'].includes(plan.edgeAt(cell.row, cell.col, side)),
      ),
    );
}

/**
 * Deleting a key or stairs clears the link on what they belonged to. This puts those links back,
 * for their replacements to take up, and returns them to be cleared later if none did.
 */
export function restoreLinks(draft: Draft, before: Game): number[] {
  const links: number[] = [];
  for (const { id, item } of allRecords(before.tilexes)) {
    const link = linkOf(item);
    const now = draft.tilexes.records[id];
    if (link === null || !now || linkOf(now.item) === link) continue;
    draft.tilexes.put({ ...now, item });
    links.push(link);
  }
  for (const level of allRecords(draft.levels)) {
    const place = ({ row, col, side }: EdgeMark) => `${row},${col},${side}`;
    const linked = before.levels.records[level.id]?.marks.filter((mark) => markLink(mark) !== null);
    const former = new Map(linked?.map((mark) => [place(mark), markLink(mark)!]));
    if (former.size === 0) continue;
    const restored = level.marks.flatMap((mark) => {
      const link = former.get(place(mark));
      if (link === undefined || mark.kind !== 'door') return [];
      links.push(link);
      return mark.door.link === link ? [] : [{ ...mark, door: { ...mark.door, link } }];
    });
    setMarks(draft, level.id, restored);
  }
  return links;
}

/** Takes from untouched generated Rooms the keys whose doors have gone since `before`. */
export function removeSpareKeys(draft: Draft, before: Game): void {
  const locksOf = (game: Tables) =>
    new Set(allRecords(game.levels).flatMap((level) => level.marks.map(markLink)));
  const [were, are] = [locksOf(before), locksOf(draft)];
  const spare = allRecords(draft.tilexes).filter(({ id, item, room }) => {
    if (item?.type !== 'key' || (item.link !== null && are.has(item.link))) return false;
    const link = linkOf(before.tilexes.records[id]?.item ?? null);
    return link !== null && were.has(link) && isReplaceable(getRoom(draft, room));
  });
  deleteTilexes(
    draft,
    spare.map((key) => key.id),
  );
}
