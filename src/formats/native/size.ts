import type { Game } from '../../model/records.ts';

/** The file's own lines round the game. */
const ENVELOPE_BYTES = 100;

const isShortNumber = (data: unknown) =>
  typeof data === 'number' && (data | 0) === data && data < 1e6 && data > -1e6;

/** A Pattern's rows are lists of numbers, and a tile map has millions of them. */
function maxBytesOfList(list: readonly unknown[]): number {
  let bytes = 2;
  for (let at = 0; at < list.length; at++) {
    const element = list[at];
    if (isShortNumber(element)) bytes += 8;
    else bytes += 1 + (Array.isArray(element) ? maxBytesOfList(element) : maxBytes(element));
  }
  return bytes;
}

/** No fewer bytes than the data takes as JSON. Far quicker than writing it out. */
export function maxBytes(data: unknown): number {
  if (typeof data === 'string') return 2 + 6 * data.length;
  if (typeof data === 'number') return isShortNumber(data) ? 7 : 24;
  if (typeof data !== 'object' || data === null) return 5;
  if (Array.isArray(data)) return maxBytesOfList(data);
  let bytes = 2;
  for (const key in data) bytes += 4 + key.length + maxBytes(Reflect.get(data, key));
  return bytes;
}

/** A number of bytes that a game's file does not exceed. */
export function sizeCeiling(game: Game): number {
  return maxBytes(game) + ENVELOPE_BYTES;
}
