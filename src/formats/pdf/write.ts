import { keyedRooms, roomKeyOf } from '../../dungeon/room-key.ts';
import { FloorPlan } from '../../plan/floor-plan.ts';
import type { Game } from '../../model/records.ts';
import { allRecords } from '../../model/table.ts';
import { capitalised, counted } from '../../model/words.ts';
import type { ExportOptions, Host, Writer } from '../format.ts';
import { checkVectors } from '../output/workload.ts';
import { tileCutter } from '../picture/tiles.ts';
import { MAX_ENLARGEMENTS } from './enlargements.ts';
import { paintRoomKey } from './flow.ts';
import { needsStencil } from './lettering.ts';
import { detailedDrawing, paintMapPages, paintSheet, paintSheetGuide } from './pages.ts';
import { paperOf, planSheets } from './sheets.ts';
import { PdfSurface } from './surface.ts';

/** Tiles are enlarged to this many pixels, which is sharp at an inch per cell. */
const TILE_PIXELS = 128;

const TOO_LARGE_TO_SPREAD =
  `Readable room names would take over ${MAX_ENLARGEMENTS} pages, so the map stays on one. ` +
  'Export a selection to read them.';

/** A canvas is asked for only if some text needs it. */
export function hasOtherScripts({ name, levels, rooms, tilexes }: Game): boolean {
  const named = allRecords(tilexes).map((tilex) => [tilex.name, tilex.item]);
  return needsStencil(JSON.stringify([name, levels.records, rooms.records, named]));
}

export async function startPdf(
  game: Game,
  options: ExportOptions,
  host: Host,
): Promise<PdfSurface> {
  const graphics = hasOtherScripts(game) ? await host.graphics() : null;
  return new PdfSurface(game.name, await tileCutter(game, options, host, TILE_PIXELS), graphics);
}

export const writePdf: Writer = async (game, options, host) => {
  const plans = options.levels.map((id) => new FloorPlan(game, id));
  checkVectors(
    'PDF',
    plans.map((plan) => detailedDrawing(plan, options)),
  );
  const page = await startPdf(game, options, host);
  let advice: string | undefined;
  const counts = { sheets: 0, empty: 0 };
  for (const [done, plan] of plans.entries()) {
    const { id } = plan.level;
    const title = game.levelOrder.length > 1 ? `${game.name}: ${plan.level.name}` : game.name;
    const printing = { page, plan, title, options };
    const report = (part: number) =>
      host.progress?.((done + part) / options.levels.length, plan.level.name);
    report(0);
    if (options.layout === 'key') {
      if (!paintMapPages(printing)) advice = TOO_LARGE_TO_SPREAD;
      const key = roomKeyOf(game, id, options.area);
      paintRoomKey(page, paperOf(options.paper), title, key, keyedRooms(game, id).length > 0);
      continue;
    }
    const sheets = planSheets(plan, options);
    counts.sheets += sheets.sheets.length;
    counts.empty += sheets.empty;
    paintSheetGuide(printing, sheets);
    sheets.sheets.forEach((sheet, at) => {
      report(at / sheets.sheets.length);
      paintSheet(printing, sheets, sheet);
    });
  }
  const paper = `${counted(page.pages, 'page')} of ${capitalised(options.paper)}`;
  const guides = options.levels.length > 1 ? 'a guide to each level' : 'a guide';
  const sheets = `${counted(counts.sheets, 'sheet')} and ${guides}, with ${counts.empty} left out as empty`;
  const pages = options.layout === 'key' ? paper : `${paper}: ${sheets}`;
  return { files: [{ path: `${options.stem}.pdf`, bytes: page.finish() }], pages, advice };
};
