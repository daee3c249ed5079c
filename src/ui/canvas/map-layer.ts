import { viewOf } from '../../dungeon/views.ts';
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

/** What the canvas holds, finished. While that stays the same, an edit replaces only its tiles. */
let onCanvas: string | null = null;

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
  const drawing = JSON.stringify([frame, height, width, geometry]);
  const holds = drawing === onCanvas && !ghost;
  context.resetTransform();
  if (!holds) context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  const finished = mapCache.draw(context, plan, frame, { grid }, holds);
  onCanvas = finished && !ghost ? drawing : null;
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
  return ghostCache.draw(context, plan, frame, { grid: false, background: false });
}
