import type { Point, Rect } from '../../grid/cell.ts';
import { isNearRect } from '../../grid/rect.ts';
import { iconPath, Path } from '../path.ts';
import { UNSEEN, type Surface, type TextStyle } from '../surfaces/surface.ts';
import face from './eczar.json' with { type: 'json' };

interface Glyph {
  readonly width: number;
  readonly outline: string;
}

const GLYPHS = new Map<string, Glyph>(Object.entries(face.glyphs));

/** From the middle of a line down to its baseline, as a share of its size. */
const BASELINE = 0.315;
const HALO_WIDTH = 0.22;
/** No letter of the surface's own bold face is much wider than its size. */
const WIDEST_LETTER = 1.1;
const NARROWEST_LETTER = 0.2;

/** For words on a dark or busy picture, in place of a look's own ink and paper. */
export const PALE_LETTERING = { ink: '#f6ecd4', floor: '#1c1612d0' };

/** Null where the display face lacks a letter. */
function glyphsOf(text: string): Glyph[] | null {
  const glyphs = Array.from(text.normalize().replaceAll(/\s/g, ' '), (sign) => GLYPHS.get(sign));
  return glyphs.every((glyph) => glyph !== undefined) ? glyphs : null;
}

/** The width of a line at size 1. In a script that the face lacks, the most that it may take. */
export function letteringWidth(text: string): number {
  const glyphs = glyphsOf(text);
  if (!glyphs) return Array.from(text).length * WIDEST_LETTER;
  return glyphs.reduce((sum, glyph) => sum + glyph.width, 0) / face.em;
}

/**
 * Sets one line in the display face, or in the surface's own where that lacks a letter. Letters are
 * many curves each, so those well to the side of what is `seen` are left out.
 */
export function letter(
  surface: Surface,
  text: string,
  at: Point,
  style: TextStyle,
  seen?: Rect,
): void {
  const glyphs = glyphsOf(text);
  if (!glyphs) return surface.text(text, at, { ...style, bold: true });
  const { color, size, halo, align = 'center' } = style;
  const unit = size / face.em;
  let x = at.x - letteringWidth(text) * size * { left: 0, center: 0.5, right: 1 }[align];
  const path = new Path();
  for (const { width, outline } of glyphs) {
    if (!seen || isNearRect(seen, x, seen.y, 2 * size))
      iconPath(outline)
        .transformed([unit, 0, 0, unit, x, at.y + BASELINE * size])
        .trace(path);
    x += width * unit;
  }
  if (halo) surface.stroke(path, { color: halo, width: HALO_WIDTH * size });
  surface.fill(path, color);
  surface.text(text, at, { color: UNSEEN, size: size * 0.9, align });
}

/** The text, cut short with an ellipsis if it is wider than `width` at size 1. */
export function fitLettering(text: string, width: number): string {
  const signs = Array.from(text.slice(0, Math.ceil(width / NARROWEST_LETTER) + 2));
  if (letteringWidth(signs.join('')) <= width && signs.join('') === text) return text;
  while (signs.length > 1 && letteringWidth(`${signs.join('')}…`) > width) signs.pop();
  return `${signs.join('').trimEnd()}…`;
}

/** Breaks a text between words into lines no wider than `width` at size 1. */
export function wrapLettering(text: string, width: number, maxLines: number): string[] {
  const lines: string[] = [];
  const most = Math.ceil((maxLines * width) / NARROWEST_LETTER);
  for (const word of text.slice(0, most).match(/\S+/g) ?? []) {
    const longer = `${lines.at(-1)} ${word}`;
    const joins =
      lines.length === maxLines || (lines.length > 0 && letteringWidth(longer) <= width);
    if (joins) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.map((line) => fitLettering(line, width));
}
