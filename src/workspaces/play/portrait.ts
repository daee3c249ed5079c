import { pickFilesToRead } from '../../editor/files/choose.ts';
import { Refusal } from '../../model/refusal.ts';
import { createContext } from '../../ui/stage/browser-bitmaps.ts';

/** In pixels. Sharp on a large token at an inch per cell, and small enough to store many. */
const SIDE = 192;

/** Asks for a picture, and returns the square at its middle as a PNG in base 64. */
export async function choosePortrait(): Promise<string | null> {
  const file = (await pickFilesToRead()).files[0]?.file;
  if (!file) return null;
  const image = await createImageBitmap(file).catch(() => {
    throw new Refusal(
      `${file.name} is not a picture that can be read. Choose a PNG, JPEG or WebP.`,
    );
  });
  const side = Math.min(image.width, image.height);
  const context = createContext(SIDE, SIDE);
  // Pixel art stays crisp.
  context.imageSmoothingEnabled = side > SIDE / 3;
  context.imageSmoothingQuality = 'high';
  const [left, top] = [(image.width - side) / 2, (image.height - side) / 2];
  context.drawImage(image, left, top, side, side, 0, 0, SIDE, SIDE);
  return context.canvas.toDataURL('image/png').split(',')[1]!;
}
