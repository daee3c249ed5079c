import { lstat, mkdir, readFile, unlink, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { basename } from 'pathe';
import { EXPORT_FORMATS, type ExportFormat } from '../formats/export-formats.ts';
import type { ExportOptions, NamedFile } from '../formats/format.ts';
import { extensionOf, stemOf } from '../formats/paths.ts';
import { writeGame } from '../formats/write.ts';
import type { Game } from '../model/records.ts';
import { Refusal } from '../model/refusal.ts';
import { NODE_HOST } from './node-host.ts';
import { systemCause } from './system-errors.ts';

/** The format that a file's extension asks for. Call it before long work, to refuse early. */
export function outputFormat(path: string): ExportFormat {
  const extension = extensionOf(path);
  // A zip may hold any of several formats, so its name does not choose one.
  const named = EXPORT_FORMATS.filter(({ zipped }) => !zipped);
  const format = named.find(({ extensions }) => extensions.includes(extension));
  if (format) return format;
  const known = named.flatMap(({ extensions }) => extensions).map((name) => `.${name}`);
  throw new Refusal(
    `The name ${basename(path)} does not say which format to write; ` +
      `end it in one of ${known.join(' ')}, or use "convert --to".`,
  );
}

/** Writes a game to `path`, and any files that go with it into the same folder. */
export async function writeOutput(
  path: string,
  game: Game,
  options: Partial<ExportOptions> = {},
  format: ExportFormat = outputFormat(path),
): Promise<string[]> {
  const stem = stemOf(path);
  const exported = await writeGame(game, format, { ...options, stem }, NODE_HOST);
  const { files, lost, pages, advice, givesAwayFloor } = exported;
  const isNumbered = format.perLevel && (options.levels?.length ?? 1) > 1;
  const beside = files.slice(isNumbered ? 0 : 1).map(({ path: name, bytes }, at) => {
    const isMap = isNumbered && at < options.levels!.length;
    const typed = isMap && format.extensions.includes(extensionOf(path));
    const fileName = typed ? `${stemOf(name)}.${extensionOf(path)}` : basename(name);
    return { path: join(dirname(path), fileName), bytes, isOurs: isMap || isCompanion(name, stem) };
  });
  for (const file of beside) if (!file.isOurs) await protectStranger(file);
  if (!isNumbered) await save({ path, bytes: files[0]!.bytes });
  for (const file of beside) await save(file, true);

  const { length } = game.levelOrder;
  const isFirstAlone = format.perLevel && !options.levels && length > 1;
  return [
    pages && `${pages}.`,
    isFirstAlone && `Wrote level 1 of ${length}; "convert --level" takes another, or "all".`,
    beside.length > 0 && `Wrote ${beside.map((file) => basename(file.path)).join(', ')}.`,
    advice,
    givesAwayFloor && 'It shows floor behind secret doors; the handout view leaves that out.',
    ...lost.map((loss) => `Not in ${format.name}: ${loss}`),
  ].filter((note) => typeof note === 'string');
}

/** Whether it is named after the map: a Tiled map's sheet of colours, or a scene's picture. */
export function isCompanion(name: string, stem: string): boolean {
  return name.startsWith(stem) && /^(-\d+)?-(colours|picture)\.png$/.test(name.slice(stem.length));
}

/** A picture's name comes from the map, so it may not replace a different file of the user's. */
export async function protectStranger({ path, bytes }: NamedFile): Promise<void> {
  const present = await readFile(path).catch(() => null);
  if (!present || present.equals(bytes)) return;
  throw new Refusal(`${path} would be replaced by a different picture; choose another folder.`);
}

/** With `afresh`, a link that stands in the file's place is replaced and not followed. */
export async function save({ path, bytes }: NamedFile, afresh = false): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    if (afresh && (await lstat(path).catch(() => null))?.isSymbolicLink()) await unlink(path);
    await writeFile(path, bytes);
  } catch (error) {
    throw new Refusal(`${path} cannot be written: ${systemCause(error)}.`);
  }
}
