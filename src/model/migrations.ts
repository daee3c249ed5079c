import type { Game } from './records.ts';
import { Refusal } from './refusal.ts';
import { parseGame } from './validate.ts';

/** Turns a game's unchecked data into the next format's. Fields at their default may be absent. */
type Migration = (data: unknown) => unknown;

/**
 * The first leads from format 1 to format 2, the second from 2 to 3, and so on. Every change to a
 * released schema adds one here, and a new folder of fixtures (`npm run fixtures`).
 */
const MIGRATIONS: readonly Migration[] = [];

/** The format that this version writes, to files and to the browser's storage alike. */
export const FORMAT_VERSION = MIGRATIONS.length + 1;

export class NewerFormat extends Refusal {
  constructor(version: number, latest = FORMAT_VERSION) {
    super(
      `It is in format version ${version}, from a newer Gridwright than this one, ` +
        `which reads up to version ${latest}.`,
    );
  }
}

/** A valid Game from data that was written in the given format. */
export function upgradeGame(data: unknown, version: unknown, migrations = MIGRATIONS): Game {
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) {
    throw new Refusal('Its format version is missing or damaged.');
  }
  if (version > migrations.length + 1) throw new NewerFormat(version, migrations.length + 1);
  return parseGame(migrations.slice(version - 1).reduce((older, step) => step(older), data));
}
