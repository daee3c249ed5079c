import * as v from 'valibot';
import { readInput } from '../cli/input.ts';
import { NODE_HOST } from '../cli/node-host.ts';
import { outputFormat, writeOutput } from '../cli/output.ts';
import { EXPORT_VIEWS } from '../plan/audiences.ts';
import { EXPORT_FORMATS, exportFormat } from '../formats/export-formats.ts';
import { readFiles } from '../formats/read.ts';
import { writeGame as exportGame } from '../formats/write.ts';
import { LIMITS } from '../model/limits.ts';
import type { Game } from '../model/records.ts';
import {
  check,
  filledListOf,
  flag,
  oneOf,
  optionsOf,
  recheckedGame,
  text,
  trust,
  whole,
} from './arguments.ts';

export interface GameFile {
  readonly path: string;
  readonly bytes: Uint8Array;
}

export interface RenderOptions {
  /** The ids of the Levels to write. By default all, or the first where a file holds only one. */
  readonly levels?: readonly number[];
  readonly view?: 'master' | 'battle' | 'handout' | 'explored';
  /** Pixels across one cell. */
  readonly cell?: number;
  /** False leaves out the grid lines. */
  readonly grid?: boolean;
}

const pathSchema = v.pipe(text, v.regex(/^[^\0]+$/, 'a path'));
const fileSchema = v.object(
  { path: pathSchema, bytes: v.instance(Uint8Array, 'a Uint8Array') },
  'a file, as { path, bytes }',
);

/**
 * Reads a map in any format, from a path or from files in memory. `skipped` has a sentence for
 * each kind of thing that the files hold and the game does not.
 */
export async function readGame(
  source: string | readonly GameFile[],
): Promise<{ game: Game; skipped: readonly string[] }> {
  check('source', v.union([text, v.array(v.unknown())], 'a path or a list of files'), source);
  check('source', typeof source === 'string' ? pathSchema : filledListOf(fileSchema), source);
  const { game, skipped } = await (typeof source === 'string'
    ? readInput(source)
    : readFiles({ files: source }));
  return { game: trust(game), skipped };
}

/** Writes a file in the format of its extension. Resolves to notes on what the format left out. */
export async function writeGame(
  game: Game,
  path: string,
  options: RenderOptions = {},
): Promise<string[]> {
  const valid = checked(game, options);
  check('path', pathSchema, path);
  return writeOutput(path, valid, options, outputFormat(path));
}

/** A game's files in memory, the main one first. `format` is a name that `convert --to` takes. */
export async function renderGame(
  game: Game,
  format: string,
  options: RenderOptions = {},
): Promise<readonly GameFile[]> {
  const valid = checked(game, options);
  check('format', oneOf(EXPORT_FORMATS.map(({ id }) => id)), format);
  return (await exportGame(valid, exportFormat(format), options, NODE_HOST)).files;
}

/** A caller may have changed the game by hand, and no file is written that could not be opened. */
function checked(game: Game, options: RenderOptions): Game {
  const valid = recheckedGame(game);
  const levels = v.pipe(
    filledListOf(oneOf(valid.levelOrder)),
    v.checkItems((id, at, ids) => ids.indexOf(id) === at, 'an id that is not listed yet'),
  );
  const cell = whole(1, LIMITS.pictureSide);
  check('options', optionsOf({ levels, view: oneOf(EXPORT_VIEWS), cell, grid: flag }), options);
  return valid;
}
