import { Bitmaps } from '../../draw/surfaces/bitmaps.ts';
import { canvasSurface } from '../../draw/surfaces/canvas.ts';
import { backgroundOf } from '../../draw/looks/looks.ts';
import { paintLevel } from '../../draw/painter.ts';
import type { FloorPlan } from '../../plan/floor-plan.ts';
import type { Game } from '../../model/records.ts';
import type { Color } from '../../model/values.ts';
import type { ExportOptions, Graphics } from '../format.ts';
import { checkFrame, type Frame } from './frame.ts';

export async function loadBitmaps(game: Game, graphics: Graphics): Promise<Bitmaps> {
  const bitmaps = new Bitmaps(graphics);
  await bitmaps.load(game.pictures);
  return bitmaps;
}

/** Draws a frame on a canvas of its own. The margin has the Level's background. */
export async function paintFrame(
  plan: FloorPlan,
  frame: Frame,
  { grid, transparent }: Pick<ExportOptions, 'grid' | 'transparent'>,
  graphics: Graphics,
): Promise<CanvasRenderingContext2D> {
  checkFrame(frame);
  const bitmaps = await loadBitmaps(plan.game, graphics);
  const context = graphics.createContext(frame.width, frame.height);
  const { inset } = frame;
  context.save();
  context.beginPath();
  context.rect(inset, inset, frame.width - 2 * inset, frame.height - 2 * inset);
  context.clip();
  context.transform(...frame.matrix);
  const options = { scale: frame.cell, area: frame.area, grid, background: false };
  paintLevel(canvasSurface(context, bitmaps), plan, { ...options, hatching: !transparent });
  context.restore();
  if (!transparent) fillBehind(context, backgroundOf(plan.level));
  return context;
}

export function fillBehind(context: CanvasRenderingContext2D, color: Color): void {
  context.globalCompositeOperation = 'destination-over';
  context.fillStyle = color;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
}
