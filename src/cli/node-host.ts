import type { Canvas } from '@napi-rs/canvas';
import type { Graphics, Host } from '../formats/format.ts';
import { Refusal } from '../model/refusal.ts';

const JPEG_QUALITY = 90;

// The package follows the browser's canvas, but declares types of its own.
/* oxlint-disable typescript/no-unsafe-type-assertion */
async function graphics(): Promise<Graphics> {
  const { createCanvas, loadImage } = await import('@napi-rs/canvas').catch(() => {
    throw new Refusal('Drawing needs the package @napi-rs/canvas, which is not installed.');
  });
  return {
    decode: async (bytes) => (await loadImage(Buffer.from(bytes))) as unknown as CanvasImageSource,
    createContext: (width, height) =>
      createCanvas(width, height).getContext('2d') as unknown as CanvasRenderingContext2D,
    encode(context, type) {
      const canvas = context.canvas as unknown as Canvas;
      return type === 'png' ? canvas.encode('png') : canvas.encode('jpeg', JPEG_QUALITY);
    },
  };
}

/** Lets the formats draw outside a browser. */
export const NODE_HOST: Host = { graphics };
