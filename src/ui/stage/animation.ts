import type { RefObject } from 'react';
import { animatedRects } from '../../draw/animated.ts';
import type { Editor } from '../../editor/editor.ts';
import { frameOf } from '../../editor/viewport/camera.ts';
import { cellsUnder } from '../../grid/grid.ts';
import { partShown } from './paint-pixels.ts';
import { pictureOf } from './viewport-picture.ts';

/** With fewer pixels to a cell, frames cannot be told apart, and too many cells are in view. */
const LEAST_SCALE = 6;
/** In milliseconds. The longer wait is how soon a tile that is panned into view starts to play. */
const WAIT = { least: 30, most: 250 };

/** Plays the animated tiles in view until the returned function is called. */
export function playAnimations(
  editor: Editor,
  element: RefObject<HTMLElement | null>,
  redraw: () => void,
) {
  const { picture } = pictureOf(editor);
  let timer: ReturnType<typeof setTimeout>;
  let shown = performance.now();

  function tick(): void {
    const frame = frameOf(editor.viewport.camera.getState());
    const now = performance.now();
    let next = Infinity;
    // A slow machine drops frames, and never falls behind with the user's own work.
    if (element.current?.dataset.work === 'view') next = now;
    else if (frame.scale >= LEAST_SCALE && !document.hidden) {
      const plan = editor.viewport.shownPlan();
      const seen = partShown(frame, { x: 0, y: 0, width: frame.width, height: frame.height });
      const changed = animatedRects(plan, cellsUnder(plan.grid, seen), shown, now);
      picture.showTime((shown = now), changed.rects);
      if (changed.rects.length > 0) redraw();
      next = changed.next;
    }
    timer = setTimeout(tick, Math.max(WAIT.least, Math.min(next - now, WAIT.most)));
  }

  picture.showTime(shown, null);
  redraw();
  tick();
  return () => {
    clearTimeout(timer);
    picture.showTime(undefined, null);
    redraw();
  };
}
