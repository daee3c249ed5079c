import { zipSync, type Zippable } from 'fflate';
import { join } from 'pathe';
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

/** Moves files whose paths may begin with `../` into the smallest folder that holds them all. */
export function inOneFolder(files: readonly NamedFile[]): NamedFile[] {
  const climbs = files.map(({ path }) => path.split('/').filter((step) => step === '..').length);
  const start = 'maps/'.repeat(climbs.reduce((a, b) => Math.max(a, b)));
  const paths = files.map(({ path }) => join(start, path).split('/'));
  const [first = []] = paths;
  const shared = first.findIndex((step, at) =>
    paths.some((path) => path[at] !== step || at === path.length - 1),
  );
  return files.map(({ bytes }, at) => ({ path: paths[at]!.slice(shared).join('/'), bytes }));
}
