import { LIMITS } from '../../model/limits.ts';
import { toBase64 } from '../../model/pictures.ts';
import type { Picture } from '../../model/records.ts';
import { formatNumber } from '../../model/words.ts';
import type { NamedFile } from '../format.ts';
import { FileRefusal } from './problems.ts';

type Size = readonly [width: number, height: number];

interface PictureKind {
  readonly mediaType: Picture['mediaType'];
  readonly signature: RegExp;
  readonly sizeOf: (view: DataView) => Size;
}

const KINDS: readonly PictureKind[] = [
  {
    mediaType: 'image/png',
    signature: /^\x89PNG/,
    sizeOf: (view) => [view.getUint32(16), view.getUint32(20)],
  },
  { mediaType: 'image/jpeg', signature: /^\xff\xd8\xff/, sizeOf: jpegSize },
  {
    mediaType: 'image/gif',
    signature: /^GIF8[79]a/,
    sizeOf: (view) => [view.getUint16(6, true), view.getUint16(8, true)],
  },
  { mediaType: 'image/webp', signature: /^RIFF[^]{4}WEBP/, sizeOf: webpSize },
  { mediaType: 'image/bmp', signature: /^BM[^]{14}[^ -~]{2}/, sizeOf: bmpSize },
];

function jpegSize(view: DataView): Size {
  const tables = [0xc4, 0xc8, 0xcc];
  for (let at = 2; ;) {
    const marker = view.getUint8(at + 1);
    const isFrame = marker >> 4 === 0xc && !tables.includes(marker);
    if (isFrame) return [view.getUint16(at + 7), view.getUint16(at + 5)];
    at += marker === 0xff ? 1 : 2 + view.getUint16(at + 2);
  }
}

function webpSize(view: DataView): Size {
  const bits = (at: number, skip: number, count: number) =>
    (view.getUint32(at, true) >>> skip) % 2 ** count;
  const variant = String.fromCharCode(view.getUint8(15));
  if (variant === 'X') return [bits(24, 0, 24) + 1, bits(26, 8, 24) + 1];
  if (variant === 'L') return [bits(21, 0, 14) + 1, bits(21, 14, 14) + 1];
  return [bits(26, 0, 14), bits(26, 16, 14)];
}

function bmpSize(view: DataView): Size {
  const isOldHeader = view.getUint32(14, true) === 12;
  if (isOldHeader) return [view.getUint16(18, true), view.getUint16(20, true)];
  return [view.getUint32(18, true), Math.abs(view.getInt32(22, true))];
}

function kindOf(bytes: Uint8Array): PictureKind | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 18));
  return KINDS.find(({ signature }) => signature.test(start));
}

export function isPictureFile(bytes: Uint8Array): boolean {
  return kindOf(bytes) !== undefined;
}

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
  const kind = kindOf(bytes);
  if (!kind) throw new FileRefusal(path, null, 'It is not a PNG, JPEG, GIF, WebP or BMP picture.');
  const [width, height] = sizeOrNothing(kind, bytes);
  if (width === 0 || height === 0) throw new FileRefusal(path, null, 'The picture is damaged.');
  if (Math.max(width, height) > LIMITS.pictureSide) {
    const size = `${formatNumber(width)} by ${formatNumber(height)}`;
    const limit = formatNumber(LIMITS.pictureSide);
    throw new FileRefusal(path, null, `It is ${size} pixels, and the limit is ${limit} a side.`);
  }
  return { mediaType: kind.mediaType, width, height };
}

export function readPicture(file: NamedFile, fileName: string): Picture {
  return { ...absentPicture(fileName), ...measurePicture(file), data: toBase64(file.bytes) };
}

function sizeOrNothing(kind: PictureKind, bytes: Uint8Array): Size {
  try {
    return kind.sizeOf(new DataView(bytes.buffer, bytes.byteOffset, bytes.length));
  } catch {
    return [0, 0];
  }
}
