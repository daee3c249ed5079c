import type { Point, Rect } from '../../grid/cell.ts';
import { intersectRects, isNearRect, scaleRect } from '../../grid/rect.ts';
import { faded, lightness, tinted } from '../../model/color.ts';
import { getLevel } from '../../model/lookup.ts';
import type { Game, Level } from '../../model/records.ts';
import type { Color } from '../../model/values.ts';
import { fitLettering, letter, letteringWidth } from '../lettering/lettering.ts';
import { placement } from '../matrix.ts';
import { iconPath, Path } from '../path.ts';
import type { Scene } from '../scene.ts';
import { sheetOf, SUBTITLE, TITLE_HEIGHT, type Sheet } from '../sheet.ts';
import type { Surface } from '../surfaces/surface.ts';
import { MOONLIGHT } from './night.ts';
import type { Pass } from './pass.ts';

// Everything here is drawn in the sheet's unit.

const TITLE_SIZE = { most: 1.9, least: 0.9 };
const PALE_INK = '#f1e7d0';
const DARK_INK = '#1f1d1a';
/** The lengths, in cells, that a part of the scale bar may have. */
const SCALE_STEPS = [1, 2, 5, 10, 20, 50];

interface Desk {
  readonly surface: Surface;
  readonly ink: Color;
  readonly paper: Color;
}

/** The words in the bands that do not come from the look's settings. */
function wordsOf(game: Game, level: Level) {
  const { distance, distanceUnit } = level;
  const part = game.levelOrder.length > 1 ? level.name : '';
  return { title: game.name, part, distance, distanceUnit };
}

function paintTitle(desk: Desk, title: string, part: string, sheet: Sheet): void {
  const { surface, ink: color } = desk;
  const room = (0.9 * sheet.map.width) / sheet.unit;
  const text = fitLettering(title, room / TITLE_SIZE.least);
  const size = Math.min(TITLE_SIZE.most, room / letteringWidth(text));
  letter(surface, text, { x: 0, y: 1.95 }, { color, size });

  const y = TITLE_HEIGHT - 0.6;
  const name = fitLettering(part, room);
  const gap = name ? letteringWidth(name) * 0.35 + 0.5 : 0.42;
  const end = Math.max(gap + 2, letteringWidth(text) * size * 0.42);
  const rule = new Path();
  for (const side of [-1, 1]) {
    const at = (x: number, down: number) => ({ x: side * x, y: y + down });
    rule.polygon([at(gap, 0), at(gap + 0.3, -0.055), at(end, 0), at(gap + 0.3, 0.055)]);
  }
  if (name) letter(surface, name, { x: 0, y }, { color, size: 0.7 });
  else
    iconPath('M-.24 0L0-.17L.24 0L0 .17Z')
      .transformed(placement({ x: 0, y }))
      .trace(rule);
  surface.fill(rule, color);
}

/** Only the part that is `seen` is set. That is measured from the middle of the band's top. */
function paintSubtitle({ surface, ink }: Desk, { subtitle }: Sheet, seen: Rect): void {
  const { size } = SUBTITLE;
  subtitle.forEach((line, index) => {
    const y = TITLE_HEIGHT + 0.3 + index * SUBTITLE.leading;
    if (!isNearRect(seen, seen.x, y, size)) return;
    letter(surface, line, { x: 0, y }, { color: faded(ink, 0.78), size }, seen);
  });
}

