import { loadArt } from '../draw/art.ts';
import { FloorPlan } from '../plan/floor-plan.ts';
import type { Game } from '../model/records.ts';
import type { ExportFormat } from './export-formats.ts';
import type { ExportOptions, Host } from './format.ts';
import { gameFor, showsSecretFloor, subjectFor } from './output/audience.ts';
import { lossesOf } from './output/losses.ts';
import { cropped } from './output/parts.ts';
import { planSheets } from './pdf/sheets.ts';
import { frameOf, rescaled, type Frame } from './picture/frame.ts';
import { paintFrame } from './picture/paint.ts';
import { FOUNDRY_CELLS, sceneOf, UNIVERSAL_CELLS, type Scene } from './tabletop/scene.ts';
import { inTiles } from './tiled/skinned/bake.ts';
import { tileSizeOf } from './tiled/tile-size.ts';

/** What can be said of an export quickly, before it is written. It is of the first chosen Level. */
export interface Preview {
  readonly png: Uint8Array | null;
  /** The final picture, for a format that has one. */
  readonly frame: Pick<Frame, 'width' | 'height' | 'cell'> | null;
  /** The size of a tile map, in words. */
  readonly tiles?: string;
  /** Whether the `page` layout was asked for, and has too little room. */
  readonly overflows?: boolean;
  readonly lost: readonly string[];
  readonly showsSecretFloor: boolean;
}

/** Over twice the size that is shown: a browser shrinks by less than half without averaging. */
const PREVIEW_SIDE = 1400;
const SHEET_COLOR = '#c2185b';

/** The Level and the frame that the format's own writer draws, from the same functions. */
function framed(shown: Game, format: ExportFormat, options: ExportOptions): Scene {
  const id = options.levels[0]!;
  if (format.preview === 'tabletop') {
    return sceneOf(shown, id, options, format.id === 'uvtt' ? UNIVERSAL_CELLS : FOUNDRY_CELLS);
  }
  const isCutOut = format.whole || format.preview === 'tiles';
  const plan = new FloorPlan(isCutOut ? cropped(shown, options) : shown, id);
  const bare = isCutOut || options.layout === 'inch';
  const area = isCutOut ? null : options.area;
  return { plan, frame: frameOf(plan.game, plan.level, { ...options, area, bare }) };
}

export async function previewOf(
  whole: Game,
  format: ExportFormat,
  chosen: ExportOptions,
  host: Host,
): Promise<Preview> {
  const { game, options } = await subjectFor(whole, chosen, host);
  const facts = {
    lost: lossesOf(game, format, options),
    showsSecretFloor: Boolean(format.options?.includes('view')) && showsSecretFloor(game, options),
  };
  if (format.preview === 'text') return { png: null, frame: null, ...facts };

  const { shown } = gameFor(game, options);
  await loadArt(game, options.layout === 'poster');
  if (options.layout === 'page') {
    const { previewPage } = await import('./page/write.ts');
    const plans = options.levels.map((id) => new FloorPlan(shown, id));
    const png = await previewPage(plans, options, host);
    return { png, frame: null, overflows: png === null, ...facts };
  }

  const { plan, frame } = framed(shown, format, options);
  const { width, height, cell } = frame;
  const fitting = (cell * PREVIEW_SIDE) / Math.max(width, height);
  const small = rescaled(frame, fitting > 3 ? Math.floor(fitting) : fitting);
  const graphics = await host.graphics();
  const context = await paintFrame(plan, small, options, graphics);
  if (options.layout === 'inch') outlineSheets(context, small, plan, options);
  return {
    png: await graphics.encode(context, 'png'),
    frame: format.options?.includes('cell') ? { width, height, cell } : null,
    tiles:
      format.preview === 'tiles'
        ? tilesOf(options.faithful ? plan : inTiles(plan), options)
        : undefined,
    ...facts,
  };
}

function tilesOf({ game, level }: FloorPlan, { faithful }: ExportOptions): string {
  const { cellWidth, cellHeight } = faithful ? level.grid : tileSizeOf(game, level).spec;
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
