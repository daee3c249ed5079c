import { legendOf, paintLegendSymbol, type LegendEntry } from '../../draw/legend.ts';
import { letter } from '../../draw/lettering/lettering.ts';
import { backgroundOf, lookOnPaper } from '../../draw/looks/looks.ts';
import { placement } from '../../draw/matrix.ts';
import { paintLevel } from '../../draw/painter.ts';
import { Path } from '../../draw/path.ts';
import type { Surface } from '../../draw/surfaces/surface.ts';
import { KEY } from '../../draw/symbols/sets/signs.ts';
import { symbolOf } from '../../draw/symbols/symbols.ts';
import { encloseRects, growRect, middleOf } from '../../grid/rect.ts';
import { lightness, mixed } from '../../model/color.ts';
import type { Color } from '../../model/values.ts';
import type { FloorPlan } from '../../plan/floor-plan.ts';
import type { ExportOptions } from '../format.ts';
import { areaRect } from '../picture/frame.ts';
import type { Arrangement, PlacedBlock } from './arrange.ts';
import { SMALLEST_TYPE, type Badge, type Ruler, type Run } from './blocks.ts';
import { lookOnPage, MAP_DETAIL } from './map.ts';
import { passesThrough } from './place-notes.ts';

/** The slope of Helvetica Oblique. */
const SLANT = 0.21;
const LEGEND_SYMBOL = 12;
const SIGNS = [KEY, ...['monster', 'trap', 'treasure', 'clue'].map((name) => symbolOf(name))];

export interface Page extends Arrangement {
  readonly plan: FloorPlan;
  readonly options: ExportOptions;
  readonly ruler: Ruler;
}

/** Sets running text from the origin. Whatever font it finds, it stays within the run's width. */
export type Typesetter = (run: Run, color: Color) => void;

function paletteOf({ plan: { level }, options }: Page) {
  const sheet = options.transparent ? '#ffffff' : backgroundOf(level);
  const isDark = lightness(sheet) < 0.55;
  const ink = isDark ? '#f6efdf' : '#1f1d1a';
  const accent = isDark ? '#ffcf8f' : '#8c2a1c';
  const card = isDark ? mixed(sheet, '#14161c', 0.55) : mixed(sheet, '#fffefb', 0.82);
  const band = mixed(card, isDark ? '#ffffff' : '#b8924a', isDark ? 0.12 : 0.17);
  return { sheet, ink, accent, card, band, faint: mixed(ink, card, 0.3), isDark };
}

interface Desk {
  readonly surface: Surface;
  readonly typeset: Typesetter;
  readonly colors: ReturnType<typeof paletteOf>;
}

function paintRun({ surface, typeset, colors }: Desk, run: Run): void {
  const { text, x, y, size, face } = run;
  const color = colors[run.tone];
  if (face === 'display') return letter(surface, text, run, { color, size, align: 'left' });
  const slant = face === 'italic' ? -SLANT : 0;
  surface.group({ matrix: [1, 0, slant, 1, x, y] }, () => typeset(run, color));
}

function paintBadge({ surface, colors }: Desk, badge: Badge): void {
  const { text, size, x, width, height } = badge;
  const middle = middleOf(badge);
  const spine = new Path().line(x + height / 2, middle.y, x + width - height / 2 + 0.01, middle.y);
  surface.stroke(spine, { color: colors.card, width: height + 1.4 });
  surface.stroke(spine, { color: colors.accent, width: height });
  letter(surface, text, middle, { color: colors.card, size });
}

function paintBlock(desk: Desk, { block, ...at }: PlacedBlock): void {
  const { surface, colors } = desk;
  surface.group({ matrix: placement(at) }, () => {
    if (block.band) surface.fill(new Path().rect(block.band), colors.band);
    for (const rule of block.rules) surface.fill(new Path().rect(rule), colors.accent);
    if (block.badge) paintBadge(desk, block.badge);
    for (const run of block.runs) paintRun(desk, run);
  });
}

function paintMap(surface: Surface, { plan, options, origin, scale, extent }: Page): void {
  const seen = options.area ? areaRect(plan.level, options.area) : growRect(extent, 0.3);
  const look = lookOnPage(plan.level);
  const finish = { grid: options.grid, background: false, hatching: true, margins: false };
  surface.group({ matrix: placement(origin, scale) }, () =>
    surface.clip(new Path().rect(seen), () =>
      paintLevel(surface, plan, { ...finish, scale: MAP_DETAIL, seen, look }),
    ),
  );
}

/** Furniture looks like what it is. */
function needsExplaining(entry: LegendEntry): boolean {
  return 'mark' in entry || ('symbol' in entry && SIGNS.includes(entry.symbol));
}

/** The scale, and as many of the map's doors and signs as the line has room for. */
function paintLegendLine(desk: Desk, { plan: { game, level }, legend, ruler, notes }: Page): void {
  const { surface, colors } = desk;
  const { y } = middleOf(legend);
  const size = SMALLEST_TYPE;
  let { x } = legend;
  const put = (text: string, indent: number, drawSymbol?: () => void) => {
    const width = ruler(text, false) * size;
    if (x + indent + width > legend.x + legend.width) return;
    drawSymbol?.();
    paintRun(desk, { text, x: x + indent, y, size, width, face: 'plain', tone: 'faint' });
    x += indent + width + 12;
  };
  const cell = level.grid.kind === 'hex' ? 'hex' : 'square';
  if (!level.farm) put(`1 ${cell} = ${level.distance} ${level.distanceUnit}. North is up.`, 0);
  if (notes.some(({ block }) => block.band)) put('Read the shaded lines aloud.', 0);
  const look = colors.isDark ? lookOnPage(level) : lookOnPaper(level);
  // The plainest doors come first in a legend, and can best be spared.
  for (const entry of legendOf(game, level).filter(needsExplaining).toReversed()) {
    const matrix = placement({ x: x + LEGEND_SYMBOL / 2, y }, LEGEND_SYMBOL);
    put(entry.label, LEGEND_SYMBOL + 4, () =>
      surface.group({ matrix }, () => paintLegendSymbol(surface, look, entry, { x: 0, y: 0 })),
    );
  }
}

/** Draws the whole sheet, in points from its top left. */
export function paintPage(surface: Surface, typeset: Typesetter, page: Page): void {
  const { paper, notes, badges, options } = page;
  const colors = paletteOf(page);
  const desk = { surface, typeset, colors };
  if (!options.transparent) surface.fill(new Path().rect({ x: 0, y: 0, ...paper }), colors.sheet);
  paintMap(surface, page);

  for (const note of notes) {
    // Where a leader would run under another note, the room's name has to do.
    if (notes.some((other) => other !== note && passesThrough(note.leader, other))) continue;
    const [, end] = note.leader;
    const line = new Path().polyline(note.leader);
    surface.stroke(line, { color: colors.card, width: 2 });
    surface.stroke(line, { color: colors.accent, width: 0.6 });
    surface.fill(new Path().ellipse(end.x, end.y, 1.5), colors.accent);
  }
  for (const badge of badges) paintBadge(desk, badge);
  for (const note of notes) {
    const card = new Path().rect(note);
    surface.fill(card, colors.card);
    paintBlock(desk, note);
    surface.stroke(card, { color: colors.faint, width: 0.5, cap: 'butt' });
  }
  // Small pale type needs a darker ground than a look's rock may be.
  const foot = growRect(encloseRects(page.plot, page.legend), 5);
  if (colors.isDark) surface.fill(new Path().rect(foot), colors.card);
  paintBlock(desk, page.head);
  paintBlock(desk, page.plot);
  paintLegendLine(desk, page);
}
