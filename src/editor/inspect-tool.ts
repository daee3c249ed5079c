import { INSPECTOR, showPanel } from './display.ts';
import { thingAt } from './hit.ts';
import { cellOverlay } from './overlays.ts';
import { setFocus, useEditor } from './store.ts';
import type { Tool } from './tool.ts';

export const inspectTool: Tool = {
  id: 'inspect',
  title: 'Point',
  key: 'V',
  hint: 'Click a room, a door or an item to see it in the panel.',
  hover: ({ cell }) => ({ overlay: cellOverlay(cell), cursor: 'default' }),
  begin({ point }) {
    setFocus(thingAt(point));
    if (useEditor.getState().workspace === 'paint') showPanel(INSPECTOR);
  },
};
