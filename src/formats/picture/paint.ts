import { Bitmaps } from '../../draw/surfaces/bitmaps.ts';
import { canvasSurface } from '../../draw/surfaces/canvas.ts';
import { backgroundOf } from '../../draw/looks/looks.ts';
import { paintLevel, type PaintOptions } from '../../draw/painter.ts';
import type { Rect } from '../../grid/cell.ts';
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

type Finish = Pick<ExportOptions, 'grid' | 'transparent'>;

/** What the painter is asked for a frame. The caller lays the background, out to the margin. */
export function paintingOf(
  { cell, area, rect, hasBands }: Frame,
  { grid, transparent }: Finish,
): PaintOptions {
  const part = hasBands ? { seen: rect } : { area };
  return {
    ...part,
    scale: cell,
    grid,
    margins: hasBands,
    background: false,
    hatching: !transparent,
  };
}

/** In cells. A path costs a canvas far more than in proportion to its length. */
const PIECE_SIDE = 64;
const LEAST_PIECE_PIXELS = 512;

/** A frame's pixels within its margin, in parts that are painted one by one. */
function piecesOf({ width, height, inset, cell }: Frame): Rect[] {
  const side = Math.max(LEAST_PIECE_PIXELS, Math.ceil(PIECE_SIDE * cell));
  const [start, right, bottom] = [Math.round(inset), width - inset, height - inset];
  const pieces: Rect[] = [];
  for (let y = start; y < bottom; y += side) {
    for (let x = start; x < right; x += side) {
      pieces.push({ x, y, width: Math.min(side, right - x), height: Math.min(side, bottom - y) });
    }
  }
  return pieces;
}

function seenIn({ matrix: [across, , , down, left, top] }: Frame, piece: Rect): Rect {
  const [x, y] = [(piece.x - left) / across, (piece.y - top) / down];
  return { x, y, width: piece.width / across, height: piece.height / down };
}

/** Draws a frame on a canvas of its own. The margin has the Level's background. */
export async function paintFrame(
  plan: FloorPlan,
  frame: Frame,
  options: Finish,
  graphics: Graphics,
): Promise<CanvasRenderingContext2D> {
  checkFrame(frame);
  const bitmaps = await loadBitmaps(plan.game, graphics);
  const context = graphics.createContext(frame.width, frame.height);
  const painting = paintingOf(frame, options);
  const pieces = piecesOf(frame);
  for (const piece of pieces) {
    context.save();
    context.beginPath();
    context.rect(piece.x, piece.y, piece.width, piece.height);
    context.clip();
    context.transform(...frame.matrix);
    paintLevel(
      canvasSurface(context, bitmaps),
      plan,
      pieces.length > 1 ? { ...painting, seen: seenIn(frame, piece) } : painting,
    );
    context.restore();
  }
  if (frame.poster) {
    context.save();
    context.transform(...frame.matrix);
    frame.poster.paint(canvasSurface(context, bitmaps));
    context.restore();
  }
  if (!options.transparent) fillBehind(context, backgroundOf(plan.level));
  return context;
}

export function fillBehind(context: CanvasRenderingContext2D, color: Color): void {
  context.globalCompositeOperation = 'destination-over';
  context.fillStyle = color;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
}
