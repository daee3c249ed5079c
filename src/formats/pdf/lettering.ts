import type { jsPDF } from 'jspdf';
import { FONT_FAMILY } from '../../draw/surfaces/surface.ts';
import type { Graphics } from '../format.ts';
import { rounded } from '../output/xml.ts';

/** What the fonts built into every PDF reader can set. */
const BEYOND_WESTERN = /[^ -~\u{a0}-\u{ff}€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]/u;

/** At the size of running text this is over 450 dots to the inch. */
const STENCIL_PIXELS = 64;
const [ASCENT, DESCENT] = [1.125, 0.375];
const WIDEST_STENCIL = 16_000;
const FAMILIES = FONT_FAMILY.replace(
  'sans-serif',
  '"Noto Sans", "Noto Sans CJK SC", "PingFang SC", "Microsoft YaHei", "Malgun Gothic", sans-serif',
);

const HEX = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, '0'));

export function needsStencil(text: string): boolean {
  return BEYOND_WESTERN.test(text.replaceAll(/\s/g, ' ').normalize());
}

/** Adds operators to the page for what jsPDF has no method. */
export function writeRaw(pdf: jsPDF, operators: string): void {
  const write: unknown = Reflect.get(pdf.internal, 'write');
  if (typeof write === 'function') write(operators);
}

/**
 * Sets lines one unit high from the origin, in a space whose y runs down. Western text is set in
 * Helvetica. Any other script is shaped by the canvas, with the computer's own fonts, and printed
 * through a stencil that carries the real text for searching and copying.
 */
export class Lettering {
  readonly #pdf: jsPDF;
  readonly #graphics: Graphics | null;
  readonly #ruler: CanvasRenderingContext2D | undefined;

  constructor(pdf: jsPDF, graphics: Graphics | null) {
    this.#pdf = pdf;
    this.#graphics = graphics;
    this.#ruler = graphics?.createContext(1, 1);
  }

  width(text: string, bold = false): number {
    if (this.#ruler && needsStencil(text)) {
      this.#ruler.font = fontOf(bold);
      return this.#ruler.measureText(text).width / STENCIL_PIXELS;
    }
    this.#pdf.setFont('helvetica', bold ? 'bold' : 'normal');
    return this.#pdf.getStringUnitWidth(text, { doKerning: false });
  }

  /** Fills the letters in the current colour, or with `asHalo` the outline round them. */
  write(text: string, bold: boolean, asHalo: boolean): void {
    const font = this.#pdf.setFont('helvetica', bold ? 'bold' : 'normal').getFont().id;
    const show = (mode: number, letters: string, stretch = 1) =>
      `BT /${font} 1 Tf ${mode} Tr ${rounded(stretch)} 0 0 -1 0 0 Tm <${westernHex(letters)}> Tj ET`;
    const width = this.width(text, bold);
    const isStencil = this.#graphics !== null && needsStencil(text);
    if (isStencil) writeRaw(this.#pdf, this.#stencil(this.#graphics, text, bold, asHalo));
    if (!isStencil && !asHalo) return writeRaw(this.#pdf, show(FILLED, text));
    // A halo is no text of its own, and a stencil has an unseen letter to carry its text.
    const shown = isStencil
      ? show(UNSEEN, 'n', width / this.width('n', bold))
      : show(STROKED, text);
    const actual = asHalo ? '()' : `<feff${utf16Hex(text)}>`;
    writeRaw(this.#pdf, `/Span <</ActualText ${actual}>> BDC ${shown} EMC`);
  }

  #stencil(graphics: Graphics, text: string, bold: boolean, asHalo: boolean): string {
    const side = STENCIL_PIXELS / 4;
    const wanted = this.width(text, bold) * STENCIL_PIXELS + 2 * side;
    const width = Math.min(WIDEST_STENCIL, 8 * Math.ceil(wanted / 8));
    const height = (ASCENT + DESCENT) * STENCIL_PIXELS;
    const context = graphics.createContext(width, height);
    Object.assign(context, { font: fontOf(bold), lineWidth: side, lineJoin: 'round' });
    context[asHalo ? 'strokeText' : 'fillText'](text, side, ASCENT * STENCIL_PIXELS);
    const { data } = context.getImageData(0, 0, width, height);
    const bits = new Uint8Array((width * height) / 8);
    for (let at = 0; at < width * height; at++) {
      if (data[at * 4 + 3]! < 128) bits[at >> 3]! |= 128 >> (at & 7);
    }
    const place = `${width / STENCIL_PIXELS} 0 0 ${-(ASCENT + DESCENT)} -0.25 ${DESCENT} cm`;
    const image = `/W ${width} /H ${height} /IM true /F /AHx ID ${hexOf(bits)}>`;
    return `q ${place} BI ${image}\nEI Q`;
  }
}

const [FILLED, STROKED, UNSEEN] = [0, 1, 3];

/** The signs that Windows-1252, which PDF's own fonts follow, has from 0x80 on. */
const UPPER_SIGNS = '€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ';

function fontOf(bold: boolean): string {
  return `${bold ? 700 : 400} ${STENCIL_PIXELS}px ${FAMILIES}`;
}

function hexOf(bytes: Iterable<number>): string {
  return Array.from(bytes, (byte) => HEX[byte]).join('');
}

function westernHex(text: string): string {
  const codeOf = (sign: string) =>
    sign.charCodeAt(0) < 256 ? sign.charCodeAt(0) : 0x80 + Math.abs(UPPER_SIGNS.indexOf(sign));
  return hexOf(Array.from(text, codeOf));
}

function utf16Hex(text: string): string {
  return hexOf(
    text.split('').flatMap((unit) => [unit.charCodeAt(0) >> 8, unit.charCodeAt(0) & 255]),
  );
}
