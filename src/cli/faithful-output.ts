import { readFile } from 'node:fs/promises';
import crc32 from 'crc-32';
import { basename, dirname, join, relative } from 'pathe';
import type { ExportFormat } from '../formats/export-formats.ts';
import type { ExportOptions, OutputFile } from '../formats/format.ts';
import { stemOf } from '../formats/paths.ts';
import { writeGame } from '../formats/write.ts';
import type { Game } from '../model/records.ts';
import { Refusal } from '../model/refusal.ts';
import { NODE_HOST } from './node-host.ts';
import { isCompanion, protectStranger, save } from './output.ts';

/** What a path may end in for its file to be created. The paths come from the map, not the user. */
const MAP_PART = /^(?!\.)(?!.*\/\.).*\.(ts[xj]|t[xj]|xml|json|png|jpe?g|gif|webp|bmp)$/i;

/** A folder to reckon from, deep enough that no `../` climbs out of it. */
const ROOT = '/_'.repeat(64);

/**
 * What to do with a file that the map names. One that is there is replaced only by an edit of that
 * very file, and a missing one is created only inside the output's folder.
 */
async function stepFor(file: OutputFile, name: string): Promise<'write' | 'leave' | 'absent'> {
  const { path, bytes, original } = file;
  const present = await readFile(path).catch(() => null);
  if (!present) return MAP_PART.test(name) ? 'write' : 'absent';
  if (!original?.isEdited || present.equals(bytes)) return 'leave';
  if (crc32.buf(present) === original.checksum) return 'write';
  throw new Refusal(`${path} has changed since the map was opened; choose another folder.`);
}

/** Writes a map from Tiled to `path`, and its other files at the paths that it names. */
export async function writeFaithfully(
  path: string,
  game: Game,
  options: Partial<ExportOptions>,
  format: ExportFormat,
): Promise<string[]> {
  if ((options.levels?.length ?? 1) > 1) {
    throw new Refusal('--faithful writes one level at a time; choose it with --level.');
  }
  const { files, lost } = await writeGame(game, format, { ...options, faithful: true }, NODE_HOST);
  const [map, ...others] = files;
  const steps = { write: [] as string[], leave: [] as string[], absent: [] as string[] };
  const wanted: OutputFile[] = [];
  for (const other of others) {
    const name = relative(join(ROOT, dirname(map!.path)), join(ROOT, other.path));
    const file = { ...other, path: join(dirname(path), name) };
    const isOwn = isCompanion(name, stemOf(map!.path));
    if (!file.original && !isOwn) await protectStranger(file);
    const step = file.original ? await stepFor(file, name) : 'write';
    steps[step].push(name);
    if (step === 'write') wanted.push(file);
  }
  await save({ path, bytes: map!.bytes });
  for (const file of wanted) await save(file, true);

  const { length } = game.levelOrder;
  return [
    !options.levels && length > 1 && `Wrote level 1 of ${length}; "convert --level" takes another.`,
    steps.write.length > 0 && `Wrote ${steps.write.join(', ')}.`,
    steps.absent.length > 0 &&
      `Not written, and not where ${basename(path)} looks for it: ${steps.absent.join(', ')}.`,
    ...lost.map((loss) => `Not in ${format.name}: ${loss}`),
  ].filter((note) => typeof note === 'string');
}
