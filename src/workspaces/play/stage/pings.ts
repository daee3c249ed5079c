import { createStore } from 'zustand';
import { paintPing, PING_TIME } from '../../../draw/play/ping.ts';
import type { Editor } from '../../../editor/editor.ts';
import { perEditor } from '../../../editor/per-editor.ts';
import { shownZoom } from '../../../editor/viewport/camera.ts';
import type { Point } from '../../../grid/cell.ts';

/** A ping spreads over two cells, but no less than this many CSS pixels. */
const LEAST_REACH = 70;

export const pingsOf = perEditor(() =>
  createStore<readonly { at: Point; time: number }[]>(() => []),
);

const isAlive = ({ time }: { time: number }) => performance.now() - time < PING_TIME;

export function showPing(editor: Editor, at: Point): void {
  const ping = { at, time: performance.now() };
  pingsOf(editor).setState((pings) => [...pings.filter(isAlive), ping], true);
}

/** Returns whether any is still spreading. */
export function paintPings(editor: Editor, context: CanvasRenderingContext2D): boolean {
  const reach = Math.max(2, LEAST_REACH / shownZoom(editor.viewport.camera.getState()));
  const alive = pingsOf(editor).getState().filter(isAlive);
  for (const { at, time } of alive) paintPing(context, at, performance.now() - time, reach);
  return alive.length > 0;
}
