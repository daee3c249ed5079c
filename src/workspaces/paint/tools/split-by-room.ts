import { checkEditable } from '../../../editor/active-room.ts';
import type { Editor } from '../../../editor/editor.ts';
import { currentPlan, setFocus } from '../../../editor/in-view.ts';
import type { Cell } from '../../../grid/cell.ts';
import {
  cellRegion,
  intersect,
  isEmptyRegion,
  subtract,
  uniteAll,
  type Region,
} from '../../../grid/region.ts';
import type { Draft } from '../../../model/draft.ts';
import { addRoom } from '../../../model/edits/rooms.ts';
import { getLevel, getRoom, mainTilex, tilexRegion, type Tables } from '../../../model/lookup.ts';
import { frontPaintLayer, paintLayerFor } from '../../../model/paint-layers.ts';
import type { Room, Tilex } from '../../../model/records.ts';
import { paintSettings } from '../settings.ts';

/** Cells, and the Room that paint on them goes into. With none, it goes to the `groundRoom`. */
export interface RoomPart {
  readonly room: Room | null;
  readonly region: Region;
}

const followsFloors = (editor: Editor) => paintSettings(editor).getState().followsFloors;

/**
 * Leaves cells to the active Room. With "Follow floors" it parts them out among the Rooms that
 * show on them, so that paint lands under the furniture. `counts` says which Tilexes claim a cell.
 */
export function splitByRoom(
  editor: Editor,
  cells: Region,
  counts = (tilex: Tilex) => !tilex.item,
): RoomPart[] {
  if (!followsFloors(editor)) return [{ room: null, region: cells }];
  const plan = currentPlan(editor);
  const roomOf = (tilex: Tilex) => getRoom(plan.game, tilex.room);
  const walled = plan.tilexesIn(cells, (tilex) => roomOf(tilex).kind !== 'area' && counts(tilex));
  if (walled.length === 0) return [{ room: null, region: cells }];

  const cover = (tilexes: readonly Tilex[], within: Region) =>
    uniteAll(tilexes.map((tilex) => intersect(tilexRegion(plan.game, tilex), within)));
  const indoors = cover(walled, cells);
  const claims = (tilex: Tilex) =>
    counts(tilex) && !(roomOf(tilex).kind === 'area' && roomOf(tilex).locked);
  const byRoom = new Map<Room, Tilex[]>();
  for (const tilex of plan.tilexesIn(indoors, claims).toReversed()) {
    if (!byRoom.has(roomOf(tilex))) byRoom.set(roomOf(tilex), []);
    byRoom.get(roomOf(tilex))!.push(tilex);
  }

  // Front to back, each Room yields only to its neighbours, so thousands of Rooms stay quick.
  const taken = new Map<number, Region>();
  const parts: RoomPart[] = [{ room: null, region: subtract(cells, indoors) }];
  for (const [room, tilexes] of byRoom) {
    let region = cover(tilexes, indoors);
    const inFront = plan.tilexesIn(region, (tilex) => taken.has(tilex.room));
    for (const id of new Set(inFront.map((tilex) => tilex.room))) {
      region = subtract(region, taken.get(id)!);
    }
    taken.set(room.id, region);
    parts.push({ room, region });
  }
  return parts.filter(({ region }) => !isEmptyRegion(region));
}

/** The active Room; but where paint follows floors and that has one, the front area. */
export function groundRoom(editor: Editor, game: Tables): Room | null {
  const { levelId, roomId } = editor.viewport.getState();
  const active = roomId === null ? null : game.rooms.records[roomId];
  if (active && !(followsFloors(editor) && mainTilex(game, active))) return active;
  return frontPaintLayer(game, getLevel(game, levelId));
}

/** The same, unless that is a layer of objects: paint goes to a layer of tiles. */
function groundToPaint(editor: Editor, game: Tables): Room | null {
  const room = groundRoom(editor, game);
  return room && paintLayerFor(game, room);
}

/** The Room that paint on a cell would go into, if there is one yet. */
export function roomPaintedAt(editor: Editor, cell: Cell): Room | null {
  return (
    splitByRoom(editor, cellRegion(cell))[0]?.room ??
    groundToPaint(editor, editor.document.getState().game)
  );
}

/** The same, or a new area. It refuses a Room that is locked or hidden. */
export function roomToPaint(editor: Editor, draft: Draft, part: Room | null): Room {
  const room = part ?? groundToPaint(editor, draft);
  if (room) return checkEditable(room);
  return addRoom(draft, editor.viewport.getState().levelId, { kind: 'area', name: 'Paint' });
}

export function activate(editor: Editor, room: Room | null): void {
  if (room && room.id !== editor.viewport.getState().roomId)
    setFocus(editor, { type: 'room', id: room.id });
}
