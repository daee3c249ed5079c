import { gather, isZip } from '../formats/input/gather.ts';
import { isPictureFile } from '../formats/input/picture-file.ts';
import { checkFileSize, FileRefusal, MissingFiles } from '../formats/input/problems.ts';
import { extensionOf } from '../formats/paths.ts';
import { readGathered, type Opened } from '../formats/read.ts';

/** A file that the user chose, with its path inside the chosen folder. */
export interface Chosen {
  readonly path: string;
  readonly file: File;
}

export type OpenResult =
  | { readonly kind: 'map'; readonly opened: Opened }
  | { readonly kind: 'incomplete'; readonly names: readonly string[] }
  | { readonly kind: 'pictures' }
  | { readonly kind: 'backup' };

async function bytesOf({ path, file }: Chosen) {
  try {
    return { path, bytes: new Uint8Array(await file.arrayBuffer()) };
  } catch {
    throw new FileRefusal(path, null, 'It could not be read. It may have been moved or changed.');
  }
}

interface Request {
  readonly chosen: readonly Chosen[];
  /** Whether a zip of several whole games is a backup, and not the levels of one game. */
  readonly restoresBackups: boolean;
}

export default async function open({ chosen, restoresBackups }: Request): Promise<OpenResult> {
  let total = 0;
  for (const { path, file } of chosen) {
    checkFileSize(path, file.size);
    checkFileSize(path, (total += file.size), 'brings the files to');
  }
  const files = await Promise.all(chosen.map(bytesOf));
  if (files.every(({ bytes }) => isPictureFile(bytes))) return { kind: 'pictures' };
  const unpacked = await gather(files);
  const games = unpacked.filter(({ path }) => extensionOf(path) === 'gridwright');
  const areZips = files.every(({ bytes }) => isZip(bytes));
  if (restoresBackups && areZips && games.length > 1) return { kind: 'backup' };
  try {
    return { kind: 'map', opened: await readGathered({ files, farmMods: true }, unpacked) };
  } catch (error) {
    if (error instanceof MissingFiles) return { kind: 'incomplete', names: error.names };
    throw error;
  }
}
