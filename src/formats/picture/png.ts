import { joinBytes } from '../bytes.ts';
import { zlibSync } from 'fflate';
import { encodeText } from '../input/text.ts';

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
/** The signature and the header chunk. */
const HEADER_END = 33;
const INCHES_PER_METRE = 1 / 0.0254;

const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

function word(value: number): Uint8Array {
  return Uint8Array.of(value >>> 24, value >>> 16, value >>> 8, value);
}

function chunk(type: string, ...content: Uint8Array[]): Uint8Array {
  const body = joinBytes([encodeText(type), ...content]);
  const crc = body.reduce((sum, byte) => CRC_TABLE[(sum ^ byte) & 0xff]! ^ (sum >>> 8), -1);
  return joinBytes([word(body.length - type.length), body, word(~crc)]);
}

/** For small pictures that are needed at once, or where there is no canvas. */
export function encodePng({ width, height, data }: Pick<ImageData, 'width' | 'height' | 'data'>) {
  const stride = width * 4;
  const lines = new Uint8Array((stride + 1) * height);
  for (let row = 0; row < height; row++) {
    lines.set(data.subarray(row * stride, (row + 1) * stride), row * (stride + 1) + 1);
  }
  const eightBitsWithAlpha = Uint8Array.of(8, 6, 0, 0, 0);
  return joinBytes([
    SIGNATURE,
    chunk('IHDR', word(width), word(height), eightBitsWithAlpha),
    chunk('IDAT', zlibSync(lines)),
    chunk('IEND'),
  ]);
}

/** States the resolution at which a PNG from a canvas is to be printed. */
export function withPngResolution(png: Uint8Array, dpi: number): Uint8Array {
  const perMetre = word(Math.round(dpi * INCHES_PER_METRE));
  const resolution = chunk('pHYs', perMetre, perMetre, Uint8Array.of(1));
  return joinBytes([png.subarray(0, HEADER_END), resolution, png.subarray(HEADER_END)]);
}
