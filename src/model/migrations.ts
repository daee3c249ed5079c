import type { Game } from './records.ts';
import { Refusal } from './refusal.ts';
import { parseGame } from './validate.ts';

/** Turns unchecked data into the next format's. Fields at their default may be absent. */
type Step = (data: unknown) => unknown;

/** A step for each shape in which a format is written. */
interface Migration {
  /** A whole game, from a file, the browser's storage or the clipboard. */
  readonly game: Step;
  /** The extras.json of a Pygridz export. */
  readonly extras: Step;
}

const unchanged: Step = (data) => data;

/** The first leads from format 1 to format 2, the second from 2 to 3, and so on. */
const MIGRATIONS: readonly Migration[] = [
  // Format 2 only adds choices, and fields whose defaults mean what format 1 did.
  { game: unchanged, extras: unchanged },
];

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

/** Brings data that was written in the given format up to date. The result is still unchecked. */
export function migrate(
  shape: keyof Migration,
  data: unknown,
  version: unknown,
  migrations = MIGRATIONS,
): unknown {
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) {
    throw new Refusal('Its format version is missing or damaged.');
  }
  if (version > migrations.length + 1) throw new NewerFormat(version, migrations.length + 1);
  return migrations.slice(version - 1).reduce((older, steps) => steps[shape](older), data);
}

/** A valid Game from data that was written in the given format. */
export function upgradeGame(data: unknown, version: unknown): Game {
  return parseGame(migrate('game', data, version));
}
