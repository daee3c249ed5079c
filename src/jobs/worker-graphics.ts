import latinExtended from '@fontsource-variable/inter/files/inter-latin-ext-wght-normal.woff2?url';
import latin from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?url';
import type { Graphics } from '../formats/format.ts';
import { Refusal } from '../model/refusal.ts';

declare const fonts: FontFaceSet;

const JPEG_QUALITY = 0.9;

/** A worker does not share the page's fonts. Without them, text is set in the system's own. */
const fontsLoaded = Promise.allSettled(
  [latinExtended, latin].map(async (url) => {
    const face = new FontFace('Inter Variable', `url("${url}")`, { weight: '100 900' });
    fonts.add(await face.load());
  }),
);

function tooLarge(width: number, height: number): Refusal {
  return new Refusal(
    `This browser cannot make a picture of ${width} by ${height} pixels; use fewer pixels per cell.`,
  );
}

// The painter is written for a page's canvas, and uses nothing that an offscreen one lacks.
/* oxlint-disable typescript/no-unsafe-type-assertion */
const GRAPHICS: Graphics = {
  decode: (bytes, type) => createImageBitmap(new Blob([bytes], { type })),
  createContext(width, height) {
    const context = new OffscreenCanvas(width, height).getContext('2d', {
      willReadFrequently: true,
    });
    if (!context) throw tooLarge(width, height);
    return context as unknown as CanvasRenderingContext2D;
  },
  async encode({ canvas }, type) {
    const options = { type: `image/${type}`, quality: JPEG_QUALITY };
    const blob = await (canvas as unknown as OffscreenCanvas).convertToBlob(options).catch(() => {
      throw tooLarge(canvas.width, canvas.height);
    });
    return new Uint8Array(await blob.arrayBuffer());
  },
};

export async function workerGraphics(): Promise<Graphics> {
  await fontsLoaded;
  return GRAPHICS;
}
