import { canvasSurface } from '../../draw/surfaces/canvas.ts';
import { FONT_FAMILY } from '../../draw/surfaces/surface.ts';
import { capitalised, counted } from '../../model/words.ts';
import { FloorPlan } from '../../plan/floor-plan.ts';
import type { ExportOptions, Graphics, Host, Writer } from '../format.ts';
import { encodeText } from '../input/text.ts';
import { eachLevel } from '../output/parts.ts';
import { element, escapeXml, rounded } from '../output/xml.ts';
import { INCH } from '../pdf/sheets.ts';
import { PdfSurface } from '../pdf/surface.ts';
import { hasOtherScripts, startPdf } from '../pdf/write.ts';
import { loadBitmaps } from '../picture/paint.ts';
import { withPngResolution } from '../picture/png.ts';
import { SvgSurface } from '../picture/svg-surface.ts';
import { svgDocument } from '../picture/svg.ts';
import { tileCutter } from '../picture/tiles.ts';
import { arrangePage, Overflow } from './arrange.ts';
import type { Ruler } from './blocks.ts';
import { paintPage, type Page } from './paint.ts';

const PNG_DPI = 300;
const PREVIEW_DPI = 130;
/** Lines are measured in a PDF's Helvetica, so the fonts with its widths come first. */
const FAMILIES = `Helvetica, Arial, "Liberation Sans", ${FONT_FAMILY}`;
/** From the middle of a line to its baseline, as a share of its size. */
const BASELINE = 0.36;
/** Text is set at this size and scaled, because canvases and viewers round small font sizes. */
const FONT_SIZE = 32;

/** The same for every format, so that they all break their lines alike. */
export async function pageOf(plan: FloorPlan, options: ExportOptions, host: Host): Promise<Page> {
  const graphics = hasOtherScripts(plan.game) ? await host.graphics() : null;
  const pdf = new PdfSurface('', () => null, graphics);
  const widths = [new Map<string, number>(), new Map<string, number>()] as const;
  const ruler: Ruler = (text, bold) => {
    const known = widths[bold ? 1 : 0];
    if (!known.has(text)) known.set(text, pdf.textWidth(text, 1, bold));
    return known.get(text)!;
  };
  return { ...arrangePage(plan, options, ruler), plan, options, ruler };
}

async function pngOf(page: Page, dpi: number, graphics: Graphics): Promise<Uint8Array> {
  const zoom = dpi / INCH;
  const { width, height } = page.paper;
  const context = graphics.createContext(Math.floor(width * zoom), Math.floor(height * zoom));
  const bitmaps = await loadBitmaps(page.plan.game, graphics);
  context.scale(zoom, zoom);
  paintPage(
    canvasSurface(context, bitmaps),
    (run, color) => {
      const unit = run.size / FONT_SIZE;
      context.save();
      context.font = `${run.face === 'bold' ? 700 : 400} ${FONT_SIZE}px ${FAMILIES}`;
      context.scale(Math.min(unit, run.width / context.measureText(run.text).width), unit);
      context.fillStyle = color;
      context.fillText(run.text, 0, BASELINE * FONT_SIZE);
      context.restore();
    },
    page,
  );
  return withPngResolution(await graphics.encode(context, 'png'), dpi);
}

async function svgOf(page: Page, host: Host): Promise<Uint8Array> {
  const { game } = page.plan;
  const surface = new SvgSurface(await tileCutter(game, page.options, host));
  paintPage(
    surface,
    ({ text, size, width, face }, fill) => {
      const attributes = {
        transform: `scale(${rounded(size / FONT_SIZE, 6)})`,
        y: BASELINE * FONT_SIZE,
        fill,
        'font-family': FAMILIES.replaceAll('"', "'"),
        'font-size': FONT_SIZE,
        'font-weight': face === 'bold' ? 700 : null,
        textLength: rounded((width * FONT_SIZE) / size),
        lengthAdjust: 'spacingAndGlyphs',
      };
      surface.elements.push(element('text', attributes, escapeXml(text)));
    },
    page,
  );
  const { definitions, elements } = surface;
  return encodeText(svgDocument(game.name, page.paper, INCH, [...definitions.values()], elements));
}

function paperUsed({ levels, paper }: ExportOptions): string {
  return `${counted(levels.length, 'page')} of ${capitalised(paper)}`;
}

function pictureWriter(extension: string, draw: typeof svgOf): Writer {
  return async (game, options, host) => {
    const written = await eachLevel(game, options, host, async (plan, stem) => [
      { path: `${stem}.${extension}`, bytes: await draw(await pageOf(plan, options, host), host) },
    ]);
    return { ...written, pages: paperUsed(options) };
  };
}

const writePdf: Writer = async (game, options, host) => {
  const pdf = await startPdf(game, options, host);
  for (const id of options.levels) {
    const page = await pageOf(new FloorPlan(game, id), options, host);
    pdf.addPage(page.paper);
    paintPage(
      pdf,
      ({ text, size, face }, color) =>
        pdf.text(text, { x: 0, y: 0 }, { color, size, bold: face === 'bold', align: 'left' }),
      page,
    );
  }
  const files = [{ path: `${options.stem}.pdf`, bytes: pdf.finish() }];
  return { files, pages: paperUsed(options) };
};

/** The writers of the `page` layout, by the id of their format. */
export const PAGE_WRITERS: Readonly<Record<string, Writer>> = {
  pdf: writePdf,
  svg: pictureWriter('svg', svgOf),
  png: pictureWriter('png', async (page, host) => pngOf(page, PNG_DPI, await host.graphics())),
};

/** A picture of the first chosen Level's sheet, or null if any chosen Level does not fit on one. */
export async function previewPage(plans: readonly FloorPlan[], options: ExportOptions, host: Host) {
  try {
    const [first] = await Promise.all(plans.map((plan) => pageOf(plan, options, host)));
    return await pngOf(first!, PREVIEW_DPI, await host.graphics());
  } catch (error) {
    if (error instanceof Overflow) return null;
    throw error;
  }
}
