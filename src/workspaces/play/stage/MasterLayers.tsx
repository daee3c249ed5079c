import { useEffect, useMemo } from 'react';
import { Fog, type FogStyle } from '../../../draw/play/fog.ts';
import { paintToken } from '../../../draw/play/token.ts';
import type { Editor } from '../../../editor/editor.ts';
import { ACCENT } from '../../../editor/viewport/overlays.ts';
import type { Point } from '../../../grid/cell.ts';
import { isNearRect } from '../../../grid/rect.ts';
import { itemFrame } from '../../../model/item-frame.ts';
import { isFound } from '../../../plan/play/explored/pieces.ts';
import { stackedTokens, tokenCentre, tokenRadius } from '../../../plan/play/tokens.ts';
import { useEditor } from '../../../ui/editor-context.ts';
import { createContext } from '../../../ui/stage/browser-bitmaps.ts';
import { broadcast } from '../broadcast.ts';
import { partyPlan, playHere, playSession, showPlayedDoors, subscribeToPlay } from '../session.ts';
import { CanvasLayer, type Painting } from './CanvasLayer.tsx';
import { paintPings, pingsOf } from './pings.ts';
import { portraitLoader } from './portraits.ts';

const TINT: FogStyle = { color: '#1d2350', behindWalls: 0.3, inroad: 0, softness: 0.06 };
const FOUND = '#e8890c';
const HIDDEN_OPACITY = 0.55;

function fogTint(editor: Editor): Painting {
  const fog = new Fog(TINT, { createContext });
  return {
    subscribe: (redraw) => subscribeToPlay(editor, redraw),
    paint: (context, seen) =>
      fog.paint(context, partyPlan(editor), playHere(editor).explored, seen),
  };
}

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

/** Every token, with those that are hidden faint, and a ring round what has been found. */
function pieces(editor: Editor): Painting {
  let redrawLayer = () => {};
  const portraitOf = portraitLoader(() => redrawLayer());
  return {
    subscribe(redraw) {
      redrawLayer = redraw;
      const stops = [subscribeToPlay(editor, redraw), pingsOf(editor).subscribe(redraw)];
      return () => stops.forEach((stop) => stop());
    },
    paint(context, seen) {
      const { tokens, found } = playHere(editor);
      const plan = partyPlan(editor);
      for (const tilex of found.flatMap((cell) => plan.tilexesAt(cell))) {
        if (isFound(tilex, found)) ring(context, itemFrame(plan.game, tilex).centre, 0.55, FOUND);
      }
      for (const token of stackedTokens(tokens)) {
        const at = tokenCentre(plan.grid, token);
        if (!isNearRect(seen, at.x, at.y, token.size)) continue;
        const isChosen = token.id === playSession(editor).getState().tokenId;
        context.save();
        if (token.hidden) context.globalAlpha = HIDDEN_OPACITY;
        paintToken(context, token, at, portraitOf(token.portrait));
        context.globalAlpha = 1;
        if (token.hidden) context.setLineDash([0.16, 0.13]);
        if (isChosen || token.hidden) {
          ring(context, at, tokenRadius(token) + 0.08, isChosen ? ACCENT : '#1f1d1a');
        }
        context.restore();
      }
      return paintPings(editor, context);
    },
  };
}

/** What the game master sees of play: everything, with the fog as a tint. */
export function MasterLayers() {
  const editor = useEditor();
  const [fog, tokens] = useMemo(() => [fogTint(editor), pieces(editor)], [editor]);
  useEffect(() => {
    broadcast(editor);
    editor.viewport.update({ audience: 'master', selection: null });
    return showPlayedDoors(editor);
  }, [editor]);
  return (
    <>
      <CanvasLayer painting={fog} isCoarse className="fog-tint" />
      <CanvasLayer painting={tokens} />
    </>
  );
}
