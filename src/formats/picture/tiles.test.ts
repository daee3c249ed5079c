import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { createGame } from '../../model/edits/levels.ts';
import { write } from '../fixtures/files.ts';

function tracedGame() {
  const canvas = createCanvas(80, 40);
  canvas.getContext('2d').fillRect(0, 0, 80, 40);
  const data = canvas.toBuffer('image/png').toString('base64');
  const picture = {
    fileName: 'scan.png',
    mediaType: 'image/png',
    data,
    width: 80,
    height: 40,
    sheet: null,
    transparentColor: null,
    properties: [],
  };
  const underlay = {
    picture: 'scan.png',
    x: 0,
    y: 0,
    width: 8,
    height: 4,
    opacity: 0.6,
    hidden: false,
    shared: 'alone',
  };
  return { ...createGame('Scan', { height: 4, width: 8, underlay }), pictures: [picture] };
}

async function pixelsKept(area) {
  const [svg] = Object.values(await write(tracedGame(), 'svg', { area }));
  const [, data] = /base64,([^"]+)/.exec(Buffer.from(svg).toString());
  const context = createCanvas(80, 40).getContext('2d');
  context.drawImage(await loadImage(Buffer.from(data, 'base64')), 0, 0);
  const count = (...rect) =>
    context.getImageData(...rect).data.filter((value, at) => at % 4 === 3 && value > 0).length;
  return { all: count(0, 0, 80, 40), selected: count(20, 10, 30, 20) };
}

test('the SVG of a selection holds no more of the background than it shows', async () => {
  expect(await pixelsKept({ row: 1, col: 2, height: 2, width: 3 })).toEqual({
    all: 600,
    selected: 600,
  });
  expect(await pixelsKept(null)).toEqual({ all: 3200, selected: 600 });
});
