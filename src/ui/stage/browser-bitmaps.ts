import { Bitmaps } from '../../draw/surfaces/bitmaps.ts';

export function createContext(
  width: number,
  height: number,
  settings?: CanvasRenderingContext2DSettings,
): CanvasRenderingContext2D {
  const canvas = document.createElement('canvas');
  canvas.width = width;
  canvas.height = height;
  const context = canvas.getContext('2d', settings);
  if (!context) throw new Error(`The browser could not make a ${width} × ${height} canvas.`);
  return context;
}

/** Every picture that the page has decoded. */
export const bitmaps = new Bitmaps({
  createContext,
  decode: (bytes, type) => createImageBitmap(new Blob([bytes], { type })),
});
