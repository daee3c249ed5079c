import { fromBase64 } from '../../../model/pictures.ts';

/** Decodes each token's picture once. One that is not ready yet, or is damaged, is null. */
export function portraitLoader(onLoad: () => void): (portrait: string) => ImageBitmap | null {
  const images = new Map<string, ImageBitmap | null>([['', null]]);
  async function load(portrait: string): Promise<void> {
    images.set(portrait, await createImageBitmap(new Blob([fromBase64(portrait)])));
    onLoad();
  }
  return (portrait) => {
    if (!images.has(portrait)) {
      images.set(portrait, null);
      load(portrait).catch(() => null);
    }
    return images.get(portrait) ?? null;
  };
}
