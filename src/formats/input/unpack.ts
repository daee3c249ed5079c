import { Decompress, Unzip, UnzipInflate, unzipSync } from 'fflate';
import { Refusal } from '../../model/refusal.ts';
import type { NamedFile } from '../format.ts';
import { checkFileSize, FileRefusal } from './problems.ts';

/** Compressed data is fed in slices, so that a slice can swell to 16 MB at most before a check. */
const SLICE = 16_384;

interface Stream {
  push(slice: Uint8Array, last: boolean): void;
}

export function feed(stream: Stream, bytes: Uint8Array, slice = SLICE): void {
  for (let at = 0; at < bytes.length; at += slice) {
    stream.push(bytes.subarray(at, at + slice), at + slice >= bytes.length);
  }
}

/** Takes a stream's output, and throws as soon as there is more than was promised. */
export class Receiver {
  readonly #bytes: Uint8Array;
  #length = 0;

  constructor(promised: number) {
    this.#bytes = new Uint8Array(promised);
  }

  readonly take = (part: Uint8Array): void => {
    this.#bytes.set(part, this.#length);
    this.#length += part.length;
  };

  finish(): Uint8Array {
    if (this.#length < this.#bytes.length) throw new RangeError('Less data than promised.');
    return this.#bytes;
  }
}

/** Unpacks gzip or zlib data of a known size. Throws if it is damaged or has another size. */
export function inflateExactly(packed: Uint8Array, size: number): Uint8Array {
  const receiver = new Receiver(size);
  feed(new Decompress(receiver.take), packed);
  return receiver.finish();
}

/** The files in a zip, under the zip's own path. `used` bytes of the limit are already taken. */
export function unzip({ path, bytes }: NamedFile, used: number): NamedFile[] {
  try {
    const receivers = listEntries(path, bytes, used);
    const stream = new Unzip((entry) => {
      const receiver = receivers.get(entry.name);
      entry.ondata = (error, part) => {
        if (error) throw error;
        receiver?.take(part);
      };
      if (receiver) entry.start();
    });
    stream.register(UnzipInflate);
    feed(stream, bytes);
    return Array.from(receivers, ([name, receiver]) => ({
      path: `${path}/${name.replaceAll('\\', '/')}`,
      bytes: receiver.finish(),
    }));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new FileRefusal(path, null, 'The zip is damaged, cut short, or locked with a password.');
  }
}

function listEntries(path: string, bytes: Uint8Array, used: number): Map<string, Receiver> {
  const sizes = new Map<string, number>();
  let total = used;
  let entries = 0;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (++entries > bytes.length) throw new RangeError('More entries than the zip can hold.');
      checkFileSize(path, (total += originalSize), 'unpacks to');
      if (!/[/\\]$/.test(name)) sizes.set(name, originalSize);
      return false;
    },
  });
  return new Map(Array.from(sizes, ([name, size]) => [name, new Receiver(size)]));
}
