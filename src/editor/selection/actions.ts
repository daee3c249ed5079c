import { sameCell } from '../../grid/cell.ts';
import { gridOf } from '../../grid/grid.ts';
import { reorient, type Reorientation } from '../../grid/placement.ts';
import { isEmptyRegion, regionsOverlap, subtract } from '../../grid/region.ts';
import {
  duplicateLevel,
  duplicateRoom,
  duplicateTilex,
  placementBeside,
} from '../../model/edits/duplicate.ts';
import {
  floorIslands,
  mergeRooms,
  splitIntoIslands,
  splitRoom,
} from '../../model/edits/regroup.ts';
import {
  floorRegion,
  getRoom,
  getTilex,
  isEditable,
  mainTilex,
  roomsOf,
} from '../../model/lookup.ts';
import type { Room } from '../../model/records.ts';
import { Refusal } from '../../model/refusal.ts';
import { checkEditable, checkUnlocked } from '../active-room.ts';
import { change } from '../changes.ts';
import type { Editor } from '../editor.ts';
import { currentLevel, setFocus } from '../in-view.ts';
import { explain } from '../notices.ts';
import type { RecordFocus } from '../structure.ts';
import { checkNotEmpty } from './delete.ts';
import { carriedTo, dropping, floatingCopy, isHeavy, lift, peek } from './floating.ts';
import { inStages } from './in-stages.ts';

export function nudge(editor: Editor, down: number, across: number): void {
  inStages(editor, function* () {
    const floating = lift(editor);
    yield isHeavy(floating);
    const from = floating.placement.middle;
    const middle = { row: from.row + down, col: from.col + across };
    const moved = carriedTo(editor, floating, { ...floating.placement, middle });
    const isStuck = sameCell(moved.placement.middle, from);
    explain(editor, isStuck ? 'That is the edge of the level.' : null);
    if (!isStuck) yield* dropping(editor, 'Nudge', moved);
  });
}

export function reorientSelection(editor: Editor, how: Reorientation): void {
  inStages(editor, function* () {
    const floating = lift(editor);
    yield isHeavy(floating);
    const orientation = reorient(gridOf(currentLevel(editor).grid), floating.placement, how);
    const label = how.startsWith('flip') ? 'Flip' : 'Rotate';
    yield* dropping(
      editor,
      label,
      carriedTo(editor, floating, { ...floating.placement, ...orientation }),
    );
  });
}

export function duplicateSelection(editor: Editor): void {
  const floating = floatingCopy(editor, checkNotEmpty(peek(editor).contents));
  const beside = placementBeside(floating.fragment, currentLevel(editor));
  inStages(editor, () => dropping(editor, 'Duplicate', carriedTo(editor, floating, beside)));
}

export function duplicateRecord(editor: Editor, focus: RecordFocus): void {
  const { committed: game } = editor.document.getState();
  if (focus.type === 'tilex') {
    const room = getRoom(game, getTilex(game, focus.id).room);
    const isFloor = mainTilex(game, room)?.id === focus.id;
    if (isFloor) return duplicateRecord(editor, { type: 'room', id: room.id });
    checkUnlocked(room);
  }
  const { type } = focus;
  const duplicate = { level: duplicateLevel, room: duplicateRoom, tilex: duplicateTilex }[type];
  const id = change(editor, `Duplicate ${type}`, (draft) => duplicate(draft, focus.id));
  if (id !== undefined) setFocus(editor, { type, id });
}

/** The Rooms with floor in the selection, back to front. */
function selectedRooms(editor: Editor): Room[] {
  const { committed: game } = editor.document.getState();
  const { selection } = editor.viewport.getState();
  return roomsOf(game, currentLevel(editor)).filter(
    (room) => selection && isEditable(room) && regionsOverlap(floorRegion(game, room), selection),
  );
}

function showRoom(editor: Editor, id: number): void {
  editor.viewport.update({ selection: null });
  setFocus(editor, { type: 'room', id });
}

/** The active Room takes in the others if it is among them, and otherwise the back room does. */
export function mergeSelectedRooms(editor: Editor): void {
  const rooms = selectedRooms(editor);
  if (rooms.length < 2) throw new Refusal('Select cells of two or more unlocked rooms to merge.');
  const { id } =
    rooms.find((room) => room.id === editor.viewport.getState().roomId) ??
    rooms.find((room) => room.kind === 'room') ??
    rooms[0]!;
  const others = rooms.map((room) => room.id).filter((other) => other !== id);
  change(editor, 'Merge rooms', (draft) => mergeRooms(draft, id, others));
  showRoom(editor, id);
}

function splitActiveRoom(editor: Editor): void {
  const { committed: game } = editor.document.getState();
  const { roomId } = editor.viewport.getState();
  const room = roomId === null ? null : checkEditable(getRoom(game, roomId));
  if (!room || floorIslands(game, room).length < 2) {
    throw new Refusal('Select the part of the floor that should become a room of its own.');
  }
  change(editor, 'Split room', (draft) => splitIntoIslands(draft, room.id));
}

/** Cuts each Room along the selection's outline, or else the active Room into its separate parts. */
export function splitRooms(editor: Editor): void {
  const { committed: game } = editor.document.getState();
  const { selection } = editor.viewport.getState();
  if (!selection) return splitActiveRoom(editor);
  const cut = selectedRooms(editor).filter(
    (room) => !isEmptyRegion(subtract(floorRegion(game, room), selection)),
  );
  if (cut.length === 0)
    throw new Refusal('To split a room, select some of its floor, but not all.');
  const added = change(editor, 'Split room', (draft) =>
    cut.map((room) => splitRoom(draft, room.id, selection)),
  );
  if (added) showRoom(editor, added.at(-1)!);
}
