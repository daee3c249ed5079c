import crc32 from 'crc-32';
import { encode } from 'fast-png';
import { joinBytes } from '../bytes.ts';
import { encodeText } from '../input/text.ts';

/** The signature and the header chunk. */
const HEADER_END = 33;
const INCHES_PER_METRE = 1 / 0.0254;

/** For small pictures that are needed at once, or where there is no canvas. */
export function encodePng({ width, height, data }: Pick<ImageData, 'width' | 'height' | 'data'>) {
  return encode({ width, height, data });
}

function word(value: number): Uint8Array {
  return Uint8Array.of(value >>> 24, value >>> 16, value >>> 8, value);
}

/** States the resolution at which a PNG is to be printed, which no encoder here can do. */
export function withPngResolution(png: Uint8Array, dpi: number): Uint8Array {
  const perMetre = word(Math.round(dpi * INCHES_PER_METRE));
  const content = joinBytes([perMetre, perMetre, Uint8Array.of(1)]);
  const body = joinBytes([encodeText('pHYs'), content]);
  const chunk = [word(content.length), body, word(crc32.buf(body))];
  return joinBytes([png.subarray(0, HEADER_END), ...chunk, png.subarray(HEADER_END)]);
}
