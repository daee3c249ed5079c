import { viewOf } from '../plan/views.ts';
import { FloorPlan } from '../plan/floor-plan.ts';
import { getLevel } from '../model/lookup.ts';
import type { Game } from '../model/records.ts';
import type { ExportOptions, Format, Host } from './format.ts';
import { lossesOf } from './output/losses.ts';
import { cropped } from './output/parts.ts';
import { planSheets } from './pdf/sheets.ts';
import { frameOf, type Frame } from './picture/frame.ts';
import { paintFrame } from './picture/paint.ts';
import { tabletopFrame } from './tabletop/scene.ts';
import { tileSizeOf } from './tiled/tile-size.ts';

/** What can be said of an export quickly, before it is written. It is of the first chosen Level. */
export interface Preview {
  readonly png: Uint8Array | null;
  /** The final picture, for a format that has one. */
  readonly frame: Pick<Frame, 'width' | 'height' | 'cell'> | null;
  /** The size of a tile map, in words. */
  readonly tiles?: string;
  readonly lost: readonly string[];
}

/** Over twice the size that is shown: a browser shrinks by less than half without averaging. */
const PREVIEW_SIDE = 1400;
const SHEET_COLOR = '#c2185b';

export async function previewOf(
  game: Game,
  { writing }: Format,
  options: ExportOptions,
  host: Host,
): Promise<Preview> {
  const part = cropped(game, options);
  const lost = lossesOf(part, options.levels, writing?.lacks);
  if (writing?.preview === 'text') return { png: null, frame: null, lost };

  const plan = new FloorPlan(viewOf(game, options.view), options.levels[0]!);
  const measure = writing?.preview === 'tabletop' ? tabletopFrame : frameOf;
  const full = measure(plan.game, plan.level, options);
  const fitting = (full.cell * PREVIEW_SIDE) / Math.max(full.width, full.height);
  const cell = fitting > 3 ? Math.floor(fitting) : fitting;
  const small = measure(plan.game, plan.level, { ...options, cell });
  const graphics = await host.graphics();
  const context = await paintFrame(plan, small, options, graphics);
  if (options.layout === 'inch') outlineSheets(context, small, plan, options);
  const png = await graphics.encode(context, 'png');
  const tiles = writing?.preview === 'tiles' ? tilesOf(part, options.levels[0]!) : undefined;
  return { png, frame: writing?.options?.includes('cell') ? full : null, tiles, lost };
}

function tilesOf(game: Game, levelId: number): string {
  const level = getLevel(game, levelId);
  const { cellWidth, cellHeight } = tileSizeOf(game, level).spec;
  return `${level.width} × ${level.height} tiles of ${cellWidth} × ${cellHeight} px`;
}

function outlineSheets(
  context: CanvasRenderingContext2D,
  { matrix, cell }: Frame,
  plan: FloorPlan,
  options: ExportOptions,
): void {
  context.globalCompositeOperation = 'source-over';
  context.transform(...matrix);
  context.strokeStyle = SHEET_COLOR;
  context.lineWidth = 3 / cell;
  for (const { rect } of planSheets(plan, options).sheets) {
    context.strokeRect(rect.x, rect.y, rect.width, rect.height);
  }
}
