import { getLevel } from '../../model/lookup.ts';
import type { Writer } from '../format.ts';
import { eachLevel } from '../output/parts.ts';
import { checkFrame, frameOf } from './frame.ts';
import { fillBehind, paintFrame } from './paint.ts';
import { withPngResolution } from './png.ts';

/** Where a JFIF header names itself, and where it keeps its unit and its two densities. */
const JFIF = { name: 6, unit: 13, across: 14, down: 16 };

function withJpegResolution(jpeg: Uint8Array, dpi: number): Uint8Array {
  if (String.fromCharCode(...jpeg.subarray(JFIF.name, JFIF.name + 4)) !== 'JFIF') return jpeg;
  const view = new DataView(jpeg.buffer, jpeg.byteOffset);
  view.setUint8(JFIF.unit, 1);
  view.setUint16(JFIF.across, dpi);
  view.setUint16(JFIF.down, dpi);
  return jpeg;
}

const KINDS = {
  png: { extension: 'png', withResolution: withPngResolution },
  jpeg: { extension: 'jpg', withResolution: withJpegResolution },
};

function bitmapWriter(type: keyof typeof KINDS): Writer {
  const { extension, withResolution } = KINDS[type];
  return (game, options, host) => {
    for (const id of options.levels) checkFrame(frameOf(game, getLevel(game, id), options));
    return eachLevel(game, options, host, async (plan, stem) => {
      const graphics = await host.graphics();
      const frame = frameOf(plan.game, plan.level, options);
      const context = await paintFrame(plan, frame, options, graphics);
      if (type === 'jpeg') fillBehind(context, '#ffffff');
      const plain = await graphics.encode(context, type);
      const bytes = options.dpi ? withResolution(plain, options.dpi) : plain;
      return [{ path: `${stem}.${extension}`, bytes }];
    });
  };
}

export const writePng = bitmapWriter('png');
export const writeJpeg = bitmapWriter('jpeg');
