import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { ExportOptions, Format } from '../formats/format.ts';
import { FORMATS } from '../formats/formats.ts';
import { baseName, extensionOf, stemOf } from '../formats/paths.ts';
import { writeGame } from '../formats/write.ts';
import type { Game } from '../model/records.ts';
import { Refusal } from '../model/refusal.ts';
import { systemCause } from './system-errors.ts';

export const WRITABLE = FORMATS.filter((format) => format.writing);

/** The format that a file's extension asks for. Call it before long work, to refuse early. */
export function outputFormat(path: string): Format {
  const extension = extensionOf(path);
  const format = WRITABLE.find(({ extensions }) => extensions.includes(extension));
  if (format) return format;
  const known = WRITABLE.flatMap(({ extensions }) => extensions).map((name) => `.${name}`);
  throw new Refusal(
    `The name ${baseName(path)} does not say which format to write; ` +
      `end it in one of ${known.join(' ')}, or use "convert --to".`,
  );
}

/** Writes a game to `path`, and any files that go with it into the same folder. */
export async function writeOutput(
  path: string,
  game: Game,
  options: Partial<ExportOptions> = {},
  format: Format = outputFormat(path),
): Promise<readonly string[]> {
  const { files, lost } = await writeGame(game, format, { stem: stemOf(path), ...options });
  for (const [index, file] of files.entries()) {
    const target = index === 0 ? path : join(dirname(path), baseName(file.path));
    try {
      await mkdir(dirname(target), { recursive: true });
      await writeFile(target, file.bytes);
    } catch (error) {
      throw new Refusal(`${target} cannot be written: ${systemCause(error)}.`);
    }
  }
  return lost;
}
