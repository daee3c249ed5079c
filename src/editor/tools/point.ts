import type { Cell } from '../../grid/cell.ts';
import { boxRegion, cellRegion, NOWHERE } from '../../grid/region.ts';
import type { Fragment } from '../../model/edits/fragments/fragment.ts';
import { isCornered } from '../../model/edits/marker-corners.ts';
import { getRoom, getTilex } from '../../model/lookup.ts';
import type { Tilex } from '../../model/records.ts';
import type { Editor } from '../editor.ts';
import { setFocus } from '../in-view.ts';
import { explain } from '../notices.ts';
import { dragGesture, isOnSelection } from '../selection/drag.ts';
import { select } from '../selection/select.ts';
import { INSPECTOR, showPanel } from '../shell.ts';
import { cellOverlay, DANGER, regionOverlay } from '../viewport/overlays.ts';
import type { Focus } from '../viewport/viewport.ts';
import { cursorOf, gripAt, gripGesture } from './handles.ts';
import { thingAt } from './hit.ts';
import type { Feedback, Tool } from './tool.ts';

/** What a drag on a thing moves, if anything. The paint on a floor is a handle for its Room. */
function draggedBy(editor: Editor, thing: Focus): Focus | null {
  if (thing.type !== 'tilex') return thing.type === 'room' ? thing : null;
  const { game } = editor.document.getState();
  const { item, room, ground } = getTilex(game, thing.id);
  if (ground) return null;
  return item || getRoom(game, room).kind === 'area' ? thing : { type: 'room', id: room };
}

function inspect(editor: Editor, thing: Focus): void {
  select(editor, NOWHERE);
  setFocus(editor, thing);
  if (editor.shell.getState().habits.inspects) showPanel(editor, INSPECTOR);
}

function tilexOf(editor: Editor, thing: Focus): Tilex | null {
  return (
    (thing.type === 'tilex' && editor.document.getState().game.tilexes.records[thing.id]) || null
  );
}

function describe(editor: Editor, thing: Focus, cell: Cell) {
  const tilex = tilexOf(editor, thing);
  return tilex && editor.shell.getState().habits.describe?.(editor, tilex, cell);
}

/** What the workspace has to say about a thing where it stands now. */
function remarkOn(editor: Editor, thing: Focus, cell: Cell): Feedback {
  const { name, objection } = describe(editor, thing, cell) ?? {};
  if (!objection) return name ? { measure: name } : {};
  const tilex = tilexOf(editor, thing);
  const cells = tilex?.pattern === null ? boxRegion(tilex) : cellRegion(cell);
  return { measure: `${name}: ${objection}`, overlay: regionOverlay(cells, DANGER, null) };
}

/** Chooses a thing to drag, and returns the part of it that the workspace takes from a cell. */
function grab(editor: Editor, thing: Focus, cell: Cell): Fragment | null {
  setFocus(editor, thing);
  const tilex = tilexOf(editor, thing);
  const { game } = editor.document.getState();
  return (tilex && editor.shell.getState().habits.partAt?.(game, tilex, cell)) ?? null;
}

function showsCorners(editor: Editor): boolean {
  const chosen = tilexOf(editor, editor.viewport.getState().focus);
  return Boolean(chosen && isCornered(chosen));
}

export const inspectTool: Tool = {
  id: 'inspect',
  title: 'Point',
  key: 'V',
  picks: true,
  hint: (editor) =>
    showsCorners(editor)
      ? 'Drag a corner to move it, or the dot on a side to add one. Alt-click a corner to remove it.'
      : 'Click anything to see it in the inspector. Drag to move it, or hold Alt to drag a copy.',
  touchHint: (editor) =>
    showsCorners(editor)
      ? 'Drag a corner to move it, or the dot on a side to add one.'
      : 'Tap a thing to pick it up, then drag it. Pinch to zoom.',
  hover(editor, pointer) {
    const grip = gripAt(editor, pointer);
    if (grip) return { cursor: cursorOf(grip) };
    if (isOnSelection(editor, pointer)) return { cursor: 'move' };
    const thing = thingAt(editor, pointer.point);
    const cursor = draggedBy(editor, thing) ? 'move' : 'default';
    return { overlay: cellOverlay(pointer.cell), cursor, ...remarkOn(editor, thing, pointer.cell) };
  },
  begin(editor, press) {
    const grip = gripAt(editor, press);
    if (grip) return gripGesture(editor, grip, press);
    const thing = thingAt(editor, press.point);
    if (isOnSelection(editor, press))
      return dragGesture(editor, press, () => inspect(editor, thing));
    inspect(editor, thing);
    const dragged = draggedBy(editor, thing);
    if (!dragged) return;
    const drag = dragGesture(editor, press, undefined, () => grab(editor, dragged, press.cell));
    return {
      move: (pointer) => ({ ...drag.move?.(pointer), ...remarkOn(editor, dragged, pointer.cell) }),
      finish(pointer) {
        drag.finish?.(pointer);
        explain(editor, describe(editor, dragged, pointer.cell)?.objection ?? null);
      },
    };
  },
};
