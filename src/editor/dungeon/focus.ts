import type { Room } from '../../model/records.ts';
import { INSPECTOR, showPanel, useDisplay } from '../display.ts';
import { useEditor, type EditorState } from '../store.ts';
import { CHECK_PANEL, KEY_PANEL } from './store.ts';

/** The room or hallway that is chosen, itself or through something that stands in it. */
export function focusedRoom(
  { committed, focus, roomId }: EditorState = useEditor.getState(),
): Room | null {
  const isInRoom = roomId !== null && (focus.type === 'room' || focus.type === 'tilex');
  const room = isInRoom ? committed.rooms.records[roomId] : null;
  return room && room.kind !== 'area' ? room : null;
}

/**
 * Choosing a room opens its entry in the key, and choosing a door opens the inspector, unless the
 * user is at work in the check or the inspector. Returns what stops that.
 */
export function showPanelsOnFocus(): () => void {
  return useEditor.subscribe((state, before) => {
    const { panel } = useDisplay.getState();
    if (state.focus === before.focus || panel === INSPECTOR || panel === CHECK_PANEL) return;
    if (state.focus.type === 'mark') showPanel(INSPECTOR);
    else if (focusedRoom(state)) showPanel(KEY_PANEL);
  });
}
