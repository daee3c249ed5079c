import { imageMeta } from 'image-meta';
import { LIMITS } from '../../model/limits.ts';
import { toBase64 } from '../../model/pictures.ts';
import type { Picture } from '../../model/records.ts';
import { formatNumber } from '../../model/words.ts';
import type { NamedFile } from '../format.ts';
import { FileRefusal } from './problems.ts';
import { encodeText } from './text.ts';

const MEDIA_TYPES = new Map<string | undefined, Picture['mediaType']>([
  ['png', 'image/png'],
  ['jpg', 'image/jpeg'],
  ['gif', 'image/gif'],
  ['webp', 'image/webp'],
  ['bmp', 'image/bmp'],
]);

/** Text that begins with "BM" passes for a bitmap of at least this many pixels a side. */
const LETTERS_AS_SIZE = 2 ** 24;
/** From this EXIF orientation on, a photograph is stored on its side and decoded upright. */
const FIRST_SIDEWAYS = 5;

function headerOf(bytes: Uint8Array) {
  try {
    const { type, width, height, orientation = 1 } = imageMeta(bytes);
    const mediaType = MEDIA_TYPES.get(type);
    if (!mediaType || height === 0 || (type === 'bmp' && width >= LETTERS_AS_SIZE)) return null;
    const size =
      orientation < FIRST_SIDEWAYS ? { width, height } : { width: height, height: width };
    return { mediaType, ...size };
  } catch {
    return null;
  }
}

export function isPictureFile(bytes: Uint8Array): boolean {
  return headerOf(bytes) !== null;
}

function occurrences(bytes: Uint8Array, ...marker: number[]): number {
  let count = 0;
  for (let at = bytes.indexOf(marker[0]!); at >= 0; at = bytes.indexOf(marker[0]!, at + 1)) {
    if (marker.every((byte, step) => bytes[at + step] === byte)) count++;
  }
  return count;
}

function statedLength({ buffer, byteOffset }: Uint8Array, at: number): number {
  return new DataView(buffer, byteOffset).getUint32(at, true);
}

/** Decoders draw what there is of a file that was cut short, or nothing, and never say why. */
const HAS_ITS_END: Record<Picture['mediaType'], (bytes: Uint8Array) => boolean> = {
  'image/png': (bytes) => occurrences(bytes, ...encodeText('IEND')) > 0,
  // A thumbnail inside has a start and an end of its own.
  'image/jpeg': (bytes) => occurrences(bytes, 0xff, 0xd9) >= occurrences(bytes, 0xff, 0xd8, 0xff),
  'image/gif': (bytes) => occurrences(bytes.subarray(-512), 0x00, 0x3b) > 0,
  'image/webp': (bytes) => statedLength(bytes, 4) <= bytes.length,
  'image/bmp': (bytes) => statedLength(bytes, 2) <= bytes.length,
};

/** Stands for a picture whose file was not supplied. */
export function absentPicture(fileName: string): Picture {
  return {
    fileName,
    mediaType: 'image/png',
    data: '',
    width: 0,
    height: 0,
    sheet: null,
    transparentColor: null,
    properties: [],
  };
}

/** A bitmap's kind and size, from its header alone, so that the limit is checked before decoding. */
export function measurePicture({ path, bytes }: NamedFile) {
  const header = headerOf(bytes);
  if (!header) {
    const cause = 'It is not a PNG, JPEG, GIF, WebP or BMP picture, or it is damaged.';
    throw new FileRefusal(path, null, cause);
  }
  const { width, height, mediaType } = header;
  if (Math.max(width, height) > LIMITS.pictureSide) {
    const size = `${formatNumber(width)} by ${formatNumber(height)}`;
    const limit = formatNumber(LIMITS.pictureSide);
    throw new FileRefusal(path, null, `It is ${size} pixels, and the limit is ${limit} a side.`);
  }
  if (!HAS_ITS_END[mediaType](bytes)) {
    throw new FileRefusal(path, null, 'The picture was cut short. Copy or download it again.');
  }
  return header;
}

export function readPicture(file: NamedFile, fileName: string): Picture {
  return { ...absentPicture(fileName), ...measurePicture(file), data: toBase64(file.bytes) };
}
