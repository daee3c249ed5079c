import { boxContains, growBox, middleCell } from '../grid/cell.ts';
import { gridOf } from '../grid/grid.ts';
import { boxRegion, cellRegion, clipRegion } from '../grid/region.ts';
import type { Draft } from '../model/draft.ts';
import { fragmentOfRoom } from '../model/edits/fragments/take.ts';
import { addLevelLike, deleteLevel, reorderLevel, updateLevel } from '../model/edits/levels.ts';
import { deleteHeldMarks, deleteMarks, keyOfEdge } from '../model/edits/marks.ts';
import { paintOf } from '../model/edits/paint.ts';
import { addRoom, deleteRooms, reorderRoom, updateRoom } from '../model/edits/rooms.ts';
import {
  addTilex,
  deleteTilexes,
  moveTilexToRoom,
  orderTilexes,
  updateTilex,
} from '../model/edits/tilexes.ts';
import {
  getLevel,
  getRoom,
  getTilex,
  levelBox,
  roomsOf,
  tilexesOf,
  type Tables,
} from '../model/lookup.ts';
import { FIRST_COLOR } from '../model/palette.ts';
import type { Room, RoomKind, Tilex } from '../model/records.ts';
import { capitalised, numberedName } from '../model/words.ts';
import { otherLeaf } from '../plan/double-doors.ts';
import { activeRoomIn, checkUnlocked } from './active-room.ts';
import { change, pickedByName } from './changes.ts';
import type { Editor } from './editor.ts';
import { currentPlan, currentLevel, setFocus } from './in-view.ts';
import { visibleRect } from './viewport/camera.ts';
import type { Focus } from './viewport/viewport.ts';

/** A Level, a Room or a Tilex. */
export type RecordFocus = Extract<Focus, { id: number }>;

function picked(editor: Editor, focus: Focus) {
  const { committed } = editor.document.getState();
  if (focus.type === 'tilex')
    return pickedByName(committed.tilexes.records[focus.id]?.room ?? null);
  return pickedByName(focus.type === 'room' ? focus.id : null);
}

export function addNewLevel(editor: Editor): void {
  const level = change(editor, 'Add level', (draft) => addLevelLike(draft, currentLevel(editor)));
  if (level) setFocus(editor, { type: 'level', id: level.id });
}

/** The selection, or else a few cells in the middle of the view. */
function startingCells(editor: Editor, size: number) {
  const level = currentLevel(editor);
  const { x, y, width, height } = visibleRect(editor.viewport.camera.getState());
  const seen = gridOf(level.grid).cellAt({ x: x + width / 2, y: y + height / 2 });
  const middle = boxContains(levelBox(level), seen.row, seen.col)
    ? seen
    : middleCell(levelBox(level));
  const square = boxRegion(growBox(cellRegion(middle), size >> 1));
  return editor.viewport.getState().selection ?? clipRegion(square, levelBox(level));
}

export function addNewRoom(editor: Editor, kind: RoomKind): void {
  const level = currentLevel(editor);
  const room = change(editor, `Add ${kind}`, (draft) => {
    const name = numberedName(
      capitalised(kind),
      roomsOf(draft, level).map((each) => each.name),
    );
    return addRoom(draft, level.id, {
      kind,
      name,
      floor: kind === 'area' ? undefined : startingCells(editor, 5),
    });
  });
  if (room) setFocus(editor, { type: 'room', id: room.id });
}

export function addNewTilex(editor: Editor, paint = paintOf({ color: FIRST_COLOR })): void {
  const tilex = change(editor, 'Add Tilex', (draft) =>
    addTilex(draft, activeRoomIn(editor, draft).id, { ...paint, region: startingCells(editor, 3) }),
  );
  if (tilex) setFocus(editor, { type: 'tilex', id: tilex.id });
}

