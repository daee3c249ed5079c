import { LEGEND_ENTRY, legendOf, paintLegend } from '../../draw/legend.ts';
import { LOOK_TABLE } from '../../draw/looks/looks.ts';
import { paintLevel } from '../../draw/painter.ts';
import { Path } from '../../draw/path.ts';
import type { Point, Rect } from '../../grid/cell.ts';
import type { FloorPlan } from '../../plan/floor-plan.ts';
import { counted } from '../../model/words.ts';
import type { ExportOptions } from '../format.ts';
import { areaRect } from '../picture/frame.ts';
import { FAINT_INK, fitted, INK, MARGIN, paintFooter } from './flow.ts';
import { INCH, OVERLAP, paperOf, sheetCaption, type Sheet, type SheetPlan } from './sheets.ts';
import type { PdfSurface } from './surface.ts';

/** Detail is chosen as for a picture of this many dots to the inch. */
const DETAIL_DPI = 150;
const HEADING_HEIGHT = 46;
const LEGEND_SCALE = 16;
const GUIDE = '#c2185b';

/** One Level on its way to the pages. */
export interface Printing {
  readonly page: PdfSurface;
  readonly plan: FloorPlan;
  readonly title: string;
  readonly options: ExportOptions;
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
      }),
    );
    overlay?.();
  });
}

/** Starts a page with a heading, and returns where the whole map goes above `reserved` points. */
function startMapPage(
  { page, plan, title, options }: Printing,
  subtitle: string,
  reserved: (width: number) => number,
) {
  const rect = areaRect(plan.level, options.area);
  const layouts = [false, true].map((isLandscape) => {
    const paper = paperOf(options.paper, isLandscape);
    const width = paper.width - 2 * MARGIN;
    const height = paper.height - 2 * MARGIN - HEADING_HEIGHT - reserved(width);
    return { paper, width, scale: Math.min(width / rect.width, height / rect.height, INCH) };
  });
  const { paper, width, scale } = layouts.reduce((a, b) => (b.scale > a.scale ? b : a));
  page.addPage(paper);
  const heading = { color: INK, size: 18, bold: true, align: 'left' } as const;
  page.text(fitted(page, title, width, heading), { x: MARGIN, y: MARGIN + 8 }, heading);
  const small = { color: FAINT_INK, size: 9, align: 'left' } as const;
  page.text(fitted(page, subtitle, width, small), { x: MARGIN, y: MARGIN + 29 }, small);
  paintFooter(page, title);
  const at = { x: (paper.width - rect.width * scale) / 2, y: MARGIN + HEADING_HEIGHT };
  return { rect, at, scale, width };
}

/** The whole map on one page, with its legend beneath. */
export function paintMapPage(printing: Printing): void {
  const { page, plan } = printing;
  const { level } = plan;
  const legend = legendOf(plan.game, level);
  const columnsIn = (width: number) => Math.floor(width / LEGEND_SCALE / LEGEND_ENTRY.width);
  const legendHeight = (width: number) =>
    (Math.ceil(legend.length / columnsIn(width)) * LEGEND_ENTRY.height + 1) * LEGEND_SCALE;
  const cell = level.grid.kind === 'hex' ? 'hex' : 'square';
  const subtitle = level.farm ? '' : `1 ${cell} = ${level.distance} ${level.distanceUnit}`;
  const { rect, at, scale, width } = startMapPage(printing, subtitle, legendHeight);
  paintMap(printing, rect, at, scale);
  const top = at.y + rect.height * scale + LEGEND_SCALE * 0.75;
  page.group({ matrix: [LEGEND_SCALE, 0, 0, LEGEND_SCALE, MARGIN, top] }, () =>
    paintLegend(page, LOOK_TABLE[level.look], legend, columnsIn(width)),
  );
}

/** Shows where each sheet goes. */
export function paintSheetGuide(printing: Printing, { sheets, empty }: SheetPlan): void {
  const skipped = empty > 0 ? `, ${counted(empty, 'empty one')} left out` : '';
  const subtitle =
    `${counted(sheets.length, 'sheet')}${skipped}. Print at 100%, trim each sheet’s top and left, ` +
    'and lay it on its neighbours’ dashed lines.';
  const { rect, at, scale } = startMapPage(printing, subtitle, () => 0);
  paintMap(printing, rect, at, scale, () => {
    for (const { number, rect: part } of sheets) {
      printing.page.stroke(new Path().rect(part), { color: GUIDE, width: 1 / scale });
      const middle = { x: part.x + part.width / 2, y: part.y + part.height / 2 };
      const size = Math.min(2.4, 18 / scale);
      printing.page.text(`${number}`, middle, { color: GUIDE, halo: '#ffffff', size, bold: true });
    }
  });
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
