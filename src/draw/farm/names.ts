import type { Rect } from '../../grid/cell.ts';
import type { Scene } from '../scene.ts';
import { FARM_INK } from './art.ts';

/** Roughly a bold letter's width over its height. */
const LETTER_WIDTH = 0.6;
const SMALLEST_TEXT_PIXELS = 7;
const HALO = '#fff8e6';

/** Writes a name in the middle of a rectangle, as large as fits, and a word to a line if that helps. */
export function paintName(
  { surface, scale }: Pick<Scene, 'surface' | 'scale'>,
  name: string,
  room: Rect,
) {
  const sizeOf = (lines: readonly string[]) =>
    Math.min(
      0.85,
      room.width / (LETTER_WIDTH * Math.max(...lines.map(({ length }) => length))),
      room.height / (1.15 * lines.length),
    );
  const words = name.split(' ');
  const lines = sizeOf(words) > sizeOf([name]) ? words : [name];
  const size = sizeOf(lines);
  if (size * scale < SMALLEST_TEXT_PIXELS) return;
  lines.forEach((line, index) => {
    const y = room.y + room.height / 2 + (index - (lines.length - 1) / 2) * size * 1.15;
    const style = { color: FARM_INK, halo: HALO, size, bold: true };
    surface.text(line, { x: room.x + room.width / 2, y }, style);
  });
}
