import type { Picture } from '../../model/records.ts';
import type { PixelSource } from '../../plan/play/explored/pixels.ts';
import type { BitmapHost, Bitmaps } from '../surfaces/bitmaps.ts';

/** Reads the pixels of those pictures that have been decoded. */
export function pixelReader(bitmaps: Bitmaps, createContext: BitmapHost['createContext']) {
  const sources = new WeakMap<CanvasImageSource, PixelSource>();
  return (picture: Picture): PixelSource | null => {
    const image = bitmaps.get(picture);
    if (!image) return null;
    if (!sources.has(image)) {
      sources.set(image, {
        read({ x, y, width, height }) {
          const context = createContext(width, height);
          context.drawImage(image, -x, -y);
          return context.getImageData(0, 0, width, height).data;
        },
      });
    }
    return sources.get(image)!;
  };
}
