import type { Point } from '../../grid/cell.ts';
import type { Stamp } from './surface.ts';

type Context = CanvasRenderingContext2D;
/** Draws the stamp on a context whose transform is in the stamp's own units. */
type Draw = (context: Context) => void;

/** A new canvas that this one can draw. Node has no OffscreenCanvas, but its own class will do. */
export function contextLike({ canvas }: Context, width: number, height: number): Context {
  const kind: Function = globalThis.OffscreenCanvas ?? canvas.constructor;
  const made: HTMLCanvasElement = Reflect.construct(kind, [width, height]);
  return made.getContext('2d', { willReadFrequently: true })!;
}

/** A soft picture is this much finer than it is shown, so that it bears being turned. */
const SOFT_FINENESS = 1.25;
/** A stamp that needs more pixels a side than this is drawn anew: few of that size fit in view. */
const MAX_SIDE = { soft: 400, sharp: 160 };
/** A sharp picture lies within half of this share of a pixel from its true place. */
const SHARP_STEP = 1 / 4;
const MAX_PICTURES = 24;

const kept = new WeakMap<Stamp, Map<string | number, CanvasImageSource>>();

function pictureOf(stamp: Stamp, key: string | number, make: () => Context): CanvasImageSource {
  const pictures = kept.get(stamp) ?? new Map<string | number, CanvasImageSource>();
  kept.set(stamp, pictures);
  if (!pictures.has(key)) {
    if (pictures.size >= MAX_PICTURES) pictures.delete(pictures.keys().next().value!);
    pictures.set(key, make().canvas);
  }
  return pictures.get(key)!;
}

/** One picture serves every turn, and all sizes near its own. */
export function stampSoftly(target: Context, stamp: Stamp, draw: Draw): void {
  const { x, y, width, height } = stamp.bounds;
  const { a, b } = target.getTransform();
  const wanted = Math.hypot(a, b) * Math.max(width, height) * SOFT_FINENESS;
  const side = Math.round(2 ** (Math.ceil(2 * Math.log2(Math.max(4, wanted))) / 2));
  if (side > MAX_SIDE.soft) return draw(target);
  const picture = pictureOf(stamp, side, () => {
    const pixels = (length: number) => Math.ceil((side * length) / Math.max(width, height));
    const context = contextLike(target, pixels(width), pixels(height));
    context.scale(pixels(width) / width, pixels(height) / height);
    context.translate(-x, -y);
    draw(context);
    return context;
  });
  target.imageSmoothingEnabled = true;
  target.drawImage(picture, x, y, width, height);
}

/** Copies a picture pixel for pixel. Only what stands square to the grid recurs enough to keep. */
export function stampSharply(target: Context, stamp: Stamp, draw: Draw): void {
  const { x, y, width, height } = stamp.bounds;
  const { a, b, c, d, e, f } = target.getTransform();
  const [across, down] = [a * width + c * height, b * width + d * height];
  const isSmall = Math.max(Math.abs(across), Math.abs(down)) <= MAX_SIDE.sharp;
  if (a * b !== 0 || !isSmall || target.globalAlpha < 1) return draw(target);

  const rounded = (length: number) => Math.round(length / SHARP_STEP) * SHARP_STEP;
  const corner: Point = {
    x: Math.floor(rounded(e) + a * x + c * y + Math.min(0, across)),
    y: Math.floor(rounded(f) + b * x + d * y + Math.min(0, down)),
  };
  const matrix = [a, b, c, d, rounded(e) - corner.x, rounded(f) - corner.y] as const;
  const picture = pictureOf(stamp, matrix.join(), () => {
    const pixels = (length: number) => Math.ceil(Math.abs(length)) + 1;
    const context = contextLike(target, pixels(across), pixels(down));
    context.setTransform(...matrix);
    draw(context);
    return context;
  });
  target.resetTransform();
  target.drawImage(picture, corner.x, corner.y);
}