export function rename(editor: Editor, { type, id }: RecordFocus, name: string): void {
  const update = { level: updateLevel, room: updateRoom, tilex: updateTilex }[type];
  change(
    editor,
    `Rename ${type}`,
    (draft) => {
      if (type === 'tilex') ownerOf(draft, id);
      update(draft, id, { name });
    },
    picked(editor, { type, id }),
  );
}

export function hideTilex(editor: Editor, id: number, hidden: boolean): void {
  change(
    editor,
    hidden ? 'Hide' : 'Show',
    (draft) => {
      ownerOf(draft, id);
      updateTilex(draft, id, { hidden });
    },
    picked(editor, { type: 'tilex', id }),
  );
}

export function giveTilexToRoom(editor: Editor, id: number, roomId: number): void {
  change(editor, 'Move Tilex', (draft) => {
    ownerOf(draft, id);
    moveTilexToRoom(draft, id, checkUnlocked(getRoom(draft, roomId)).id);
  });
  setFocus(editor, { type: 'tilex', id });
}

/** A Tilex's Room. It refuses if that is locked. */
function ownerOf(draft: Draft, tilexId: number): Room {
  return checkUnlocked(getRoom(draft, getTilex(draft, tilexId).room));
}

export function deleteThing(editor: Editor, focus: Focus): void {
  const { levelId } = editor.viewport.getState();
  change(
    editor,
    `Delete ${focus.type}`,
    (draft) => {
      if (focus.type === 'level') deleteLevel(draft, focus.id);
      else if (focus.type === 'room') {
        const room = checkUnlocked(getRoom(draft, focus.id));
        deleteHeldMarks(draft, room.level, fragmentOfRoom(draft, room).marks);
        deleteRooms(draft, [room.id]);
      } else if (focus.type === 'tilex') {
        ownerOf(draft, focus.id);
        deleteTilexes(draft, [focus.id]);
      } else if (focus.type === 'mark') {
        const mark = getLevel(draft, levelId).marks.find(
          (each) => keyOfEdge(each) === keyOfEdge(focus.edge),
        );
        if (mark && mark.room !== null) checkUnlocked(getRoom(draft, mark.room));
        const other = mark && otherLeaf(currentPlan(editor), mark);
        deleteMarks(draft, levelId, (each) => each === mark || each === other);
      }
    },
    picked(editor, focus),
  );
}

/** A Room's Tilexes as they are drawn, back to front. */
export function drawingOrder(game: Tables, room: Room): Tilex[] {
  return tilexesOf(game, room).toSorted((a, b) => a.zOrder - b.zOrder);
}

/** The numbers of a record and those beside it, in the model's order. */
export function siblingsOf(editor: Editor, { type, id }: RecordFocus): readonly number[] {
  const { game } = editor.document.getState();
  if (type === 'level') return game.levelOrder;
  if (type === 'room') return getLevel(game, getRoom(game, id).level).rooms;
  return drawingOrder(game, getRoom(game, getTilex(game, id).room)).map((tilex) => tilex.id);
}

/** Moves a record to a position among its siblings. */
export function reorder(editor: Editor, focus: RecordFocus, position: number): void {
  const siblings = siblingsOf(editor, focus);
  const { type, id } = focus;
  if (position < 0 || position >= siblings.length || siblings[position] === id) return;
  change(
    editor,
    `Reorder ${type}`,
    (draft) => {
      if (type === 'level') return reorderLevel(draft, id, position);
      if (type === 'room') return reorderRoom(draft, id, position);
      const order = siblings.filter((other) => other !== id).toSpliced(position, 0, id);
      orderTilexes(draft, ownerOf(draft, id).id, order);
    },
    picked(editor, focus),
  );
}

/** Moves a record one row up or down in the tree, which lists Rooms and Tilexes front first. */
export function shiftInTree(editor: Editor, focus: RecordFocus, rows: 1 | -1): void {
  const step = focus.type === 'level' ? rows : -rows;
  reorder(editor, focus, siblingsOf(editor, focus).indexOf(focus.id) + step);
}
