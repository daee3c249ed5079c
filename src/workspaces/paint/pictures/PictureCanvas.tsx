import { useEffect, useRef } from 'react';
import type { Picture } from '../../../model/records.ts';
import { bitmaps } from '../../../ui/stage/browser-bitmaps.ts';

interface Props {
  readonly picture: Picture;
  /** The most pixels that the canvas holds along a side. Style sheets decide how large it shows. */
  readonly mostSide?: number;
}

/** A picture as the map draws it, with its transparent colour cleared. */
export function PictureCanvas({ picture, mostSide = 2048 }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const scale = Math.min(1, mostSide / Math.max(picture.width, picture.height));
  const width = Math.ceil(picture.width * scale);
  const height = Math.ceil(picture.height * scale);
  useEffect(() => {
    let wanted = true;
    void bitmaps.load([picture]).then(() => {
      const context = wanted ? canvas.current?.getContext('2d') : null;
      const image = bitmaps.get(picture);
      context?.clearRect(0, 0, width, height);
      if (image) context?.drawImage(image, 0, 0, width, height);
    });
    return () => void (wanted = false);
  }, [picture, width, height]);
  return <canvas ref={canvas} className="picture-canvas" {...{ width, height }} aria-hidden />;
}
