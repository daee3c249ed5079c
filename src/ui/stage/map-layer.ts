import { levelBeside } from '../../editor/commands/level.ts';
import type { Editor } from '../../editor/editor.ts';
import { perEditor } from '../../editor/per-editor.ts';
import { frameOf, type Frame } from '../../editor/viewport/camera.ts';
import { planFollower } from '../../editor/viewport/plan-follower.ts';
import { viewOf } from '../../plan/views.ts';
import { MapCache } from './map-cache.ts';

const GHOST_OPACITY = 0.22;

export const mapCachesOf = perEditor(() => ({
  mapCache: new MapCache(),
  ghostCache: new MapCache(),
  followGhost: planFollower(),
  /** The view last drawn. Once the canvas holds it whole, only what an edit changes is drawn. */
  onCanvas: null as { readonly view: string; readonly whole: boolean } | null,
}));

/** To be called when the canvas was emptied, as a change of size does. */
export function forgetCanvas(editor: Editor): void {
  mapCachesOf(editor).onCanvas = null;
}

export function refreshMap(editor: Editor): void {
  const { mapCache, ghostCache } = mapCachesOf(editor);
  mapCache.refresh();
  ghostCache.refresh();
}

/** Draws the Level in view, and its ghost. Returns false if another frame is needed to finish. */
export function drawMap(editor: Editor, context: CanvasRenderingContext2D): boolean {
  const { mapCache, onCanvas } = mapCachesOf(editor);
  const frame = frameOf(editor.viewport.camera.getState());
  const plan = editor.viewport.shownPlan();
  const { grid, ghost } = editor.viewport.display.getState();
  const { height, width, grid: geometry } = plan.level;
  const view = JSON.stringify([{ ...frame, zoom: 0 }, height, width, geometry]);
  const same = view === onCanvas?.view;
  if (same && mapCache.isStretching(frame)) return false;
  const holds = same && onCanvas.whole && !ghost;
  context.resetTransform();
  const { game, committed } = editor.document.getState();
  if (holds && game !== committed && mapCache.touchUp(context, plan, frame, { grid })) return true;
  const finished = mapCache.draw(context, plan, frame, { grid }, holds ? 'update' : 'replace');
  mapCachesOf(editor).onCanvas = { view, whole: (holds || finished) && !ghost };
  return drawGhost(editor, context, frame) && finished;
}

function drawGhost(editor: Editor, context: CanvasRenderingContext2D, frame: Frame): boolean {
  const { ghost } = editor.viewport.display.getState();
  const levelId = ghost ? levelBeside(editor, ghost === 'below' ? 1 : -1) : undefined;
  if (levelId === undefined) return true;
  const { committed } = editor.document.getState();
  const { audience } = editor.viewport.getState();
  if (!committed.levels.records[levelId]) return true;
  const { ghostCache, followGhost } = mapCachesOf(editor);
  context.globalAlpha = GHOST_OPACITY;
  const plan = followGhost(viewOf(committed, audience), levelId);
  return ghostCache.draw(context, plan, frame, { grid: false, background: false }, 'overlay');
}
