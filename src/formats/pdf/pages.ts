import { LEGEND_ENTRY, legendOf, paintLegend } from '../../draw/legend.ts';
import { backgroundOf, lookOnPaper } from '../../draw/looks/looks.ts';
import { paintLevel } from '../../draw/painter.ts';
import { Path } from '../../draw/path.ts';
import { sheetRect } from '../../draw/sheet.ts';
import type { Point, Rect } from '../../grid/cell.ts';
import { growRect, intersectRects, middleOf } from '../../grid/rect.ts';
import type { FloorPlan } from '../../plan/floor-plan.ts';
import { lightness } from '../../model/color.ts';
import { levelBox } from '../../model/lookup.ts';
import { counted } from '../../model/words.ts';
import type { ExportOptions } from '../format.ts';
import type { Drawing } from '../output/workload.ts';
import { areaRect } from '../picture/frame.ts';
import {
  CAPTION_HEIGHT,
  MAX_ENLARGEMENTS,
  planEnlargements,
  SURROUND,
  type Enlargements,
} from './enlargements.ts';
import { FAINT_INK, fitted, INK, MARGIN, paintFooter } from './flow.ts';
import {
  INCH,
  OVERLAP,
  paperOf,
  planSheets,
  sheetCaption,
  type Sheet,
  type SheetPlan,
} from './sheets.ts';
import type { PdfSurface } from './surface.ts';

/** Detail is chosen as for a picture of this many dots to the inch. */
const DETAIL_DPI = 150;
const HEADING_HEIGHT = 46;
/** From the middle of the line of small print to the map below it. */
const NOTE_HEIGHT = 17;
const LEGEND_SCALE = 16;
const GUIDE = '#c2185b';

/** One Level on its way to the pages. */
export interface Printing {
  readonly page: PdfSurface;
  readonly plan: FloorPlan;
  readonly title: string;
  readonly options: ExportOptions;
}

/** The title, compass and scale bar go with a whole map, and never on the table. */
function showsBands({ plan, options }: Pick<Printing, 'plan' | 'options'>): boolean {
  // Lettering that is meant for a dark background would vanish on bare paper.
  const wouldVanish = options.transparent && lightness(backgroundOf(plan.level)) < 0.5;
  return options.layout === 'key' && !options.area && !wouldVanish;
}

/** Draws a part of the map with its top left at a point, then `overlay` in the same map units. */
function paintMap(printing: Printing, rect: Rect, at: Point, scale: number, overlay?: () => void) {
  const { page, plan, options } = printing;
  const matrix = [scale, 0, 0, scale, at.x - rect.x * scale, at.y - rect.y * scale] as const;
  page.group({ matrix }, () => {
    page.clip(new Path().rect(rect), () =>
      paintLevel(page, plan, {
        scale: (scale / INCH) * DETAIL_DPI,
        seen: rect,
        grid: options.grid,
        background: !options.transparent,
        hatching: true,
        margins: showsBands(printing),
      }),
    );
    overlay?.();
  });
}

/** The most that a Level's pages draw of it: its sheets, its enlargements, or its one page. */
export function detailedDrawing(plan: FloorPlan, options: ExportOptions): Drawing {
  const area = options.area ?? levelBox(plan.level);
  if (options.layout === 'inch') {
    // Too many sheets is the plainer refusal, so it comes first.
    planSheets(plan, options);
    return { plan, area, scale: DETAIL_DPI };
  }
  const { scale } = fitOnPage({ plan, options }, () => 0);
  const parts = planEnlargements(plan, options, scale);
  const largest = parts && parts.sheets.length <= MAX_ENLARGEMENTS ? parts.scale : scale;
  return { plan, area, scale: (largest / INCH) * DETAIL_DPI };
}

/** Where the whole map goes on one page, below a heading and above `reserved` points. */
function fitOnPage(
  printing: Pick<Printing, 'plan' | 'options'>,
  reserved: (width: number) => number,
) {
  const {
    plan: { level },
    options,
  } = printing;
  const rect = showsBands(printing) ? sheetRect(level) : areaRect(level, options.area);
  const hasOwnTitle = showsBands(printing) && level.lookSettings?.title;
  const top = MARGIN + (hasOwnTitle ? NOTE_HEIGHT : HEADING_HEIGHT);
  const layouts = [false, true].map((isLandscape) => {
    const paper = paperOf(options.paper, isLandscape);
    const width = paper.width - 2 * MARGIN;
    const height = paper.height - top - MARGIN - reserved(width);
    const scale = Math.min(width / rect.width, height / rect.height, INCH);
    const at = { x: (paper.width - rect.width * scale) / 2, y: top };
    return { paper, width, scale, rect, at, hasOwnTitle };
  });
  return layouts.reduce((a, b) => (b.scale > a.scale ? b : a));
}

/** A page with a heading and the whole map, on which any sheets are outlined and numbered. */
function paintOverview(
  printing: Printing,
  { paper, width, scale, rect, at, hasOwnTitle }: ReturnType<typeof fitOnPage>,
  subtitle: string,
  sheets: readonly Sheet[],
): void {
  const { page, title } = printing;
  page.addPage(paper);
  const heading = { color: INK, size: 18, bold: true, align: 'left' } as const;
  if (!hasOwnTitle)
    page.text(fitted(page, title, width, heading), { x: MARGIN, y: MARGIN + 8 }, heading);
  const small = { color: FAINT_INK, size: 9, align: 'left' } as const;
  page.text(fitted(page, subtitle, width, small), { x: MARGIN, y: at.y - NOTE_HEIGHT }, small);
  paintFooter(page, title);
  paintMap(printing, rect, at, scale, () => {
    for (const { number, rect: part } of sheets) {
      page.stroke(new Path().rect(part), { color: GUIDE, width: 1 / scale });
      const size = Math.min(Math.max(part.width, part.height) / 4, 18 / scale);
      page.text(`${number}`, middleOf(part), { color: GUIDE, halo: '#ffffff', size, bold: true });
    }
  });
}

