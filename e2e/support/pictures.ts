import { createCanvas, loadImage } from '@napi-rs/canvas';
import { test, type Locator, type TestInfo } from '@playwright/test';
import { firstDifference, type Pixels } from '../../src/draw/fixtures/likeness.ts';

const picturesSeen = new WeakMap<TestInfo, Pixels[]>();

async function pixelsOf(canvases: Locator): Promise<Pixels> {
  const address = await canvases.evaluateAll((layers: HTMLCanvasElement[]) => {
    const { width, height } = layers[0];
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    for (const layer of layers) canvas.getContext('2d')!.drawImage(layer, 0, 0);
    return canvas.toDataURL();
  });
  const image = await loadImage(address);
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const { width, height, data } = context.getImageData(0, 0, image.width, image.height);
  return { width, height, data };
}

/** Numbers the different pictures that the running test has seen, from 1. */
export async function pictureNumber(canvases: Locator): Promise<number> {
  const pixels = await pixelsOf(canvases);
  const seen = picturesSeen.get(test.info()) ?? [];
  picturesSeen.set(test.info(), seen);
  const same = seen.findIndex(
    (other) =>
      other.width === pixels.width &&
      other.height === pixels.height &&
      !firstDifference(other, pixels),
  );
  return same >= 0 ? same + 1 : seen.push(pixels);
}
