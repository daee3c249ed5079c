import { zipSync, type Zippable } from 'fflate';
import type { NamedFile } from '../format.ts';
import { checkFileSize } from '../input/problems.ts';

/** A fixed date, so that the same game always gives the same bytes. */
const MODIFIED = new Date(2000, 0, 1);

export function zipFiles(path: string, files: readonly NamedFile[]): NamedFile {
  const unpacked = files.reduce((sum, file) => sum + file.bytes.length, 0);
  checkFileSize(path, unpacked, 'would unpack to');
  const entries: Zippable = Object.fromEntries(files.map((file) => [file.path, file.bytes]));
  return { path, bytes: zipSync(entries, { mtime: MODIFIED }) };
}
