// What would be too large is refused here, before the work that would show it.
import { paintLevel } from '../../draw/painter.ts';
import type { Box } from '../../grid/cell.ts';
import { LIMITS } from '../../model/limits.ts';
import { Refusal } from '../../model/refusal.ts';
import { formatNumber } from '../../model/words.ts';
import type { FloorPlan } from '../../plan/floor-plan.ts';
import { SvgSurface } from '../picture/svg-surface.ts';

/** An outline takes over a kilobyte for each of these while it is worked out. */
const MAX_WALL_EDGES = 600_000;

/** Refuses walls that are too many to be outlined in one piece. */
export function checkWalls(plan: FloorPlan, { row: top, col: left, height, width }: Box): void {
  const sides = plan.grid.kind === 'hex' ? 3 : 2;
  if (height * width * sides <= MAX_WALL_EDGES) return;
  let walls = 0;
  for (let row = top; row < top + height; row++) {
    for (let col = left; col < left + width; col++) {
      for (let side = 0; side < sides; side++) if (plan.edgeAt(row, col, side) === 'wall') walls++;
    }
    if (walls <= MAX_WALL_EDGES) continue;
    throw new Refusal(
      `${plan.level.name} has walls along more than ${formatNumber(MAX_WALL_EDGES)} cell edges, ` +
        'which is the limit for this format; export a part of the map, or a PNG.',
    );
  }
}

/** Up to this many cells, a forecast would take about as long as the drawing. */
const QUICKLY_DRAWN = 200 * 200;
/** In cells. */
const SAMPLE_SIDE = 16;
const SAMPLES = 36;
/** A sample also holds what is drawn just outside it, which makes a forecast up to this much too high. */
const OVERDRAW = 1.5;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;
const ANY_TILE = { id: 'tile0', png: new Uint8Array() };

export interface Drawing {
  readonly plan: FloorPlan;
  readonly area: Box;
  /** Pixels per cell, which decide how much detail is drawn. */
  readonly scale: number;
}

function bytesPerCell({ plan, area, scale }: Drawing, samples: number): number {
  const [height, width] = [Math.min(SAMPLE_SIDE, area.height), Math.min(SAMPLE_SIDE, area.width)];
  const surface = new SvgSurface(() => ANY_TILE);
  for (let at = 0; at < samples; at++) {
    const row = area.row + Math.floor(((at + 0.5) / samples) * (area.height - height));
    const col = area.col + Math.floor((((at + 1) * GOLDEN_RATIO) % 1) * (area.width - width));
    paintLevel(surface, plan, { scale, area: { row, col, height, width }, margins: false });
  }
  const bytes = surface.elements.reduce((sum, markup) => sum + markup.length, 0);
  return bytes / (samples * height * width);
}

/** Roughly the fewest bytes that these drawings take as vectors, judged by small parts of them. */
export function forecastBytes(drawings: readonly Drawing[]): number {
  const cellsOf = ({ area }: Drawing) => area.height * area.width;
  const cells = drawings.reduce((sum, drawing) => sum + cellsOf(drawing), 0);
  if (cells <= QUICKLY_DRAWN) return 0;
  const bytesOf = (drawing: Drawing) =>
    cellsOf(drawing) * bytesPerCell(drawing, Math.ceil((SAMPLES * cellsOf(drawing)) / cells));
  return drawings.reduce((sum, drawing) => sum + bytesOf(drawing), 0) / OVERDRAW;
}

export function checkVectors(kind: string, drawings: readonly Drawing[]): void {
  if (forecastBytes(drawings) <= LIMITS.fileBytes) return;
  throw new Refusal(
    `The ${kind} would be more than the limit of ${LIMITS.fileBytes / 2 ** 20} MB; ` +
      'export a part of the map, or a PNG.',
  );
}
