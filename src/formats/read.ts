import { Refusal } from '../model/refusal.ts';
import type { Format, Imported } from './format.ts';
import { FORMATS } from './formats.ts';
import { checkFileSize, FileRefusal } from './input/problems.ts';
import { Source, type Folder } from './input/source.ts';

export interface Opened extends Imported {
  readonly format: Format;
}

/** Reads the map among some files, whatever its format. */
export async function readFiles(folder: Folder): Promise<Opened> {
  const source = new Source(folder.files[0]!, folder);
  checkFileSize(source.path, source.bytes.length);
  const format = FORMATS.find(({ reading }) => reading?.recognises(source));
  if (!format?.reading) {
    throw new FileRefusal(source.path, null, 'It is not a kind of map that Gridwright reads.');
  }
  const read = await format.reading.load();
  try {
    return { ...(await read(source)), format };
  } catch (error) {
    if (error instanceof FileRefusal || !(error instanceof Refusal)) throw error;
    throw new FileRefusal(source.path, null, error.message);
  }
}
