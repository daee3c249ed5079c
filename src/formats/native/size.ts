import type { Game } from '../../model/records.ts';

/** The file's own lines round the game. */
const ENVELOPE_BYTES = 100;

const isShortNumber = (data: unknown) => Number.isInteger(data) && Math.abs(Number(data)) < 1e6;

/** No fewer bytes than the data takes as JSON. Far quicker than writing it out. */
export function maxBytes(data: unknown): number {
  if (typeof data === 'string') return 2 + 6 * data.length;
  if (typeof data === 'number') return isShortNumber(data) ? 7 : 24;
  if (typeof data !== 'object' || data === null) return 5;
  // A Pattern's rows are lists of numbers, and a tile map has millions of them.
  if (Array.isArray(data) && data.every(isShortNumber)) return 2 + 8 * data.length;
  let bytes = 2;
  if (Array.isArray(data)) for (const element of data) bytes += 1 + maxBytes(element);
  else for (const key in data) bytes += 4 + key.length + maxBytes(Reflect.get(data, key));
  return bytes;
}

/** A number of bytes that a game's file does not exceed. */
export function sizeCeiling(game: Game): number {
  return maxBytes(game) + ENVELOPE_BYTES;
}
