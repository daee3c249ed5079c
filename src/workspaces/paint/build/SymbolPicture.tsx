import { useEffect, useRef } from 'react';
import type { Look } from '../../../draw/looks/looks.ts';
import { canvasSurface } from '../../../draw/surfaces/canvas.ts';
import { paintSample } from '../../../draw/symbols/paint.ts';
import { symbolOf } from '../../../draw/symbols/symbols.ts';

const PIXELS = 120;
/** The picture's side in map units, which leaves room for a shadow. */
const SIDE = 1.08;

/** A symbol as a look draws it. It is painted when it scrolls into view. */
export function SymbolPicture({ name, look }: { readonly name: string; readonly look: Look }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const element = canvas.current!;
    const observer = new IntersectionObserver((entries) => {
      const context = entries.some((entry) => entry.isIntersecting) && element.getContext('2d');
      if (!context) return;
      observer.disconnect();
      context.reset();
      context.setTransform(PIXELS / SIDE, 0, 0, PIXELS / SIDE, PIXELS / 2, PIXELS / 2);
      paintSample(canvasSurface(context), look, symbolOf(name), { x: 0, y: 0 });
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [name, look]);
  const style = { background: look.floor };
  return <canvas ref={canvas} width={PIXELS} height={PIXELS} style={style} aria-hidden />;
}
