import { gzipSync, zlibSync } from 'fflate';
import { toBase64 } from '../../../model/pictures.ts';
import type { TiledLayer } from '../schema.ts';
import { entry } from './json-syntax.ts';
import { isXml, memberOf, withList, withNamed } from './nodes.ts';
import type { Node } from './syntax.ts';
import { CONTENT } from './xml-syntax.ts';

export type Encoding = Pick<TiledLayer, 'encoding' | 'compression'>;

const ZSTANDARD_BLOCK = 2 ** 17;

/** A Zstandard frame whose blocks are stored as they are. Every reader of that format takes it. */
function storedAsZstandard(bytes: Uint8Array): Uint8Array {
  const blocks = Math.ceil(bytes.length / ZSTANDARD_BLOCK);
  const frame = new Uint8Array(9 + 3 * blocks + bytes.length);
  // The magic number, and the flags for one segment whose size follows in four bytes.
  frame.set([0x28, 0xb5, 0x2f, 0xfd, 0xa0]);
  new DataView(frame.buffer).setUint32(5, bytes.length, true);
  for (let block = 0; block < blocks; block++) {
    const part = bytes.subarray(block * ZSTANDARD_BLOCK, (block + 1) * ZSTANDARD_BLOCK);
    const header = part.length * 8 + Number(block === blocks - 1);
    const start = 9 + block * (3 + ZSTANDARD_BLOCK);
    frame.set([header & 0xff, (header >> 8) & 0xff, header >> 16], start);
    frame.set(part, start + 3);
  }
  return frame;
}

const PACKERS = new Map<string, (bytes: Uint8Array) => Uint8Array>([
  ['zlib', (bytes) => zlibSync(bytes)],
  ['gzip', (bytes) => gzipSync(bytes, { mtime: 0 })],
  ['zstd', storedAsZstandard],
]);

function base64Of(gids: Uint32Array, compression: string): string {
  const view = new DataView(new ArrayBuffer(gids.byteLength));
  gids.forEach((gid, at) => view.setUint32(at * 4, gid, true));
  const bytes = new Uint8Array(view.buffer);
  return toBase64(PACKERS.get(compression)?.(bytes) ?? bytes);
}

const FIELD = /[^\s,[\]]+/g;

/** The old list with new numbers in their places, if it has as many. */
function refilled(old: string | undefined, gids: Uint32Array): string | null {
  if (!old || /[<&"]/.test(old)) return null;
  let at = 0;
  const text = old.replaceAll(FIELD, () => String(gids[at++]));
  return at === gids.length ? text : null;
}

function rowsOf(gids: Uint32Array, width: number, comma: string): string[] {
  return Array.from({ length: gids.length / width }, (_, row) =>
    gids.subarray(row * width, (row + 1) * width).join(comma),
  );
}

/**
 * Puts cells into whatever holds them: a chunk, a JSON layer, or an XML layer's `<data>`. With
 * `inPlace`, the lines of a list stay as they are.
 */
export function withCellText(
  holder: Node,
  { gids, width, inPlace }: { gids: Uint32Array; width: number; inPlace: boolean },
  { encoding, compression }: Encoding,
): Node {
  const old = memberOf(holder, isXml(holder) ? CONTENT : 'data')?.text;
  const packed = encoding === 'base64' ? base64Of(gids, compression) : null;
  const list = !packed && inPlace ? refilled(old, gids) : null;
  if (!isXml(holder)) {
    const text = packed
      ? `"${packed}"`
      : (list ?? `[${rowsOf(gids, width, ', ').join(',\n            ')}]`);
    return withNamed(holder, { data: entry('data', text) });
  }
  const child = (name: string, text: string) => ({ name, space: null, label: '', text });
  if (encoding === '') {
    const tiles = Array.from(gids, (gid) =>
      child('tile', gid ? `<tile gid="${gid}"/>` : '<tile/>'),
    );
    return withList(holder, 'tiles', tiles);
  }
  const [start = '\n   ', end = '\n  '] = [/^\s*/, /\s*$/].map((blank) => old?.match(blank)?.[0]);
  const text = packed
    ? start + packed + end
    : (list ?? `\n${rowsOf(gids, width, ',').join(',\n')}\n`);
  return withNamed(holder, { [CONTENT]: child(CONTENT, text) });
}
