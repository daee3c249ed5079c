import { Refusal } from '../../model/refusal.ts';
import { parseGame } from '../../model/validate.ts';
import type { Imported } from '../format.ts';
import type { Source } from '../input/source.ts';
import { FORMAT_VERSION } from './write.ts';

export function readNative(source: Source): Imported {
  const { version, game } = source.json ?? {};
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) {
    throw new Refusal('Its format version is missing or damaged.');
  }
  if (version > FORMAT_VERSION) {
    throw new Refusal(
      `It is in format version ${version}, from a newer Gridwright than this one, ` +
        `which reads up to version ${FORMAT_VERSION}.`,
    );
  }
  return { game: parseGame(game), skipped: [] };
}
