import { readInput } from '../cli/input.ts';
import { NODE_HOST } from '../cli/node-host.ts';
import { outputFormat, WRITABLE, writeOutput } from '../cli/output.ts';
import { readFiles } from '../formats/read.ts';
import { writeGame as exportGame } from '../formats/write.ts';
import type { Game } from '../model/records.ts';
import { Refusal } from '../model/refusal.ts';
import { parseGame } from '../model/validate.ts';

export interface GameFile {
  readonly path: string;
  readonly bytes: Uint8Array;
}

export interface RenderOptions {
  /** The ids of the Levels to write. By default all, or the first where a file holds only one. */
  readonly levels?: readonly number[];
  readonly view?: 'master' | 'battle' | 'handout';
  /** Pixels across one cell. */
  readonly cell?: number;
  /** False leaves out the grid lines. */
  readonly grid?: boolean;
}

/**
 * Reads a map in any format, from a path or from files in memory. `skipped` has a sentence for
 * each kind of thing that the files hold and the game does not.
 */
export async function readGame(
  source: string | readonly GameFile[],
): Promise<{ game: Game; skipped: readonly string[] }> {
  const { game, skipped } = await (typeof source === 'string'
    ? readInput(source)
    : readFiles({ files: source }));
  return { game, skipped };
}

/** Writes a file in the format of its extension. Resolves to notes on what the format left out. */
export async function writeGame(
  game: Game,
  path: string,
  options: RenderOptions = {},
): Promise<string[]> {
  return writeOutput(path, checked(game, options), options, outputFormat(path));
}

/** A game's files in memory, the main one first. `format` is a name that `convert --to` takes. */
export async function renderGame(
  game: Game,
  format: string,
  options: RenderOptions = {},
): Promise<readonly GameFile[]> {
  const found = WRITABLE.find(({ id }) => id === format);
  if (!found) {
    const known = WRITABLE.map(({ id }) => id).join(', ');
    throw new Refusal(`The format is one of ${known}, not "${format}".`);
  }
  return (await exportGame(checked(game, options), found, options, NODE_HOST)).files;
}

/** A caller may have changed the game by hand, and no file is written that could not be opened. */
function checked(game: Game, { levels, cell = 1 }: RenderOptions): Game {
  const valid = parseGame(game);
  if (levels?.length === 0 || levels?.some((id) => !valid.levelOrder.includes(id))) {
    throw new Refusal(`"levels" takes one or more of the ids ${valid.levelOrder.join(', ')}.`);
  }
  if (!Number.isInteger(cell) || cell < 1) {
    throw new Refusal(`"cell" is a whole number of pixels, 1 or more, not ${cell}.`);
  }
  return valid;
}
