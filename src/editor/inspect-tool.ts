import { NOWHERE } from '../grid/region.ts';
import { getRoom, getTilex } from '../model/lookup.ts';
import { INSPECTOR, showPanel } from './display.ts';
import { thingAt } from './hit.ts';
import { cellOverlay } from './overlays.ts';
import { dragGesture, isOnSelection } from './selection/drag.ts';
import { select } from './selection/select.ts';
import { setFocus, useEditor, type Focus } from './store.ts';
import type { Tool } from './tool.ts';

/** What a drag on a thing moves, if anything. The paint on a floor is a handle for its Room. */
function draggedBy(thing: Focus): Focus | null {
  if (thing.type !== 'tilex') return thing.type === 'room' ? thing : null;
  const { game } = useEditor.getState();
  const { item, room, ground } = getTilex(game, thing.id);
  if (ground) return null;
  return item || getRoom(game, room).kind === 'area' ? thing : { type: 'room', id: room };
}

function inspect(thing: Focus): void {
  select(NOWHERE);
  setFocus(thing);
  if (useEditor.getState().workspace === 'paint') showPanel(INSPECTOR);
}

export const inspectTool: Tool = {
  id: 'inspect',
  title: 'Point',
  key: 'V',
  hint: 'Click a room, a door or an item to see it in the panel. Drag to move it; with Alt, a copy.',
  hover(pointer) {
    if (isOnSelection(pointer)) return { cursor: 'move' };
    const cursor = draggedBy(thingAt(pointer.point)) ? 'move' : 'default';
    return { overlay: cellOverlay(pointer.cell), cursor };
  },
  begin(press) {
    const thing = thingAt(press.point);
    if (isOnSelection(press)) return dragGesture(press, () => inspect(thing));
    inspect(thing);
    const dragged = draggedBy(thing);
    if (dragged) return dragGesture(press, undefined, () => setFocus(dragged));
  },
};
