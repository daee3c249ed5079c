// Writes the outlines of the maps' display face: `npm run typeface`.
// Letters drawn as shapes look the same on a canvas, in SVG and in PDF, and need no font loaded.
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'opentype.js/dist/opentype.mjs';
import svgpath from 'svgpath';
import { ROOT } from './commands.js';

const PACKAGE = dirname(fileURLToPath(import.meta.resolve('@fontsource/eczar/package.json')));
const TARGET = join(ROOT, 'src/draw/lettering');
const EM = 500;
const LETTERS = /[ -~À-ÖØ-öø-ÿ¡¿«»‘’“”–—…Œœ]/u;

const file = readFileSync(join(PACKAGE, 'files/eczar-latin-600-normal.woff'));
const font = parse(new Uint8Array(file).buffer);
const letters = Array.from({ length: 0x2100 }, (_, code) => String.fromCharCode(code)).filter(
  (letter) => LETTERS.test(letter),
);

/** Written out here, because the O of opentype.js's own `toPathData` cannot be read back. */
function stepData({ type, x1, y1, x, y }) {
  return type + [x1, y1, x, y].filter(Number.isFinite).map(Math.round).join(' ');
}

/** Relative steps repeat from letter to letter, so accented letters cost little once compressed. */
function trace(letter) {
  const glyph = font.charToGlyph(letter);
  const data = glyph.getPath(0, 0, EM).commands.map(stepData).join('');
  const width = Math.round((glyph.advanceWidth * EM) / font.unitsPerEm);
  return [letter, { width, outline: svgpath(data).rel().toString() }];
}

const licence = readFileSync(join(PACKAGE, 'LICENSE'), 'utf8');
const notice = 'Eczar. Copyright 2014 The Eczar Project Authors. SIL Open Font License 1.1.';
const face = { notice, em: EM, glyphs: Object.fromEntries(letters.map(trace)) };
writeFileSync(join(TARGET, 'eczar.json'), JSON.stringify(face));
writeFileSync(join(TARGET, 'OFL.txt'), licence);
