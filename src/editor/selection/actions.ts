import { sameCell } from '../../grid/cell.ts';
import { gridOf } from '../../grid/grid.ts';
import { reorient, type Reorientation } from '../../grid/placement.ts';
import { isEmptyRegion, regionsOverlap, subtract } from '../../grid/region.ts';
import { edit } from '../../model/draft.ts';
import {
  duplicateLevel,
  duplicateRoom,
  duplicateTilex,
  placementBeside,
} from '../../model/edits/duplicate.ts';
import { isEmptyFragment, type Fragment } from '../../model/edits/fragments/fragment.ts';
import { deleteFragment } from '../../model/edits/fragments/move.ts';
import { isEditable } from '../../model/edits/fragments/take.ts';
import {
  floorIslands,
  mergeRooms,
  splitIntoIslands,
  splitRoom,
} from '../../model/edits/regroup.ts';
import { floorRegion, getRoom, getTilex, mainTilex, roomsOf } from '../../model/lookup.ts';
import type { Room } from '../../model/records.ts';
import { Refusal } from '../../model/refusal.ts';
import { checkEditable, checkUnlocked } from '../active-room.ts';
import { change, commitGame } from '../changes.ts';
import { explain } from '../notices.ts';
import { currentLevel, setFocus, updateEditor, useEditor } from '../store.ts';
import type { RecordFocus } from '../structure.ts';
import { carriedTo, contentsOf, copyLoad, lookAtLoad, pickUp, putDown } from './load.ts';

export function checkNotEmpty(fragment: Fragment): Fragment {
  if (!isEmptyFragment(fragment)) return fragment;
  throw new Refusal('There is nothing there, or all of it is locked or hidden.');
}

export function nudge(down: number, across: number): void {
  const load = pickUp();
  const from = load.placement.middle;
  const middle = { row: from.row + down, col: from.col + across };
  const moved = carriedTo(load, { ...load.placement, middle });
  const isStuck = sameCell(moved.placement.middle, from);
  explain(isStuck ? 'That is the edge of the level.' : null);
  if (!isStuck) putDown('Nudge', moved);
}

export function reorientLoad(how: Reorientation): void {
  const load = pickUp();
  const orientation = reorient(gridOf(currentLevel().grid), load.placement, how);
  const label = how.startsWith('flip') ? 'Flip' : 'Rotate';
  putDown(label, carriedTo(load, { ...load.placement, ...orientation }));
}

/** Deleting a load that floats uncovers what was beneath it. */
export function deleteLoad(label: string): void {
  const { beneath, fragment, copy } = pickUp();
  const { levelId } = useEditor.getState();
  checkNotEmpty(fragment);
  commitGame(label, copy ? beneath : edit(beneath, (it) => deleteFragment(it, levelId, fragment)));
}

export function duplicateSelection(): void {
  const load = copyLoad(checkNotEmpty(contentsOf(lookAtLoad())));
  putDown('Duplicate', { ...load, placement: placementBeside(load.fragment, currentLevel()) });
}

export function duplicateRecord(focus: RecordFocus): void {
  const { committed: game } = useEditor.getState();
  if (focus.type === 'tilex') {
    const room = getRoom(game, getTilex(game, focus.id).room);
    const isFloor = mainTilex(game, room)?.id === focus.id;
    if (isFloor) return duplicateRecord({ type: 'room', id: room.id });
    checkUnlocked(room);
  }
  const { type } = focus;
  const duplicate = { level: duplicateLevel, room: duplicateRoom, tilex: duplicateTilex }[type];
  const id = change(`Duplicate ${type}`, (draft) => duplicate(draft, focus.id));
  if (id !== undefined) setFocus({ type, id });
}

/** The Rooms with floor in the selection, back to front. */
function selectedRooms(): Room[] {
  const { committed: game, selection } = useEditor.getState();
  return roomsOf(game, currentLevel()).filter(
    (room) => selection && isEditable(room) && regionsOverlap(floorRegion(game, room), selection),
  );
}

function showRoom(id: number): void {
  updateEditor({ selection: null });
  setFocus({ type: 'room', id });
}

/** The active Room takes in the others if it is among them, and otherwise the back room does. */
export function mergeSelectedRooms(): void {
  const rooms = selectedRooms();
  if (rooms.length < 2) throw new Refusal('Select cells of two or more unlocked rooms to merge.');
  const { id } =
    rooms.find((room) => room.id === useEditor.getState().roomId) ??
    rooms.find((room) => room.kind === 'room') ??
    rooms[0]!;
  const others = rooms.map((room) => room.id).filter((other) => other !== id);
  change('Merge rooms', (draft) => mergeRooms(draft, id, others));
  showRoom(id);
}

function splitActiveRoom(): void {
  const { committed: game, roomId } = useEditor.getState();
  const room = roomId === null ? null : checkEditable(getRoom(game, roomId));
  if (!room || floorIslands(game, room).length < 2) {
    throw new Refusal('Select the part of the floor that should become a room of its own.');
  }
  change('Split room', (draft) => splitIntoIslands(draft, room.id));
}

/** Cuts each Room along the selection's outline, or else the active Room into its separate parts. */
export function splitRooms(): void {
  const { committed: game, selection } = useEditor.getState();
  if (!selection) return splitActiveRoom();
  const cut = selectedRooms().filter(
    (room) => !isEmptyRegion(subtract(floorRegion(game, room), selection)),
  );
  if (cut.length === 0)
    throw new Refusal('To split a room, select some of its floor, but not all.');
  const added = change('Split room', (draft) =>
    cut.map((room) => splitRoom(draft, room.id, selection)),
  );
  if (added) showRoom(added.at(-1)!);
}
