import { createCanvas } from '@napi-rs/canvas';
import { afterEach, expect, test, vi } from 'vitest';
import { createStore } from 'zustand';
import { firstDifference } from '../../../draw/fixtures/likeness.ts';
import { createDungeon } from '../../../dungeon/generate.ts';
import { createDocument } from '../../../editor/document/document.ts';
import { createEditor } from '../../../editor/editor.ts';
import { createRandom } from '../../../model/random.ts';
import { PlayersFeed } from '../../../plan/play/feed.ts';
import { randomSession } from '../../../plan/play/fixtures/sessions.ts';
import { applyChanges } from '../../../model/changes.ts';
import { drawStill } from '../stage/painting.ts';
import { paintingsOf } from './paintings.ts';

const VIEW = { x: 3, y: 2, zoom: 5, width: 176, height: 124, pixelRatio: 1 };
const FRAMING = { rect: { x: 0, y: 0, width: 34, height: 24 }, diagonal: null, grid: true };

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

test.each([
  { grid: 'square', preset: 'keep' },
  { grid: 'hex', preset: 'cavern' },
])('drawing only what changed gives the whole picture in a $preset', (options) => {
  vi.stubGlobal('document', { createElement: () => createCanvas(1, 1) });
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  const game = createDungeon({ generator: 2, seed: 4, rows: 24, cols: 34, ...options });
  const feed = new PlayersFeed(() => null);
  const [first, ...plays] = randomSession(game, createRandom('parts'), 12).plays;
  let { showing } = feed.next(game, first, 0, FRAMING);
  const editor = createEditor(createDocument(showing.map), { startFor: () => ({}) });
  const receiver = createStore(() => ({ showing, editor }));

  function screen() {
    const layers = Object.values(paintingsOf(receiver, editor)).map((painting) => ({
      painting,
      context: createCanvas(VIEW.width, VIEW.height).getContext('2d'),
    }));
    return () =>
      layers.map(({ painting, context }) => {
        for (let isMoving = true; isMoving; now += 400) {
          const still = painting.next();
          drawStill(context, still, VIEW);
          isMoving = still.isMoving;
        }
        return context.getImageData(0, 0, VIEW.width, VIEW.height);
      });
  }

  const kept = screen();
  const opening = kept();
  for (const play of plays) {
    showing = applyChanges(showing, feed.next(game, play, 0, FRAMING)?.changes ?? []);
    editor.document.preview(showing.map);
    receiver.setState({ showing });
    const whole = screen()();
    kept().forEach((layer, at) => expect(firstDifference(layer, whole[at])).toBeNull());
  }
  kept().forEach((layer, at) => expect(firstDifference(layer, opening[at])).not.toBeNull());
});
