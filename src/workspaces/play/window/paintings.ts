import { Fog, type FogStyle } from '../../../draw/play/fog.ts';
import { paintSight, type Eye } from '../../../draw/play/sight.ts';
import { paintToken } from '../../../draw/play/token.ts';
import type { Editor } from '../../../editor/editor.ts';
import type { Rect } from '../../../grid/cell.ts';
import { growRect } from '../../../grid/rect.ts';
import type { Showing, ShownToken } from '../../../plan/play/feed.ts';
import { sightRange } from '../../../plan/play/seeing.ts';
import { stackedTokens, tokenCentre } from '../../../plan/play/tokens.ts';
import { createContext } from '../../../ui/stage/browser-bitmaps.ts';
import { figureFollower, rectOf } from '../stage/figures.ts';
import type { Painting, Still } from '../stage/painting.ts';
import { isPinging, paintPings, pingsOf } from '../stage/pings.ts';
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

const NOTHING: Still = { changed: null, paint() {} };

/** Gives where the light lay in the last frame, and where it lies in this one. */
function lightFollower(): (eyes: readonly Eye[]) => Rect[] {
  let last: Rect[] = [];
  return (eyes) => {
    const before = last;
    last = eyes.map(({ at, range }) => rectOf({ ...at, reach: range }));
    return [...before, ...last];
  };
}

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

  const painting = (next: (showing: Showing) => Still): Painting => ({
    subscribe: (redraw) => receiver.subscribe(redraw),
    next() {
      const { showing, editor: current } = receiver.getState();
      if (!showing || current !== editor) return NOTHING;
      glide.keepOnly(showing.tokens.map(({ id }) => id));
      const still = next(showing);
      return { ...still, isMoving: still.isMoving || glide.isMoving };
    },
  });

  const followTorches = lightFollower();
  const torches = painting((showing) => {
    const eyes = eyesOf(showing);
    return {
      changed: followTorches(eyes),
      paint: (context) => paintSight(context, plan(), eyes, TORCHLIGHT),
    };
  });

  const followSight = lightFollower();
  let lastDim: string | null = null;
  const dark = painting((showing) => {
    const eyes = showing.sight ? eyesOf(showing) : [];
    const dim = showing.sight ? DIM[isNight() ? 'night' : 'day'] : null;
    const [lit, uncovered] = [followSight(eyes), fog.follow(plan(), showing.explored)];
    const changed = uncovered && dim === lastDim ? [...lit, ...uncovered] : null;
    lastDim = dim;
    function paint(context: CanvasRenderingContext2D, seen: Rect): void {
      if (dim) {
        const { x, y, width, height } = growRect(seen, 1);
        context.fillStyle = dim;
        context.fillRect(x, y, width, height);
        context.globalCompositeOperation = 'destination-out';
        paintSight(context, plan(), eyes, '#000000');
        context.globalCompositeOperation = 'source-over';
      }
      fog.paint(context, plan(), growRect(seen, 1));
    }
    return { changed, paint };
  });

  const followFigures = figureFollower();
  let hadPings = false;
  const pieces = painting(({ tokens }) => {
    const figures = stackedTokens(tokens).map((token) => ({
      ...placeOf(token),
      reach: token.size,
      token,
      portrait: portraitOf(token.portrait),
    }));
    const [moved, hasPings] = [followFigures(figures), isPinging(editor)];
    const changed = hadPings || hasPings ? null : moved;
    hadPings = hasPings;
    function paint(context: CanvasRenderingContext2D): void {
      for (const figure of figures) paintToken(context, figure.token, figure, figure.portrait);
      paintPings(editor, context);
    }
    return { changed, isMoving: hasPings, paint };
  });
  function subscribe(redraw: () => void) {
    const stops = [receiver.subscribe(redraw), pingsOf(editor).subscribe(redraw)];
    return () => stops.forEach((stop) => stop());
  }
  return { torches, dark, pieces: { ...pieces, subscribe } };
}
