import { Decompress } from 'fzstd';
import { checkLevelSize, LIMITS } from '../../model/limits.ts';
import { fromBase64 } from '../../model/pictures.ts';
import { Refusal } from '../../model/refusal.ts';
import { formatNumber } from '../../model/words.ts';
import { checkFileSize, FileRefusal } from '../input/problems.ts';
import { encodeText, quoted } from '../input/text.ts';
import { feed, inflateExactly, Receiver } from '../input/unpack.ts';
import type { TiledChunk, TiledLayer, TiledMap } from './schema.ts';

export interface Chunk extends Pick<TiledChunk, 'x' | 'y' | 'width' | 'height'> {
  readonly gids: Uint32Array;
}

const CELL_BYTES = 4;

/** The pieces in which a layer is stored: a finite map has one. */
function storedChunks(map: TiledMap, layer: TiledLayer): readonly TiledChunk[] {
  if (layer.type !== 'tilelayer') return [];
  const { line, data } = layer;
  const isBare = typeof data === 'string' ? data.trim() === '' : data.length === 0;
  if (layer.chunks.length > 0 || (map.infinite && isBare)) return layer.chunks;
  const [width, height] = [layer.width || map.width, layer.height || map.height];
  return [{ line, data, x: 0, y: 0, width, height }];
}

/** Each layer's cells. Their total size is checked before any is unpacked. */
export function decodeLayers(
  path: string,
  map: TiledMap,
  layers: readonly TiledLayer[],
): Chunk[][] {
  const stored = layers.map((layer) => storedChunks(map, layer));
  for (const { width, height } of stored.flat()) checkLevelSize(height, width);
  const cells = stored.flat().reduce((sum, { width, height }) => sum + width * height, 0);
  checkFileSize(path, cells * CELL_BYTES, 'unpacks to');
  return layers.map((layer, at) =>
    stored[at]!.map((chunk) => {
      try {
        return { ...chunk, gids: decode(layer, chunk) };
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        throw new FileRefusal(
          path,
          chunk.line,
          `The layer ${quoted(layer.name)} ${error.message}.`,
        );
      }
    }),
  );
}

function decode({ encoding, compression }: TiledLayer, { data, width, height }: TiledChunk) {
  const count = width * height;
  if (typeof data !== 'string') return fromNumbers(data, count);
  if (encoding === 'base64') return fromBytes(unpack(data, compression, count), count);
  if (encoding !== 'csv' && encoding !== '') {
    throw new Refusal(`has the unknown encoding ${quoted(encoding)}`);
  }
  return fromPlainCsv(data, count) ?? fromAnyCsv(data, count);
}

const [ZERO, NINE, COMMA, SPACE] = [48, 57, 44, 32];

/** Reads digits and commas without making a string of each field. Null for anything else. */
function fromPlainCsv(text: string, count: number): Uint32Array | null {
  // Bytes are read far faster than a string's characters, and the last comma spares a bounds test.
  const bytes = encodeText(`${text.trimEnd().replace(/,$/, '')},`);
  const gids = new Uint32Array(count);
  let cell = 0;
  for (let at = 0; at < bytes.length; at++) {
    let code = bytes[at]!;
    while (code <= SPACE) code = bytes[++at]!;
    const start = at;
    let gid = 0;
    for (; code >= ZERO && code <= NINE; code = bytes[++at]!) gid = gid * 10 + (code - ZERO);
    if (at === start || gid >= 2 ** 32) return null;
    while (code <= SPACE) code = bytes[++at]!;
    if (code !== COMMA) return null;
    gids[cell++] = gid;
  }
  return cell === count ? gids : null;
}

function fromAnyCsv(data: string, count: number): Uint32Array {
  const fields = data.trim().replace(/,$/, '').split(',');
  return fromNumbers(data.trim() === '' ? [] : fields, count);
}

function wrongCount(found: number, count: number): Refusal {
  return new Refusal(`has ${formatNumber(found)} cells where ${formatNumber(count)} are needed`);
}

function fromNumbers(values: readonly unknown[], count: number): Uint32Array {
  if (values.length !== count) throw wrongCount(values.length, count);
  const gids = new Uint32Array(count);
  values.forEach((value, at) => {
    const gid = typeof value === 'string' && value.trim() !== '' ? Number(value) : value;
    gids[at] = typeof gid === 'number' ? gid : 0;
    if (gids[at] === gid) return;
    const shown = typeof value === 'string' ? value.trim() : JSON.stringify(value);
    throw new Refusal(`has ${quoted(shown)} in place of a tile's number`);
  });
  return gids;
}

function fromBytes(bytes: Uint8Array, count: number): Uint32Array {
  if (bytes.length !== count * CELL_BYTES) throw wrongCount(bytes.length / CELL_BYTES, count);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return new Uint32Array(count).map((_, at) => view.getUint32(at * CELL_BYTES, true));
}

const UNPACKERS = new Map([
  ['', (bytes: Uint8Array) => bytes],
  ['zlib', inflateExactly],
  ['gzip', inflateExactly],
  ['zstd', unpackZstandard],
]);

function unpack(data: string, compression: string, count: number): Uint8Array {
  const unpacker = UNPACKERS.get(compression);
  if (!unpacker) throw new Refusal(`has the unknown compression ${quoted(compression)}`);
  try {
    return unpacker(fromBase64(data), count * CELL_BYTES);
  } catch {
    const form = compression || 'base64';
    throw new Refusal(`has ${form} data that is damaged, or is not ${formatNumber(count)} cells`);
  }
}

function unpackZstandard(packed: Uint8Array, size: number): Uint8Array {
  if (zstandardWindow(packed) > LIMITS.fileBytes / 2) throw new RangeError('Too large a window.');
  const receiver = new Receiver(size);
  feed(new Decompress(receiver.take), packed);
  return receiver.finish();
}

/** The memory that a frame's header asks for, which the library would allocate unasked. */
function zstandardWindow(packed: Uint8Array): number {
  const [flags = 0, descriptor = 0] = packed.subarray(4);
  const isOneSegment = (flags & 0x20) !== 0;
  if (!isOneSegment) return 2 ** (10 + (descriptor >> 3));
  const start = 5 + [0, 1, 2, 4][flags & 3]!;
  const sizeField = packed.subarray(start, start + 2 ** (flags >> 6));
  return sizeField.reduce((sum, byte, at) => sum + byte * 256 ** at, 0);
}
