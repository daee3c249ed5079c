import { useEffect, useRef } from 'react';
import type { Box } from '../../../grid/cell.ts';
import type { Picture } from '../../../model/records.ts';
import { bitmaps } from '../../../ui/stage/browser-bitmaps.ts';
import { blockRect } from '../pictures/SheetLines.tsx';

const MAX_SIDE = 96;

/** A block of a picture's tiles. Style sheets decide how large it shows. */
export function PartSample({ picture, tiles }: { readonly picture: Picture; readonly tiles: Box }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { x, y, width, height } = blockRect(picture, tiles);
  const scale = Math.min(1, MAX_SIDE / Math.max(width, height));
  const size = { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
  useEffect(() => {
    let wanted = true;
    void bitmaps.load([picture]).then(() => {
      const context = wanted ? canvas.current?.getContext('2d') : null;
      const image = bitmaps.get(picture);
      context?.reset();
      if (image) context?.drawImage(image, x, y, width, height, 0, 0, size.width, size.height);
    });
    return () => void (wanted = false);
  }, [picture, x, y, width, height, size.width, size.height]);
  return <canvas ref={canvas} className="picture-canvas part-sample" {...size} aria-hidden />;
}
