/** From one line of a label to the next, as a multiple of its size. */
export const LINE_HEIGHT = 1.25;

/** Widths of letters in the labels' face, as multiples of its size. The first match counts. */
const WIDTHS: readonly (readonly [letters: RegExp, width: number])[] = [
  [/\p{Mark}/u, 0],
  [/[ijlI.,:;!'’| ]/, 0.27],
  [/[frt1()[\]-]/, 0.38],
  [/[mwMW@%]/, 0.9],
  [/\p{Uppercase}/u, 0.68],
  [/[\u2e80-\u{10ffff}]/u, 1],
];
const USUAL_WIDTH = 0.58;

const letterWidth = (letter: string) =>
  WIDTHS.find(([letters]) => letters.test(letter))?.[1] ?? USUAL_WIDTH;

/** About how much room some text takes. It needs no font, so it is the same everywhere. */
export function textExtent(text: string, size: number): { width: number; height: number } {
  const lines = text.split('\n');
  const widest = lines
    .map((line) => Array.from(line, letterWidth).reduce((sum, width) => sum + width, 0))
    .reduce((most, width) => Math.max(most, width), USUAL_WIDTH);
  return { width: widest * size, height: lines.length * LINE_HEIGHT * size };
}
