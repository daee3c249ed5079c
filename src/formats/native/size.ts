import type { Runs } from '../../grid/runs.ts';
import type { Game } from '../../model/records.ts';

/** The file's own lines round the game. */
const ENVELOPE_BYTES = 100;

/** No fewer bytes than the data takes as JSON. Far quicker than writing it out. */
export function maxBytes(data: unknown): number {
  if (typeof data === 'string') return 2 + 6 * data.length;
  if (typeof data === 'number') return (data | 0) === data && Math.abs(data) < 1e6 ? 7 : 24;
  if (typeof data !== 'object' || data === null) return 5;
  let bytes = 2;
  if (Array.isArray(data)) {
    for (const element of data) bytes += 1 + maxBytes(element);
    return bytes;
  }
  for (const key in data) {
    const value: unknown = Reflect.get(data, key);
    const isPattern = key === 'rows' && Array.isArray(value);
    bytes += 4 + key.length + (isPattern ? maxBytesOfRows(value) : maxBytes(value));
  }
  return bytes;
}

/** A Pattern's rows hold short numbers alone, and a tile map has millions, so none is looked at. */
function maxBytesOfRows(rows: readonly Runs[]): number {
  return rows.reduce((bytes, runs) => bytes + 3 + 8 * runs.length, 2);
}

/** A number of bytes that a game's file does not exceed. */
export function sizeCeiling(game: Game): number {
  return maxBytes(game) + ENVELOPE_BYTES;
}
