// Draws every symbol in ink and in colour, for the manual:
// `node scripts/run-typescript.js scripts/symbol-sheet.ts`.
import { createCanvas } from '@napi-rs/canvas';
import { writeFileSync } from 'node:fs';
import { LOOK_TABLE } from '../src/draw/looks/looks.ts';
import { canvasSurface } from '../src/draw/surfaces/canvas.ts';
import { paintSample } from '../src/draw/symbols/paint.ts';
import { SYMBOL_GROUPS } from '../src/draw/symbols/symbols.ts';

const PIXELS = 56;
const COLUMNS = 21;
const PITCH = 1.1;

const symbols = Object.values(SYMBOL_GROUPS).flatMap((group) => Object.values(group));
const looks = [LOOK_TABLE.ink, LOOK_TABLE.painted];
const [width, height] = [COLUMNS * PITCH, Math.ceil(symbols.length / COLUMNS) * PITCH];
const canvas = createCanvas(width * PIXELS, height * PIXELS * looks.length);
// oxlint-disable-next-line typescript/no-unsafe-type-assertion -- Node's canvas has all that is used.
const context = canvas.getContext('2d') as unknown as CanvasRenderingContext2D;

looks.forEach((look, half) => {
  context.setTransform(PIXELS, 0, 0, PIXELS, 0, half * height * PIXELS);
  context.fillStyle = look.floor;
  context.fillRect(0, 0, width, height);
  symbols.forEach((symbol, index) => {
    const [col, row] = [index % COLUMNS, Math.floor(index / COLUMNS)];
    const centre = { x: (col + 0.5) * PITCH, y: (row + 0.5) * PITCH };
    paintSample(canvasSurface(context), look, symbol, centre);
  });
});
writeFileSync('docs/images/symbols.png', canvas.toBuffer('image/png'));
