import { createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { canvasSurface } from '../surfaces/canvas.ts';
import { fitLettering, letter, letteringWidth, wrapLettering } from './lettering.ts';

test.each(['O', 'Ö', '0', 'D'])('%s has a stem on each side and is hollow', (sign) => {
  const context = createCanvas(100, 100).getContext('2d');
  letter(canvasSurface(context), sign, { x: 50, y: 50 }, { color: '#000000', size: 100 });
  const row = context.getImageData(0, 50, 100, 1).data.filter((_, at) => at % 4 === 3);
  expect(Array.from(row, (alpha) => (alpha > 128 ? '#' : ' ')).join('')).toMatch(/^ +#+ +#+ +$/);
});

test('a script that the face lacks is left to the surface', () => {
  const written = [];
  const style = { color: '#000000', size: 1 };
  letter(
    { text: (text, _, { color }) => written.push([text, color]) },
    '地下城',
    { x: 0, y: 0 },
    style,
  );
  expect(written).toEqual([['地下城', '#000000']]);
});

test('text of any length is wrapped and cut to its measure', () => {
  expect(wrapLettering('Nobody has\ncome back.', 6, 4)).toEqual(['Nobody has', 'come back.']);
  const lines = wrapLettering('word '.repeat(10_000), 10, 3);
  expect(lines).toHaveLength(3);
  expect(lines[2]).toMatch(/…$/);
  expect(Math.max(...lines.map(letteringWidth))).toBeLessThanOrEqual(10);
  expect(letteringWidth(fitLettering('W'.repeat(10_000), 5))).toBeLessThanOrEqual(5);
});