/**
 * The whole map on one page with its legend beneath, and then enlarged over more pages if its names
 * are too small there. Returns false if that would take too many, and the names stay too small.
 */
export function paintMapPages(printing: Printing): boolean {
  const { page, plan, options } = printing;
  const { level } = plan;
  const legend = legendOf(plan.game, level);
  const columnsIn = (width: number) => Math.floor(width / LEGEND_SCALE / LEGEND_ENTRY.width);
  const legendHeight = (width: number) =>
    (Math.ceil(legend.length / columnsIn(width)) * LEGEND_ENTRY.height + 1) * LEGEND_SCALE;
  const fit = fitOnPage(printing, legendHeight);
  const wanted = planEnlargements(plan, options, fit.scale);
  const parts = wanted && wanted.sheets.length <= MAX_ENLARGEMENTS ? wanted : null;

  const cell = level.grid.kind === 'hex' ? 'hex' : 'square';
  const subtitle = [
    !level.farm && `1 ${cell} = ${level.distance} ${level.distanceUnit}`,
    parts && 'The numbered parts are enlarged on the next pages.',
  ];
  paintOverview(printing, fit, subtitle.filter(Boolean).join('. '), parts?.sheets ?? []);
  const top = fit.at.y + fit.rect.height * fit.scale + LEGEND_SCALE * 0.75;
  page.group({ matrix: [LEGEND_SCALE, 0, 0, LEGEND_SCALE, MARGIN, top] }, () =>
    paintLegend(page, lookOnPaper(level), legend, columnsIn(fit.width)),
  );
  parts?.sheets.forEach((sheet) => paintEnlargement(printing, parts, sheet));
  return parts === wanted;
}

function paintEnlargement(printing: Printing, parts: Enlargements, sheet: Sheet): void {
  const { page, plan, title, options } = printing;
  const { paper, scale } = parts;
  const rect = intersectRects(growRect(sheet.rect, SURROUND), areaRect(plan.level, options.area))!;
  page.addPage(paper);
  const caption = { color: INK, size: 11, bold: true, align: 'left' } as const;
  page.text(sheetCaption(parts, sheet, 'Part'), { x: MARGIN, y: MARGIN + 4 }, caption);
  paintFooter(page, title);
  paintMap(printing, rect, { x: MARGIN, y: MARGIN + CAPTION_HEIGHT }, scale, () => {
    const dash = [3 / scale, 3 / scale];
    page.stroke(new Path().rect(sheet.rect), { color: GUIDE, width: 0.5 / scale, dash });
  });
}

/** Shows where each sheet goes. */
export function paintSheetGuide(printing: Printing, { sheets, empty }: SheetPlan): void {
  const skipped = empty > 0 ? `, ${counted(empty, 'empty one')} left out` : '';
  const subtitle =
    `${counted(sheets.length, 'sheet')}${skipped}. Print at 100%, trim each sheet’s top and left, ` +
    'and lay it on its neighbours’ dashed lines.';
  paintOverview(
    printing,
    fitOnPage(printing, () => 0),
    subtitle,
    sheets,
  );
}

/** One sheet at an inch per cell. It runs on past dashed lines at its right and bottom. */
export function paintSheet(printing: Printing, sheets: SheetPlan, sheet: Sheet): void {
  const [{ paper }, { rect }] = [sheets, sheet];
  const { page, plan, title, options } = printing;
  const whole = areaRect(plan.level, options.area);
  const [right, bottom] = [rect.x + rect.width, rect.y + rect.height];
  const width = Math.min(rect.width + OVERLAP, whole.x + whole.width - rect.x);
  const height = Math.min(rect.height + OVERLAP, whole.y + whole.height - rect.y);
  const at = { x: INCH * 0.4, y: INCH * 0.45 };
  const [seams, ticks] = [new Path(), new Path()];
  if (width > rect.width + 0.01) seams.line(right, rect.y, right, rect.y + height);
  if (height > rect.height + 0.01) seams.line(rect.x, bottom, rect.x + width, bottom);
  for (const x of [rect.x, right]) ticks.line(x, rect.y - 0.15, x, rect.y - 0.03);
  for (const y of [rect.y, bottom]) ticks.line(rect.x - 0.15, y, rect.x - 0.03, y);

  page.addPage(paper);
  paintMap(printing, { ...rect, width, height }, at, INCH, () => {
    const pen = { color: GUIDE, width: 0.008, cap: 'butt' } as const;
    page.stroke(seams, { ...pen, dash: [0.06, 0.06] });
    page.stroke(ticks, pen);
  });
  const style = { color: FAINT_INK, size: 8, align: 'left' } as const;
  const caption = fitted(
    page,
    `${sheetCaption(sheets, sheet)} · ${title}`,
    paper.width - 2 * MARGIN,
    style,
  );
  page.text(caption, { x: at.x + 6, y: at.y - 8 }, style);
}
