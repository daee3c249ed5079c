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

export const isPinging = (editor: Editor) => pingsOf(editor).getState().some(isAlive);

export function paintPings(editor: Editor, context: CanvasRenderingContext2D): void {
  const reach = Math.max(2, LEAST_REACH / shownZoom(editor.viewport.camera.getState()));
  for (const { at, time } of pingsOf(editor).getState().filter(isAlive)) {
    paintPing(context, at, performance.now() - time, reach);
  }
}
