import { createStore } from 'zustand';
import { shallow } from 'zustand/shallow';
import { paintToken } from '../../../draw/play/token.ts';
import type { Editor } from '../../../editor/editor.ts';
import { perEditor } from '../../../editor/per-editor.ts';
import { shownZoom } from '../../../editor/viewport/camera.ts';
import { ACCENT } from '../../../editor/viewport/overlays.ts';
import type { Point, Rect } from '../../../grid/cell.ts';
import { isNearRect } from '../../../grid/rect.ts';
import { itemFrame } from '../../../model/item-frame.ts';
import type { Token } from '../../../model/play.ts';
import { isFound } from '../../../plan/play/explored/pieces.ts';
import { stackedTokens, tokenCentre, tokenRadius } from '../../../plan/play/tokens.ts';
import { partyPlan, playHere, playSession } from '../session.ts';
import type { Painting } from './painting.ts';
import { isPinging, paintPings, pingsOf } from './pings.ts';
import { portraitLoader } from './portraits.ts';
import { dragChange, paintTrail } from './trail.ts';

const FOUND = '#e8890c';
const HIDDEN_OPACITY = 0.55;

const portraitsOf = perEditor(() => {
  const arrivals = createStore(() => ({}));
  return { arrivals, get: portraitLoader(() => arrivals.setState({})) };
});

function ring(context: CanvasRenderingContext2D, at: Point, radius: number, color: string) {
  context.beginPath();
  context.arc(at.x, at.y, radius, 0, 2 * Math.PI);
  for (const [style, width] of [
    ['#ffffff', 0.13],
    [color, 0.07],
  ] as const) {
    context.strokeStyle = style;
    context.lineWidth = width;
    context.stroke();
  }
}

/** A token as the game master sees it: faint if it is hidden, and ringed if it is chosen. */
function paintPiece(editor: Editor, context: CanvasRenderingContext2D, token: Token, at: Point) {
  const isChosen = token.id === playSession(editor).getState().tokenId;
  context.save();
  if (token.hidden) context.globalAlpha = HIDDEN_OPACITY;
  paintToken(context, token, at, portraitsOf(editor).get(token.portrait));
  context.globalAlpha = 1;
  if (token.hidden) context.setLineDash([0.16, 0.13]);
  if (isChosen || token.hidden) {
    ring(context, at, tokenRadius(token) + 0.08, isChosen ? ACCENT : '#1f1d1a');
  }
  context.restore();
}

/** The tokens with the trail of one that is dragged, the pings, and a ring round what has been found. */
export function pieces(editor: Editor): Painting {
  const session = playSession(editor);
  const stores = [editor.document, editor.viewport, pingsOf(editor), portraitsOf(editor).arrivals];
  const zoom = () => shownZoom(editor.viewport.camera.getState());
  let last = { drag: session.getState().drag, causes: [] as unknown[] };

  function paint(context: CanvasRenderingContext2D, seen: Rect): void {
    const { tokens, found } = playHere(editor);
    const { drag } = session.getState();
    const plan = partyPlan(editor);
    for (const tilex of found.flatMap((cell) => plan.tilexesAt(cell))) {
      if (isFound(tilex, found)) ring(context, itemFrame(plan.game, tilex).centre, 0.55, FOUND);
    }
    for (const token of stackedTokens(tokens)) {
      const at = tokenCentre(plan.grid, token);
      const isDrawn = token.id !== drag?.token.id && isNearRect(seen, at.x, at.y, token.size);
      if (isDrawn) paintPiece(editor, context, token, at);
    }
    if (drag) {
      paintTrail(context, drag, zoom());
      paintPiece(editor, context, drag.token, drag.way.at(-1)!);
    }
    paintPings(editor, context);
  }

  return {
    subscribe(redraw) {
      const stops = [
        ...stores.map((store) => store.subscribe(redraw)),
        session.subscribe(({ tokenId, drag }, before) => {
          if (tokenId !== before.tokenId || drag !== before.drag) redraw();
        }),
      ];
      return () => stops.forEach((stop) => stop());
    },
    next() {
      const isMoving = isPinging(editor);
      const { drag: was, causes } = last;
      const { drag } = session.getState();
      last = { drag, causes: [isMoving, ...stores.map((store) => store.getState())] };
      const isOnlyDragged = was && drag && !isMoving && shallow(causes, last.causes);
      const changed = isOnlyDragged
        ? [dragChange(was, drag, zoom()), dragChange(drag, was, zoom())]
        : null;
      return { changed, isMoving, paint };
    },
  };
}
