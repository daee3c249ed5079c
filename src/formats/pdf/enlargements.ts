import { namePlate } from '../../draw/passes/name-plates.ts';
import { intersectRects } from '../../grid/rect.ts';
import { roomsOf } from '../../model/lookup.ts';
import type { FloorPlan } from '../../plan/floor-plan.ts';
import type { ExportOptions } from '../format.ts';
import { areaRect } from '../picture/frame.ts';
import { MARGIN } from './flow.ts';
import { cutUp, paperOf, type SheetPlan } from './sheets.ts';

/** In points: the smallest letters that are left on one page, and the smallest on an enlargement. */
const LEGIBLE = 4;
const COMFORTABLE = 6.5;
/** In cells: how far each page shows its neighbours, so that a name on a seam is whole on one. */
export const SURROUND = 2;
export const CAPTION_HEIGHT = 20;
export const MAX_ENLARGEMENTS = 200;

export interface Enlargements extends SheetPlan {
  /** Points across a cell. */
  readonly scale: number;
}

/** The pages over which a map is spread, or null if its names can be read at `scale`. */
export function planEnlargements(
  plan: FloorPlan,
  options: ExportOptions,
  scale: number,
): Enlargements | null {
  const whole = areaRect(plan.level, options.area);
  const smallest = roomsOf(plan.game, plan.level)
    .flatMap((room) => (!room.hidden && namePlate(plan, room)) || [])
    .filter(({ bounds }) => intersectRects(bounds, whole))
    .reduce((least, { size }) => Math.min(least, size), Infinity);
  if (smallest * scale >= LEGIBLE) return null;

  const [upright, sideways] = [false, true].map((isLandscape): Enlargements => {
    const paper = paperOf(options.paper, isLandscape);
    const share = (cells: number, points: number) => {
      const most = Math.floor(points / (COMFORTABLE / smallest)) - 2 * SURROUND;
      const each = Math.ceil(cells / Math.ceil(cells / most));
      return { cells: each, scale: points / (each + 2 * SURROUND) };
    };
    const across = share(whole.width, paper.width - 2 * MARGIN);
    const down = share(whole.height, paper.height - 2 * MARGIN - CAPTION_HEIGHT);
    const pages = cutUp(plan, whole, across.cells, down.cells);
    return { paper, ...pages, scale: Math.min(across.scale, down.scale) };
  });
  return sideways!.sheets.length < upright!.sheets.length ? sideways! : upright!;
}
