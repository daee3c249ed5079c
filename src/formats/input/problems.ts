import { LIMITS } from '../../model/limits.ts';
import { Refusal } from '../../model/refusal.ts';
import { baseName } from '../paths.ts';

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
  const limit = LIMITS.fileBytes / 2 ** 20;
  throw new FileRefusal(path, null, `It ${verb} more than the limit of ${limit} MB.`);
}

export function tooDeep(path: string, line: number | null): FileRefusal {
  return new FileRefusal(path, line, `It is nested deeper than the limit of ${LIMITS.nesting}.`);
}
