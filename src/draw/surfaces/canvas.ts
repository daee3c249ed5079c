import type { Bitmaps } from './bitmaps.ts';
import type { PathSink } from '../path.ts';
import { faded } from '../../model/color.ts';
import { contextLike, stampSharply, stampSoftly } from './stamp-pictures.ts';
import { FONT_FAMILY, GLOW_STOPS, glowStrength, UNSEEN, type Surface } from './surface.ts';

/** Text is set at this size and scaled, because canvases round tiny font sizes. */
const FONT_PIXELS = 32;
/** A picture no larger than this is one colour, which is many times quicker than shrinking it. */
const SPECK_PIXELS = 4;
const MISSING_PICTURE = '#d946ef66';
/** Light is worked out at this many pixels to a map unit, which also softens its shadows. */
const LIGHT_PIXELS = 12;

/** Draws on a context whose transform already takes map units to pixels. */
export function canvasSurface(context: CanvasRenderingContext2D, bitmaps?: Bitmaps): Surface {
  const { a, b } = context.getTransform();
  const pixelsPerUnit = Math.hypot(a, b);
  // A fill closes its shapes anyway, and Chromium's `closePath` slows with every shape before it.
  const unclosed: PathSink = {
    moveTo: (x, y) => context.moveTo(x, y),
    lineTo: (x, y) => context.lineTo(x, y),
    bezierCurveTo: (x1, y1, x2, y2, x, y) => context.bezierCurveTo(x1, y1, x2, y2, x, y),
    closePath() {},
  };
  return {
    fill(path, color) {
      if (path.isEmpty) return;
      context.beginPath();
      path.trace(unclosed);
      context.fillStyle = color;
      context.fill();
    },

    stroke(path, { color, width, cap = 'round', dash }) {
      if (path.isEmpty) return;
      context.beginPath();
      path.trace(context);
      context.strokeStyle = color;
      context.lineWidth = width;
      context.lineCap = cap;
      context.lineJoin = cap === 'round' ? 'round' : 'miter';
      if (dash) context.setLineDash([...dash]);
      context.stroke();
      if (dash) context.setLineDash([]);
    },

    glow({ x, y }, radius, color) {
      const gradient = context.createRadialGradient(x, y, 0, x, y, radius);
      for (const stop of GLOW_STOPS) gradient.addColorStop(stop, faded(color, glowStrength(stop)));
      context.fillStyle = gradient;
      context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
    },

    clip(path, draw) {
      if (path.isEmpty) return;
      context.save();
      context.beginPath();
      path.trace(unclosed);
      context.clip();
      draw();
      context.restore();
    },

    multiply(rect, draw) {
      // Its pixels are counted from the map's origin, so that neighbouring tiles agree.
      const density = Math.min(LIGHT_PIXELS, pixelsPerUnit);
      const [left, top] = [Math.floor(rect.x * density) - 1, Math.floor(rect.y * density) - 1];
      const width = Math.ceil(rect.width * density) + 3;
      const height = Math.ceil(rect.height * density) + 3;
      const layer = contextLike(context, width, height);
      layer.setTransform(density, 0, 0, density, -left, -top);
      draw(canvasSurface(layer));
      context.save();
      context.beginPath();
      context.rect(rect.x, rect.y, rect.width, rect.height);
      context.clip();
      context.globalCompositeOperation = 'multiply';
      context.imageSmoothingEnabled = true;
      context.scale(1 / density, 1 / density);
      context.drawImage(layer.canvas, left, top);
      context.restore();
    },

    text(text, at, { color, size, bold, align = 'center', halo }) {
      if (color === UNSEEN) return;
      context.save();
      context.transform(size / FONT_PIXELS, 0, 0, size / FONT_PIXELS, at.x, at.y);
      context.font = `${bold ? 700 : 500} ${FONT_PIXELS}px ${FONT_FAMILY}`;
      context.textAlign = align;
      const baseline = FONT_PIXELS * 0.36;
      if (halo) {
        context.strokeStyle = halo;
        context.lineWidth = FONT_PIXELS / 4;
        context.lineJoin = 'round';
        context.strokeText(text, 0, baseline);
      }
      context.fillStyle = color;
      context.fillText(text, 0, baseline);
      context.restore();
    },

    picture(picture, source, matrix, tint, enlarged = 'crisp') {
      const image = bitmaps?.get(picture, tint);
      const [across, skewY, skewX, down, centreX, centreY] = matrix;
      const pixels = Math.hypot(across, skewY) * pixelsPerUnit;
      // Pixel art stays crisp when enlarged, and is averaged when it shrinks.
      const shrinks = pixels < source.width - 0.01;
      const draw = (x: number, y: number, width: number, height: number) => {
        if (!image || (shrinks && pixels <= SPECK_PIXELS)) {
          context.fillStyle = (image && bitmaps?.average(image, source)) ?? MISSING_PICTURE;
          return context.fillRect(x, y, width, height);
        }
        context.imageSmoothingEnabled = shrinks || enlarged === 'smooth';
        context.drawImage(
          image,
          source.x,
          source.y,
          source.width,
          source.height,
          x,
          y,
          width,
          height,
        );
      };
      if (across > 0 && down > 0 && skewX === 0) {
        return draw(centreX - across / 2, centreY - down / 2, across, down);
      }
      context.save();
      context.transform(...matrix);
      draw(-0.5, -0.5, 1, 1);
      context.restore();
    },

    stamp(stamp, matrix, edges = 'soft') {
      context.save();
      context.transform(...matrix);
      const stampOn = edges === 'soft' ? stampSoftly : stampSharply;
      stampOn(context, stamp, (target) => stamp.draw(canvasSurface(target)));
      context.restore();
    },

    group({ matrix, opacity = 1 }, draw) {
      context.save();
      if (matrix) context.transform(...matrix);
      context.globalAlpha *= opacity;
      draw();
      context.restore();
    },
  };
}
