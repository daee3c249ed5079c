import type { Editor } from '../../../editor/editor.ts';
import { currentLevel } from '../../../editor/in-view.ts';
import type { Gesture, Pointer, Tool } from '../../../editor/tools/tool.ts';
import { panBy, shownZoom } from '../../../editor/viewport/camera.ts';
import type { Point } from '../../../grid/cell.ts';
import { gridOf } from '../../../grid/grid.ts';
import { distance, minus } from '../../../grid/vector.ts';
import type { Token } from '../../../model/play.ts';
import { cellShownAt } from '../../../plan/outline/hit.ts';
import { tokenAt } from '../../../plan/play/tokens.ts';
import { broadcast } from '../broadcast.ts';
import { partyPlan, playHere, playSession } from '../session.ts';
import { showPing } from '../stage/pings.ts';
import { doorAt, secretAt, stairsUnder, type Fitting } from './fittings.ts';
import { dragToken } from './token-drag.ts';

/** How near a door a click has to be, in map units: where a token stands beside it, and elsewhere. */
const DOOR_REACH = { pastToken: 0.14, mouse: 0.3, finger: 0.45 };
/** A press that moves further than this, in CSS pixels, is a drag. */
const CLICK_SLOP = 5;

function targetAt(editor: Editor, pointer: Pointer): { token?: Token; fitting?: Fitting | null } {
  const token = tokenAt(gridOf(currentLevel(editor).grid), playHere(editor), pointer.point);
  const reach = token ? DOOR_REACH.pastToken : DOOR_REACH[pointer.finger ? 'finger' : 'mouse'];
  const door = doorAt(editor, pointer, reach);
  if (token && !door) return { token };
  return { fitting: door ?? secretAt(editor, pointer) ?? stairsUnder(editor, pointer) };
}

function ping(editor: Editor, at: Point): void {
  showPing(editor, at);
  broadcast(editor).ping(at);
}

function showKeyAt(editor: Editor, point: Point): void {
  const plan = partyPlan(editor);
  const keyCell = { ...cellShownAt(plan, point), levelId: plan.level.id };
  playSession(editor).setState({ tokenId: null, keyCell });
}

/** A click if the pointer stays put, and otherwise a drag of the map. */
function clickOrPan(editor: Editor, press: Pointer, click: () => void): Gesture {
  let isPanning = false;
  return {
    move({ point }) {
      const zoom = shownZoom(editor.viewport.camera.getState());
      isPanning ||= distance(point, press.point) * zoom > CLICK_SLOP;
      if (!isPanning) return {};
      const { x, y } = minus(point, press.point);
      panBy(editor, x * zoom, y * zoom);
      return { cursor: 'grabbing' };
    },
    finish() {
      if (!isPanning) click();
    },
  };
}

export const playTool: Tool = {
  id: 'play',
  title: 'Move and open',
  key: 'V',
  hint: 'Drag a token. Click a door, trap, stairs or room. Shift+click pings.',
  touchHint: () => 'Drag a token. Tap a door, trap, stairs or room.',
  hover(editor, pointer) {
    const { token, fitting } = targetAt(editor, pointer);
    if (token) return { cursor: 'grab', measure: token.name + (token.hidden ? ' (hidden)' : '') };
    return fitting ? { cursor: 'pointer', measure: fitting.title, overlay: fitting.overlay } : {};
  },
  begin(editor, press) {
    if (press.shift) return ping(editor, press.point);
    const { token, fitting } = targetAt(editor, press);
    if (token) return dragToken(editor, token, press);
    return clickOrPan(editor, press, () =>
      fitting ? fitting.use() : showKeyAt(editor, press.point),
    );
  },
};

export const pingTool: Tool = {
  id: 'ping',
  title: 'Ping',
  key: 'P',
  hint: 'Click a place to point it out to the players.',
  touchHint: () => 'Tap a place to point it out to the players.',
  hover: () => ({ cursor: 'crosshair' }),
  begin: (editor, { point }) => ping(editor, point),
};
