import { canvasSurface } from '../../draw/surfaces/canvas.ts';
import { levelRect, paintLevel } from '../../draw/painter.ts';
import { FloorPlan } from '../../plan/floor-plan.ts';
import type { Game } from '../../model/records.ts';
import { bitmaps } from './browser-bitmaps.ts';

/** Sizes a canvas to a Level, at most `side` pixels long, and paints it. */
export function paintPreview(canvas: HTMLCanvasElement, game: Game, levelId: number, side: number) {
  const plan = new FloorPlan(game, levelId);
  const { width, height } = levelRect(plan.level);
  const exact = side / Math.max(width, height);
  const scale = exact >= 3 ? Math.floor(exact) : exact;
  canvas.width = Math.ceil(width * scale);
  canvas.height = Math.ceil(height * scale);
  const context = canvas.getContext('2d')!;
  context.scale(scale, scale);
  paintLevel(canvasSurface(context, bitmaps), plan, { scale });
}
