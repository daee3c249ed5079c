import type { Matrix } from '../../draw/matrix.ts';
import { Path } from '../../draw/path.ts';
import {
  GLOW_STOPS,
  glowStrength,
  type Pen,
  type Stamp,
  type Surface,
  type TextStyle,
} from '../../draw/surfaces/surface.ts';
import type { Point, Rect } from '../../grid/cell.ts';
import { colorChannels } from '../../model/color.ts';
import { toBase64 } from '../../model/pictures.ts';
import type { Picture } from '../../model/records.ts';
import type { Color } from '../../model/values.ts';
import { checkFileSize } from '../input/problems.ts';
import { plainNumbers } from '../output/plain-numbers.ts';
import { element, escapeXml, rounded, type Attributes } from '../output/xml.ts';
import type { TileCutter } from './tiles.ts';

/** Text is set at this size and scaled, because viewers round tiny font sizes. */
const FONT_SIZE = 32;
/** Viewers show seams between tiles that only touch, so they overlap by a part of a pixel. */
const OVERLAP = 0.6;
const ANCHORS = { left: 'start', center: 'middle', right: 'end' };

/** Lines and curves are written from the last point, which takes fewer digits. */
function pathData(path: Path): string {
  const steps: string[] = [];
  let [start, last] = [
    [0, 0],
    [0, 0],
  ];
  const thousandths = (values: number[]) => values.map((value) => Math.round(value * 1000));
  const write = (operator: string, values: number[]) =>
    steps.push(
      operator +
        plainNumbers(
          values.map((value) => value / 1000),
          3,
        ),
    );
  const relative =
    (operator: string) =>
    (...values: number[]) => {
      const points = thousandths(values);
      write(
        operator,
        points.map((value, at) => value - last[at % 2]!),
      );
      last = points.slice(-2);
    };
  path.trace({
    moveTo: (x, y) => write('M', (start = last = thousandths([x, y]))),
    lineTo: relative('l'),
    bezierCurveTo: relative('c'),
    closePath() {
      steps.push('Z');
      last = start;
    },
  });
  return steps.join('');
}

function transformOf(matrix: Matrix): string {
  return `matrix(${matrix.map((value) => rounded(value, 6)).join(' ')})`;
}

/** Collects SVG elements. Colours keep their alpha apart, as older editors need. */
export class SvgSurface implements Surface {
  readonly elements: string[] = [];
  /** Each tile's picture, gradient and stamp, by its id. */
  readonly definitions = new Map<string, string>();
  readonly #cut: TileCutter;
  readonly #stampIds = new Map<Stamp, string>();
  #opacity = 1;
  #length = 0;

  constructor(cut: TileCutter) {
    this.#cut = cut;
  }

  fill(path: Path, color: Color): void {
    if (!path.isEmpty)
      this.#add(element('path', { ...this.#ink('fill', color), d: pathData(path) }));
  }

  stroke(path: Path, { color, width, cap = 'round', dash }: Pen): void {
    if (path.isEmpty) return;
    const attributes = {
      fill: 'none',
      ...this.#ink('stroke', color),
      'stroke-width': rounded(width),
      'stroke-linecap': cap,
      'stroke-linejoin': cap === 'round' ? 'round' : null,
      'stroke-dasharray': dash?.join(' '),
      d: pathData(path),
    };
    this.#add(element('path', attributes));
  }

  glow({ x, y }: Point, radius: number, color: Color): void {
    const id = `glow${color.slice(1, 7)}`;
    const stopAt = (offset: number) =>
      element('stop', {
        offset,
        'stop-color': color.slice(0, 7),
        'stop-opacity': rounded(glowStrength(offset), 3),
      });
    if (!this.definitions.has(id))
      this.definitions.set(id, element('radialGradient', { id }, GLOW_STOPS.map(stopAt).join('')));
    const disc = { cx: rounded(x, 3), cy: rounded(y, 3), r: rounded(radius, 3) };
    this.#add(element('circle', { ...disc, ...this.#ink('fill', color), fill: `url(#${id})` }));
  }

  clip(path: Path, draw: () => void): void {
    if (path.isEmpty) return;
    const id = `clip${this.elements.length}`;
    this.#add(element('clipPath', { id }, element('path', { d: pathData(path) })));
    this.#add(`<g clip-path="url(#${id})">`);
    draw();
    this.#add('</g>');
  }

  multiply(rect: Rect, draw: (surface: Surface) => void): void {
    this.#add('<g style="mix-blend-mode:multiply">');
    this.clip(new Path().rect(rect), () => draw(this));
    this.#add('</g>');
  }

  text(text: string, at: Point, { color, size, bold, align = 'center', halo }: TextStyle): void {
    const shared = {
      transform: transformOf([size / FONT_SIZE, 0, 0, size / FONT_SIZE, at.x, at.y]),
      y: FONT_SIZE * 0.36,
      'font-size': FONT_SIZE,
      'font-weight': bold ? 700 : 500,
      'text-anchor': ANCHORS[align],
      ...this.#ink('fill', color),
    };
    const outline = halo && {
      ...this.#ink('stroke', halo),
      'stroke-width': FONT_SIZE / 4,
      'stroke-linejoin': 'round',
      'paint-order': 'stroke',
    };
    this.#add(element('text', { ...shared, ...outline }, escapeXml(text)));
  }

  picture(picture: Picture, source: Rect, matrix: Matrix, tint: Color | null): void {
    const tile = this.#cut(picture, source, tint);
    if (!tile) return;
    if (!this.definitions.has(tile.id)) {
      const width = rounded(1 + OVERLAP / source.width);
      const height = rounded(1 + OVERLAP / source.height);
      const image = element('image', {
        id: tile.id,
        x: -width / 2,
        y: -height / 2,
        width,
        height,
        preserveAspectRatio: 'none',
        'image-rendering': 'optimizeSpeed',
        style: 'image-rendering:pixelated',
        'xlink:href': `data:image/png;base64,${toBase64(tile.png)}`,
      });
      this.definitions.set(tile.id, image);
    }
    const opacity = this.#opacity < 1 ? rounded(this.#opacity) : null;
    this.#add(
      element('use', { 'xlink:href': `#${tile.id}`, transform: transformOf(matrix), opacity }),
    );
  }

  stamp(stamp: Stamp, matrix: Matrix): void {
    let id = this.#stampIds.get(stamp);
    if (!id) {
      id = `stamp${this.#stampIds.size}`;
      const own = new SvgSurface(this.#cut);
      stamp.draw(own);
      this.#stampIds.set(stamp, id);
      this.definitions.set(id, element('g', { id }, own.elements.join('')));
    }
    const opacity = this.#opacity < 1 ? rounded(this.#opacity) : null;
    this.#add(element('use', { 'xlink:href': `#${id}`, transform: transformOf(matrix), opacity }));
  }

  group({ matrix, opacity = 1 }: Parameters<Surface['group']>[0], draw: () => void): void {
    const outer = this.#opacity;
    this.#opacity *= opacity;
    if (matrix) this.#add(`<g transform="${transformOf(matrix)}">`);
    draw();
    if (matrix) this.#add('</g>');
    this.#opacity = outer;
  }

  #ink(name: 'fill' | 'stroke', color: Color): Attributes {
    const alpha = (colorChannels(color)[3] / 255) * this.#opacity;
    return { [name]: color.slice(0, 7), [`${name}-opacity`]: alpha < 1 ? rounded(alpha, 3) : null };
  }

  #add(markup: string): void {
    checkFileSize('The SVG', (this.#length += markup.length), 'would be');
    this.elements.push(markup);
  }
}
