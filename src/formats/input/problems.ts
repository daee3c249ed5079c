import { LIMITS } from '../../model/limits.ts';
import { Refusal } from '../../model/refusal.ts';
import { baseName } from '../paths.ts';

const MOST_MEGABYTES = LIMITS.fileBytes / 2 ** 20;

/** A Refusal that says where the cause is: "rooms.txt, line 3: …". */
export class FileRefusal extends Refusal {
  constructor(path: string, line: number | null, cause: string) {
    super(`${baseName(path)}${line === null ? '' : `, line ${line}`}: ${cause}`);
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
  throw new FileRefusal(path, null, `It ${verb} more than the limit of ${MOST_MEGABYTES} MB.`);
}

/** An import is refused if its game could not be saved and opened again. */
export function checkSavedSize(bytes: number): void {
  if (bytes <= LIMITS.fileBytes) return;
  throw new Refusal(`Saved as a game, it would be more than the limit of ${MOST_MEGABYTES} MB.`);
}

export function tooDeep(path: string, line: number | null): FileRefusal {
  return new FileRefusal(path, line, `It is nested deeper than the limit of ${LIMITS.nesting}.`);
}
