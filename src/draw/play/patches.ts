import type { Patch } from '../../plan/play/explored/pixels.ts';

/** Puts a patch into the canvas of its picture. */
export function applyPatch(picture: CanvasRenderingContext2D, patch: Patch): void {
  const { x, y, width, height, pixels } = patch;
  if (!pixels) return picture.clearRect(x, y, width, height);
  const image = picture.createImageData(width, height);
  image.data.set(pixels);
  picture.putImageData(image, x, y);
}
