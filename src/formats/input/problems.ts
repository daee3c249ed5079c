import { basename } from 'pathe';
import { LIMITS } from '../../model/limits.ts';
import { Refusal } from '../../model/refusal.ts';
import { formatNumber } from '../../model/words.ts';
import { LINE_BREAK } from './text.ts';

const MAX_MEGABYTES = LIMITS.fileBytes / 2 ** 20;

/** A Refusal that says where the cause is: "rooms.txt, line 3: …". */
export class FileRefusal extends Refusal {
  constructor(path: string, line: number | null, cause: string) {
    super(`${basename(path)}${line === null ? '' : `, line ${line}`}: ${cause}`);
  }
}

/** The file cannot be read until these others are supplied. */
export class MissingFiles extends FileRefusal {
  readonly names: readonly string[];

  constructor(path: string, names: readonly string[]) {
    const list = new Intl.ListFormat('en').format(names);
    super(path, null, `It needs ${list}, which ${names.length > 1 ? 'were' : 'was'} not found.`);
    this.names = names;
  }
}

export function checkFileSize(path: string, bytes: number, verb = 'is'): void {
  if (bytes <= LIMITS.fileBytes) return;
  throw new FileRefusal(path, null, `It ${verb} more than the limit of ${MAX_MEGABYTES} MB.`);
}

/** An import is refused if its game could not be saved and opened again. */
export function checkSavedSize(bytes: number): void {
  if (bytes <= LIMITS.fileBytes) return;
  throw new Refusal(`Saved as a game, it would be more than the limit of ${MAX_MEGABYTES} MB.`);
}

/** Room for the largest Level, with a heading and blank lines between its rows. */
export const MAX_GRID_LINES = 4 * LIMITS.levelSide;

/** Stops counting at the limit, so that a huge file is refused at once. */
export function checkLineCount({ path, text }: { path: string; text: string }, most: number): void {
  const breaks = new RegExp(LINE_BREAK, 'g');
  for (let line = 1; breaks.test(text); line++) {
    if (line <= most) continue;
    const [lines, side] = [most, LIMITS.levelSide].map(formatNumber);
    const cause = `It is over the limit of ${lines} lines; a level has at most ${side} cells a side.`;
    throw new FileRefusal(path, null, cause);
  }
}

export function tooDeep(path: string, line: number | null): FileRefusal {
  return new FileRefusal(path, line, `It is nested deeper than the limit of ${LIMITS.nesting}.`);
}
