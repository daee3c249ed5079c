import { canvasSurface } from '../../draw/surfaces/canvas.ts';
import { levelRect, paintLevel } from '../../draw/painter.ts';
import type { Surface } from '../../draw/surfaces/surface.ts';
import type { Box } from '../../grid/cell.ts';
import { boxRect } from '../../grid/grid.ts';
import { FloorPlan } from '../../plan/floor-plan.ts';
import type { Game } from '../../model/records.ts';
import { bitmaps } from './browser-bitmaps.ts';

/** A part of a square Level to show in place of the whole, and what to paint over it. */
export interface CloseUp {
  readonly area: Box;
  readonly paintOver: (surface: Surface, game: Game, scale: number) => void;
}

/** Sizes a canvas to a Level, at most `side` pixels long, and paints it. */
export function paintPreview(
  canvas: HTMLCanvasElement,
  game: Game,
  levelId: number,
  side: number,
  closeUp?: CloseUp,
) {
  const plan = new FloorPlan(game, levelId);
  const { x, y, width, height } = closeUp
    ? boxRect(plan.grid, closeUp.area)
    : levelRect(plan.level);
  const exact = side / Math.max(width, height);
  const scale = exact >= 3 ? Math.floor(exact) : exact;
  canvas.width = Math.ceil(width * scale);
  canvas.height = Math.ceil(height * scale);
  const context = canvas.getContext('2d')!;
  context.scale(scale, scale);
  context.translate(-x, -y);
  const surface = canvasSurface(context, bitmaps);
  paintLevel(surface, plan, { scale, area: closeUp?.area });
  closeUp?.paintOver(surface, game, scale);
}