function paintCompass({ surface, ink, paper }: Desk): void {
  const pen = { color: ink, width: 0.035 };
  const around = (eighths: number, radius: number): Point => ({
    x: Math.sin((eighths * Math.PI) / 4) * radius,
    y: -Math.cos((eighths * Math.PI) / 4) * radius,
  });
  const ticks = new Path();
  for (let at = 0; at < 8; at += 0.25) ticks.polyline([around(at, 0.72), around(at, 0.82)]);
  surface.stroke(ticks.ellipse(0, 0, 0.72), { ...pen, width: 0.02 });
  surface.stroke(new Path().ellipse(0, 0, 0.83), pen);
  for (const [first, length, waist] of [
    [1, 0.68, 0.2],
    [0, 1.18, 0.25],
  ] as const) {
    const [points, shaded] = [new Path(), new Path()];
    for (let at: number = first; at < 8; at += 2) {
      const half = [around(0, 0), around(at - 1, waist), around(at, length)];
      points.polygon([...half, around(at + 1, waist)]);
      shaded.polygon(half);
    }
    surface.fill(points, paper);
    surface.fill(shaded, ink);
    surface.stroke(points, pen);
  }
  letter(surface, 'N', { x: 0, y: -1.52 }, { color: ink, size: 0.66 });
}

function paintScaleBar({ surface, ink, paper }: Desk, level: Level, unit: number): void {
  const cells = SCALE_STEPS.find((step) => step >= 0.75 * unit) ?? 100;
  const parts = level.width >= 12 * cells ? 4 : 2;
  const length = cells / unit;
  const bar = { x: 0, y: 0, width: parts * length, height: 0.24 };
  surface.fill(new Path().rect(bar), paper);
  for (let part = 0; part < parts; part++) {
    const block = { x: part * length, y: (part % 2) * 0.12, width: length, height: 0.12 };
    surface.fill(new Path().rect(block), ink);
  }
  surface.stroke(new Path().rect(bar), { color: ink, width: 0.04, cap: 'butt' });
  const style = { color: ink, size: 0.55 };
  const figure = (part: number) => String(Number((part * cells * level.distance).toPrecision(4)));
  for (const part of [0, parts / 2, parts])
    letter(surface, figure(part), { x: part * length, y: -0.42 }, style);
  const words = fitLettering(level.distanceUnit, 8);
  letter(surface, words, { x: bar.width + 0.35, y: 0.1 }, { ...style, align: 'left' });
}

function deskOf({ surface, look }: Scene): Desk {
  const paper = tinted(look.rock, look.night ? MOONLIGHT : null);
  const isLegible = Math.abs(lightness(look.ink) - lightness(paper)) > 0.4;
  return {
    surface,
    paper,
    ink: isLegible ? look.ink : lightness(paper) < 0.5 ? PALE_INK : DARK_INK,
  };
}

/** The title above the map, and the scale bar and the compass below it. */
export const MARGINS: Pass = {
  reach: 0,
  redrawn({ before, after, levelId }) {
    const [was, now] = [before, after].map((game) => wordsOf(game, getLevel(game, levelId)));
    if (JSON.stringify(was) === JSON.stringify(now)) return [];
    const { head, foot } = sheetOf(getLevel(after, levelId));
    return [head, foot].filter((band) => band.height > 0);
  },
  paint(scene, { margins }) {
    const { surface, seen, plan } = scene;
    const { level } = plan;
    if (!margins) return;
    const sheet = sheetOf(level);
    const { head, foot, unit } = sheet;
    const desk = deskOf(scene);
    const inBand = (band: Rect, x: number, y: number, draw: () => void) => {
      if (!intersectRects(band, seen)) return;
      surface.clip(new Path().rect(band), () =>
        surface.group({ matrix: placement({ x, y: band.y + y * unit }, unit) }, draw),
      );
    };
    const { title, part } = wordsOf(plan.game, level);
    inBand(head, head.width / 2, 0, () => {
      paintTitle(desk, title, part, sheet);
      const fromTop = { ...seen, x: seen.x - head.width / 2, y: seen.y - head.y };
      paintSubtitle(desk, sheet, scaleRect(fromTop, 1 / unit));
    });
    if (level.lookSettings?.compass)
      inBand(foot, foot.width - 2.4 * unit, 2.15, () => paintCompass(desk));
    if (level.lookSettings?.scaleBar)
      inBand(foot, Math.ceil(1.4 * unit), 2.35, () => paintScaleBar(desk, level, unit));
  },
};
