import type { Editor } from '../../editor/editor.ts';
import { centreOn, reveal, shownZoom, zoomBy } from '../../editor/viewport/camera.ts';
import { growBox, type Box } from '../../grid/cell.ts';

/** Pixels a tile at which one sprinkler is told from another. */
const CLOSE_ZOOM = 24;

/** Centres the view on some tiles, and goes as near as still shows them all. */
export function closeInOn(editor: Editor, box: Box): void {
  zoomBy(editor, Math.max(1, CLOSE_ZOOM / shownZoom(editor.viewport.camera.getState())));
  centreOn(editor, { x: box.col + box.width / 2, y: box.row + box.height / 2 });
  reveal(editor, box);
}

/** Below this many pixels a tile, as on a phone that shows a whole farm, a plan cannot be read. */
const TOO_FAR = 8;

export function goToPlan(editor: Editor, box: Box): void {
  if (shownZoom(editor.viewport.camera.getState()) < TOO_FAR) closeInOn(editor, growBox(box, 1));
  else reveal(editor, box);
}
