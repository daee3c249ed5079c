import { backgroundOf } from '../../draw/looks/looks.ts';
import { paintLevel } from '../../draw/painter.ts';
import { Path } from '../../draw/path.ts';
import { DETAIL } from '../../draw/scene.ts';
import { FONT_FAMILY } from '../../draw/surfaces/surface.ts';
import { FloorPlan } from '../../plan/floor-plan.ts';
import type { ExportOptions, Writer } from '../format.ts';
import { encodeText } from '../input/text.ts';
import { eachLevel } from '../output/parts.ts';
import { checkVectors, checkWalls } from '../output/workload.ts';
import { element, escapeXml, rounded, XML_DECLARATION } from '../output/xml.ts';
import { frameOf } from './frame.ts';
import { paintingOf } from './paint.ts';
import { SvgSurface } from './svg-surface.ts';
import { tileCutter, type TileCutter } from './tiles.ts';

function svgText(plan: FloorPlan, options: ExportOptions, cut: TileCutter): string {
  const { transparent, dpi } = options;
  const frame = frameOf(plan.game, plan.level, options);
  const { width, height, inset, matrix } = frame;
  const surface = new SvgSurface(cut);
  const page = { x: 0, y: 0, width, height };
  if (!transparent) surface.fill(new Path().rect(page), backgroundOf(plan.level));
  const background = surface.elements.splice(0);
  surface.group({ matrix }, () => {
    paintLevel(surface, plan, paintingOf(frame, options));
    frame.poster?.paint(surface);
  });

  const shown = { x: inset, y: inset, width: width - 2 * inset, height: height - 2 * inset };
  const clip = element('clipPath', { id: 'frame' }, element('rect', shown));
  const framed = element('g', { 'clip-path': 'url(#frame)' }, lines(surface.elements));
  const definitions = [clip, ...surface.definitions.values()];
  return svgDocument(plan.game.name, frame, dpi, definitions, [...background, framed]);
}

/** With `dpi`, it states its size in inches. */
export function svgDocument(
  title: string,
  { width, height }: { readonly width: number; readonly height: number },
  dpi: number | null,
  definitions: readonly string[],
  elements: readonly string[],
): string {
  const length = (pixels: number) => (dpi ? `${rounded(pixels / dpi)}in` : pixels);
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    'xmlns:xlink': 'http://www.w3.org/1999/xlink',
    width: length(width),
    height: length(height),
    viewBox: `0 0 ${width} ${height}`,
    'font-family': FONT_FAMILY.replaceAll('"', "'"),
  };
  const content = lines([
    element('title', {}, escapeXml(title)),
    element('defs', {}, lines(definitions)),
    ...elements,
  ]);
  return `${XML_DECLARATION}\n${element('svg', attributes, content)}\n`;
}

function lines(elements: readonly string[]): string {
  return `\n${elements.join('\n')}\n`;
}

export const writeSvg: Writer = async (game, options, host) => {
  const cut = await tileCutter(game, options, host);
  for (const id of options.levels) {
    const plan = new FloorPlan(game, id);
    const { area, cell } = frameOf(game, plan.level, options);
    if (cell >= DETAIL.walls) checkWalls(plan, area);
    checkVectors('SVG', [{ plan, area, scale: cell }]);
  }
  return eachLevel(game, options, host, (plan, stem) => [
    { path: `${stem}.svg`, bytes: encodeText(svgText(plan, options, cut)) },
  ]);
};
