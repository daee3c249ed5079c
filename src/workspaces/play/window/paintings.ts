import { Fog, type FogStyle } from '../../../draw/play/fog.ts';
import { paintSight, type Eye } from '../../../draw/play/sight.ts';
import { paintToken } from '../../../draw/play/token.ts';
import type { Editor } from '../../../editor/editor.ts';
import { growRect } from '../../../grid/rect.ts';
import type { Showing, ShownToken } from '../../../plan/play/feed.ts';
import { sightRange } from '../../../plan/play/seeing.ts';
import { stackedTokens, tokenCentre } from '../../../plan/play/tokens.ts';
import { createContext } from '../../../ui/stage/browser-bitmaps.ts';
import type { Painting } from '../stage/CanvasLayer.tsx';
import { paintPings, pingsOf } from '../stage/pings.ts';
import { portraitLoader } from '../stage/portraits.ts';
import { Glide } from './glide.ts';
import type { Receiver } from './receiver.ts';

const DARK: FogStyle = {
  color: '#090a10',
  behindWalls: 0.7,
  inroad: 0.4,
  softness: 0.22,
  density: 5,
};
/** Over what was seen before. A Level at night is dark already. */
const DIM = { day: '#0c1024a6', night: '#090b1866' };
const TORCHLIGHT = '#ffe6b8';
const TOKEN_LAG = 170;
/** A token that goes further than this at once, in map units, has not walked there. */
const MAX_GLIDE = 3;

/** What lies over the players' map, from back to front. */
export function paintingsOf(receiver: Receiver, editor: Editor) {
  const fog = new Fog(DARK, { createContext });
  const glide = new Glide<number>(TOKEN_LAG);
  const portraitOf = portraitLoader(() => receiver.setState({}));
  const plan = () => editor.viewport.shownPlan();
  const isNight = () => plan().level.lookSettings?.night === true;
  const placeOf = (token: ShownToken) =>
    glide.toward(token.id, tokenCentre(plan().grid, token), MAX_GLIDE);
  const eyesOf = ({ tokens }: Showing): Eye[] =>
    tokens
      .filter(({ party }) => party)
      .map((token) => ({ at: placeOf(token), range: sightRange(token) }));

  const painting = (
    paint: (showing: Showing, ...on: Parameters<Painting['paint']>) => boolean | void,
  ): Painting => ({
    subscribe: (redraw) => receiver.subscribe(redraw),
    paint(context, seen) {
      const { showing, editor: current } = receiver.getState();
      if (!showing || current !== editor) return false;
      glide.keepOnly(showing.tokens.map(({ id }) => id));
      return paint(showing, context, seen) || glide.isMoving;
    },
  });

  const torches = painting((showing, context) =>
    paintSight(context, plan(), eyesOf(showing), TORCHLIGHT),
  );

  const dark = painting((showing, context, seen) => {
    if (showing.sight) {
      const { x, y, width, height } = growRect(seen, 1);
      context.fillStyle = isNight() ? DIM.night : DIM.day;
      context.fillRect(x, y, width, height);
      context.globalCompositeOperation = 'destination-out';
      paintSight(context, plan(), eyesOf(showing), '#000000');
      context.globalCompositeOperation = 'source-over';
    }
    fog.paint(context, plan(), showing.explored, growRect(seen, 1));
  });

  const pieces = painting(({ tokens }, context) => {
    for (const token of stackedTokens(tokens)) {
      paintToken(context, token, placeOf(token), portraitOf(token.portrait));
    }
    return paintPings(editor, context);
  });
  function subscribe(redraw: () => void) {
    const stops = [receiver.subscribe(redraw), pingsOf(editor).subscribe(redraw)];
    return () => stops.forEach((stop) => stop());
  }
  return { torches, dark, pieces: { ...pieces, subscribe } };
}
