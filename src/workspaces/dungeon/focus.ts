import type { Editor } from '../../editor/editor.ts';
import { INSPECTOR, showPanel } from '../../editor/shell.ts';
import type { Room } from '../../model/records.ts';
import { CHECK_PANEL, KEY_PANEL } from './panel-ids.ts';

/** The room or hallway that is chosen, itself or through something that stands in it. */
export function focusedRoom(editor: Editor): Room | null {
  const { committed } = editor.document.getState();
  const { focus, roomId } = editor.viewport.getState();
  const isInRoom = roomId !== null && (focus.type === 'room' || focus.type === 'tilex');
  const room = isInRoom ? committed.rooms.records[roomId] : null;
  return room && room.kind !== 'area' ? room : null;
}

/**
 * Choosing a room opens its entry in the key, and choosing a door opens the inspector, unless the
 * user is at work in the check or the inspector. Returns what stops that.
 */
export function showPanelsOnFocus(editor: Editor): () => void {
  return editor.viewport.subscribe((state, before) => {
    const { panel } = editor.shell.getState();
    if (state.focus === before.focus || panel === INSPECTOR || panel === CHECK_PANEL) return;
    if (state.focus.type === 'mark') showPanel(editor, INSPECTOR);
    else if (focusedRoom(editor)) showPanel(editor, KEY_PANEL);
  });
}
