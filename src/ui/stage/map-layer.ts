import { viewOf } from '../../plan/views.ts';
import { frameOf, type Frame } from '../../editor/camera.ts';
import { levelBeside } from '../../editor/commands/level.ts';
import { useDisplay } from '../../editor/display.ts';
import { planFollower, shownPlan } from '../../editor/plans.ts';
import { useEditor } from '../../editor/store.ts';
import { MapCache } from './map-cache.ts';

const GHOST_OPACITY = 0.22;

export const mapCache = new MapCache();
const ghostCache = new MapCache();
const followGhost = planFollower();

/** The view last drawn. Once the canvas holds it whole, only what an edit changes is drawn. */
let onCanvas: { readonly view: string; readonly whole: boolean } | null = null;

/** To be called when the canvas was emptied, as a change of size does. */
export function forgetCanvas(): void {
  onCanvas = null;
}

export function refreshMap(): void {
  mapCache.refresh();
  ghostCache.refresh();
}

/** Draws the Level in view, and its ghost. Returns false if another frame is needed to finish. */
export function drawMap(context: CanvasRenderingContext2D): boolean {
  const frame = frameOf();
  const plan = shownPlan();
  const { grid, ghost } = useDisplay.getState();
  const { height, width, grid: geometry } = plan.level;
  const view = JSON.stringify([{ ...frame, zoom: 0 }, height, width, geometry]);
  const same = view === onCanvas?.view;
  if (same && mapCache.isStretching(frame)) return false;
  const holds = same && onCanvas!.whole && !ghost;
  context.resetTransform();
  const { game, committed } = useEditor.getState();
  if (holds && game !== committed && mapCache.touchUp(context, plan, frame, { grid })) return true;
  const finished = mapCache.draw(context, plan, frame, { grid }, holds ? 'update' : 'replace');
  onCanvas = { view, whole: (holds || finished) && !ghost };
  return drawGhost(context, frame) && finished;
}

function drawGhost(context: CanvasRenderingContext2D, frame: Frame): boolean {
  const { ghost } = useDisplay.getState();
  const levelId = ghost ? levelBeside(ghost === 'below' ? 1 : -1) : undefined;
  if (levelId === undefined) return true;
  const { committed, view } = useEditor.getState();
  if (!committed.levels.records[levelId]) return true;
  context.globalAlpha = GHOST_OPACITY;
  const plan = followGhost(viewOf(committed, view), levelId);
  return ghostCache.draw(context, plan, frame, { grid: false, background: false }, 'overlay');
}
