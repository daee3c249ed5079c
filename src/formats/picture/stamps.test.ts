import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { LOOK_TABLE } from '../../draw/looks/looks.ts';
import { canvasSurface } from '../../draw/surfaces/canvas.ts';
import { paintSymbol } from '../../draw/symbols/paint.ts';
import { symbolOf } from '../../draw/symbols/symbols.ts';
import { SvgSurface } from './svg-surface.ts';

const [SCALE, SIDE] = [40, 200];

function paintTree(surface, turn = 100) {
  const showing = { centre: { x: 2.5, y: 2.4 }, width: 3.3, height: 3.3, turn, flipX: true };
  paintSymbol({ surface, look: LOOK_TABLE.painted, scale: SCALE }, symbolOf('tree'), showing);
}

function pixelsOf(draw) {
  const context = createCanvas(SIDE, SIDE).getContext('2d');
  context.fillStyle = '#ffffff';
  context.fillRect(0, 0, SIDE, SIDE);
  context.scale(SCALE, SCALE);
  draw(context);
  return context.getImageData(0, 0, SIDE, SIDE).data;
}

const drawnAnew = (turn) =>
  pixelsOf((context) => paintTree({ ...canvasSurface(context), stamp: undefined }, turn));
const meanDifference = (a, b) =>
  a.reduce((sum, value, at) => sum + Math.abs(value - b[at]), 0) / a.length;

test('a tree stamped on a canvas looks like one that is drawn anew', () => {
  const stamped = pixelsOf((context) => paintTree(canvasSurface(context)));
  expect(meanDifference(stamped, drawnAnew(100))).toBeLessThan(1.5);
  expect(meanDifference(stamped, drawnAnew(104))).toBeGreaterThan(2);
});

test('an SVG defines a tree once, however often it is used', async () => {
  const svg = new SvgSurface(() => null);
  paintTree(svg);
  const file = `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
    width="${SIDE}" height="${SIDE}" viewBox="0 0 5 5">
    <defs>${[...svg.definitions.values()].join('')}</defs>${svg.elements.join('')}</svg>`;
  const image = await loadImage(Buffer.from(file));
  const shown = pixelsOf((context) => context.drawImage(image, 0, 0, 5, 5));
  expect(meanDifference(shown, drawnAnew(100))).toBeLessThan(1.5);

  for (let turn = 80; turn < 110; turn++) paintTree(svg, turn);
  expect(svg.definitions.size).toBe(1);
  expect(svg.elements.join('').length).toBeLessThan(5000);
});
