import { createStore } from 'zustand';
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
import { partyPlan, playHere, playSession, type Drag } from '../session.ts';
import { figureFollower, type Figure } from './figures.ts';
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

interface Piece extends Figure {
  readonly token: Token;
  readonly isChosen: boolean;
  readonly portrait: CanvasImageSource | null;
}

/** A token as the game master sees it: faint if it is hidden, and ringed if it is chosen. */
function paintPiece(context: CanvasRenderingContext2D, piece: Piece): void {
  const { token, isChosen, portrait } = piece;
  context.save();
  if (token.hidden) context.globalAlpha = HIDDEN_OPACITY;
  paintToken(context, token, piece, portrait);
  context.globalAlpha = 1;
  if (token.hidden) context.setLineDash([0.16, 0.13]);
  if (isChosen || token.hidden) {
    ring(context, piece, tokenRadius(token) + 0.08, isChosen ? ACCENT : '#1f1d1a');
  }
  context.restore();
}

function figuresOf(editor: Editor): { finds: Figure[]; standing: Piece[]; dragged: Piece[] } {
  const { tokens, found } = playHere(editor);
  const { drag, tokenId } = playSession(editor).getState();
  const plan = partyPlan(editor);
  const pieceAt = (token: Token, at: Point): Piece => ({
    ...at,
    reach: token.size,
    token,
    isChosen: token.id === tokenId,
    portrait: portraitsOf(editor).get(token.portrait),
  });
  return {
    finds: found
      .flatMap((cell) => plan.tilexesAt(cell))
      .filter((tilex) => isFound(tilex, found))
      .map((tilex) => ({ ...itemFrame(plan.game, tilex).centre, reach: 1 })),
    standing: stackedTokens(tokens)
      .filter(({ id }) => id !== drag?.token.id)
      .map((token) => pieceAt(token, tokenCentre(plan.grid, token))),
    dragged: drag ? [pieceAt(drag.token, drag.way.at(-1)!)] : [],
  };
}

/** The tokens with the trail of one that is dragged, the pings, and a ring round what has been found. */
export function pieces(editor: Editor): Painting {
  const session = playSession(editor);
  const stores = [editor.document, editor.viewport, pingsOf(editor), portraitsOf(editor).arrivals];
  const followFigures = figureFollower();
  let last: { drag: Drag | null; hasPings: boolean } = { drag: null, hasPings: false };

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
      const zoom = shownZoom(editor.viewport.camera.getState());
      const { finds, standing, dragged } = figuresOf(editor);
      const { drag } = session.getState();
      const [before, hasPings] = [last, isPinging(editor)];
      last = { drag, hasPings };
      const changed = followFigures([...finds, ...standing, ...dragged]);
      if (before.drag) changed.push(dragChange(before.drag, drag, zoom));
      if (drag) changed.push(dragChange(drag, before.drag, zoom));

      function paint(context: CanvasRenderingContext2D, seen: Rect): void {
        const isSeen = ({ x, y, reach }: Figure) => isNearRect(seen, x, y, reach);
        for (const find of finds.filter(isSeen)) ring(context, find, 0.55, FOUND);
        for (const piece of standing.filter(isSeen)) paintPiece(context, piece);
        if (drag) paintTrail(context, drag, zoom);
        for (const piece of dragged) paintPiece(context, piece);
        paintPings(editor, context);
      }
      return { changed: hasPings || before.hasPings ? null : changed, isMoving: hasPings, paint };
    },
  };
}
