import { GState, jsPDF } from 'jspdf';
import type { Matrix } from '../../draw/matrix.ts';
import { Path } from '../../draw/path.ts';
import {
  glowStrength,
  type Pen,
  type Surface,
  type TextStyle,
} from '../../draw/surfaces/surface.ts';
import type { Point, Rect } from '../../grid/cell.ts';
import { colorChannels, faded } from '../../model/color.ts';
import type { Picture } from '../../model/records.ts';
import type { Color } from '../../model/values.ts';
import type { Graphics } from '../format.ts';
import { plainNumbers } from '../output/plain-numbers.ts';
import { rounded } from '../output/xml.ts';
import type { TileCutter } from '../picture/tiles.ts';
import { Blends } from './blends.ts';
import { Lettering, writeRaw } from './lettering.ts';
import type { Paper } from './sheets.ts';

const CAPS = { butt: 0, round: 1, square: 2 };
/** jsPDF has no translucent gradients, so a glow is a pile of discs, each this opaque at least. */
const GLOW_STEP = 0.02;
const GLOW_DISCS = 64;

function pathOperators(path: Path): string {
  const steps: string[] = [];
  const step =
    (operator: string) =>
    (...values: number[]) =>
      steps.push(`${plainNumbers(values, 3)} ${operator}`);
  path.trace({
    moveTo: step('m'),
    lineTo: step('l'),
    bezierCurveTo: step('c'),
    closePath: step('h'),
  });
  return steps.join('\n');
}

function translucent(opacity: number): GState {
  // oxlint-disable-next-line typescript/no-unsafe-class-instance-assignment -- jsPDF types its parameters as the class
  return new GState({ opacity, 'stroke-opacity': opacity });
}

/** Tabs and control characters have no letters, and accents are set best when composed. */
function printable(text: string): string {
  return text.replaceAll(/[\p{Cc}\p{Z}]/gu, ' ').normalize();
}

/** A PDF being written. On each page, lengths start as points from the top left. */
export class PdfSurface implements Surface {
  paper: Paper = { width: 0, height: 0 };
  readonly #pdf = new jsPDF({ unit: 'pt', compress: true, putOnlyUsedFonts: false });
  readonly #blends = new Blends(this.#pdf);
  readonly #lettering: Lettering;
  readonly #cut: TileCutter;
  #opacity = 1;

  constructor(title: string, cut: TileCutter, graphics: Graphics | null) {
    this.#cut = cut;
    this.#lettering = new Lettering(this.#pdf, graphics);
    this.#pdf.deletePage(1);
    this.#pdf.setDocumentProperties({ title: printable(title), creator: 'Gridwright' });
    this.#pdf.viewerPreferences({ PrintScaling: 'None' });
  }

  get pages(): number {
    return this.#pdf.getNumberOfPages();
  }

  addPage(paper: Paper): void {
    const { width, height } = (this.paper = paper);
    this.#pdf.addPage([width, height], width > height ? 'landscape' : 'portrait');
    writeRaw(this.#pdf, `1 0 0 -1 0 ${height} cm`);
  }

  finish(): Uint8Array {
    return new Uint8Array(this.#pdf.output('arraybuffer'));
  }

  textWidth(text: string, size: number, bold = false): number {
    return this.#lettering.width(printable(text), bold) * size;
  }

  clip(path: Path, draw: () => void): void {
    if (!path.isEmpty) this.#apart(`${pathOperators(path)} W n`, draw);
  }

  glow({ x, y }: Point, radius: number, color: Color): void {
    const peak = colorChannels(color)[3] / 255;
    let covered = 0;
    for (let disc = GLOW_DISCS; disc > 0; disc--) {
      const wanted = peak * glowStrength((disc - 0.5) / GLOW_DISCS);
      const opacity = rounded((wanted - covered) / (1 - covered), 2);
      if (opacity < GLOW_STEP) continue;
      covered += opacity * (1 - covered);
      const path = new Path().ellipse(x, y, (radius * disc) / GLOW_DISCS);
      this.fill(path, faded(color.slice(0, 7), opacity));
    }
  }

  multiply(rect: Rect, draw: (surface: Surface) => void): void {
    this.#apart('', () => this.#blends.multiply(rect, () => draw(this)));
  }

  fill(path: Path, color: Color): void {
    if (!path.isEmpty) this.#inColor(color, () => writeRaw(this.#pdf, `${pathOperators(path)} f`));
  }

  stroke(path: Path, { color, width, cap = 'round', dash = [] }: Pen): void {
    if (path.isEmpty) return;
    const pen = `${plainNumbers([width])} w ${CAPS[cap]} J ${Number(cap === 'round')} j [${plainNumbers(dash)}] 0 d`;
    this.#inColor(color, () => writeRaw(this.#pdf, `${pen}\n${pathOperators(path)} S`));
  }

  text(words: string, at: Point, { color, size, bold = false, align = 'center', halo }: TextStyle) {
    const text = printable(words);
    const left =
      at.x - this.textWidth(text, size, bold) * { left: 0, center: 0.5, right: 1 }[align];
    this.#apart(
      `${plainNumbers([size, 0, 0, size, left, at.y + size * 0.36])} cm 0.25 w 1 j`,
      () => {
        if (halo) this.#inColor(halo, () => this.#lettering.write(text, bold, true));
        this.#inColor(color, () => this.#lettering.write(text, bold, false));
      },
    );
  }

  picture(picture: Picture, source: Rect, matrix: Matrix, tint: Color | null): void {
    const tile = this.#cut(picture, source, tint);
    if (!tile) return;
    // jsPDF places a picture on an unturned page, so its unit square is brought back from there.
    const back = plainNumbers([1, 0, 0, -1, -0.5, this.paper.height - 0.5]);
    this.#inColor('#000000', () => {
      writeRaw(this.#pdf, `${plainNumbers(matrix)} cm ${back} cm`);
      this.#pdf.addImage(tile.png, 'PNG', 0, 0, 1, 1, tile.id, 'FAST');
    });
  }

  group({ matrix, opacity = 1 }: Parameters<Surface['group']>[0], draw: () => void): void {
    const outer = this.#opacity;
    this.#opacity *= opacity;
    this.#apart(matrix ? `${plainNumbers(matrix)} cm` : '', draw);
    this.#opacity = outer;
  }

  #apart(settings: string, draw: () => void): void {
    this.#pdf.saveGraphicsState();
    writeRaw(this.#pdf, settings);
    draw();
    this.#pdf.restoreGraphicsState();
  }

  #inColor(color: Color, draw: () => void): void {
    const [red, green, blue, alpha] = colorChannels(color);
    const opacity = rounded((alpha / 255) * this.#opacity, 2);
    const shade = plainNumbers([red / 255, green / 255, blue / 255]);
    this.#apart(`${shade} rg ${shade} RG`, () => {
      if (opacity < 1) this.#pdf.setGState(translucent(opacity));
      draw();
    });
  }
}
