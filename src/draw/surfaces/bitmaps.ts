import type { Rect } from '../../grid/cell.ts';
import { colorChannels, colorFrom } from '../../model/color.ts';
import { fromBase64 } from '../../model/pictures.ts';
import type { Picture } from '../../model/records.ts';
import type { Color } from '../../model/values.ts';

/** What differs between a browser and Node when pictures are drawn. */
export interface BitmapHost {
  decode(bytes: Uint8Array<ArrayBuffer>, mediaType: string): Promise<CanvasImageSource>;
  createContext(width: number, height: number): CanvasRenderingContext2D;
}

/** An average is taken over a square of this many pixels a side. */
const SAMPLES = 8;

function meanColor(pixels: Uint8ClampedArray): Color {
  let [red, green, blue, alpha] = [0, 0, 0, 0];
  for (let at = 0; at < pixels.length; at += 4) {
    const weight = pixels[at + 3]!;
    red += pixels[at]! * weight;
    green += pixels[at + 1]! * weight;
    blue += pixels[at + 2]! * weight;
    alpha += weight;
  }
  const weight = Math.max(1, alpha);
  return colorFrom(red / weight, green / weight, blue / weight, (alpha * 4) / pixels.length);
}

/** A game's pictures, decoded once, with their transparent colour and tints applied. */
export class Bitmaps {
  readonly #host: BitmapHost;
  readonly #loading = new WeakMap<Picture, Promise<void>>();
  /** By tint; the untinted bitmap is under null. */
  readonly #ready = new WeakMap<Picture, Map<Color | null, CanvasImageSource>>();
  /** An edit of a tileset makes a new Picture of the same pixels, which takes over their bitmaps. */
  readonly #lastNamed = new Map<string, WeakRef<Picture>>();
  readonly #averages = new WeakMap<CanvasImageSource, Map<string, Color>>();

  constructor(host: BitmapHost) {
    this.#host = host;
  }

  /** Never rejects: a picture that cannot be decoded is drawn as a placeholder. */
  async load(pictures: readonly Picture[]): Promise<void> {
    for (const picture of pictures) {
      if (!this.#loading.has(picture)) this.#loading.set(picture, this.#decode(picture));
    }
    await Promise.all(pictures.map((picture) => this.#loading.get(picture)!));
  }

  /** Gives a picture these pixels in place of its own. Call it again when they have changed. */
  put(picture: Picture, image: CanvasImageSource): void {
    this.#loading.set(picture, Promise.resolve());
    this.#ready.set(picture, new Map([[null, image]]));
    this.#averages.delete(image);
  }

  get(picture: Picture, tint: Color | null = null): CanvasImageSource | null {
    const versions = this.#ready.get(picture);
    if (!versions) return null;
    if (!versions.has(tint)) versions.set(tint, this.#recolour(picture, versions.get(null)!, tint));
    return versions.get(tint)!;
  }

  /** The mean colour of some of a bitmap's pixels, for when they would fill only a speck. */
  average(image: CanvasImageSource, { x, y, width, height }: Rect): Color {
    const known = this.#averages.get(image) ?? new Map<string, Color>();
    this.#averages.set(image, known);
    const key = `${x} ${y} ${width} ${height}`;
    if (!known.has(key)) {
      const context = this.#host.createContext(SAMPLES, SAMPLES);
      context.drawImage(image, x, y, width, height, 0, 0, SAMPLES, SAMPLES);
      known.set(key, meanColor(context.getImageData(0, 0, SAMPLES, SAMPLES).data));
    }
    return known.get(key)!;
  }

  async #decode(picture: Picture): Promise<void> {
    const last = this.#lastNamed.get(picture.fileName)?.deref();
    this.#lastNamed.set(picture.fileName, new WeakRef(picture));
    const isSame =
      last?.data === picture.data && last.transparentColor === picture.transparentColor;
    const versions = isSame && this.#ready.get(last);
    if (versions) return void this.#ready.set(picture, versions);
    try {
      const image = await this.#host.decode(fromBase64(picture.data), picture.mediaType);
      const plain = picture.transparentColor ? this.#recolour(picture, image, null) : image;
      this.#ready.set(picture, new Map([[null, plain]]));
    } catch {
      this.#ready.delete(picture);
    }
  }

  #recolour(picture: Picture, image: CanvasImageSource, tint: Color | null): CanvasImageSource {
    const context = this.#host.createContext(picture.width, picture.height);
    context.drawImage(image, 0, 0);
    const pixels = context.getImageData(0, 0, picture.width, picture.height);
    const { data } = pixels;
    const clear = picture.transparentColor && colorChannels(picture.transparentColor);
    const by = colorChannels(tint ?? '#ffffff');
    for (let at = 0; at < data.length; at += 4) {
      if (
        clear &&
        data[at] === clear[0] &&
        data[at + 1] === clear[1] &&
        data[at + 2] === clear[2]
      ) {
        data[at + 3] = 0;
      }
      for (let channel = 0; channel < 4; channel++) data[at + channel]! *= by[channel]! / 255;
    }
    context.putImageData(pixels, 0, 0);
    return context.canvas;
  }
}
