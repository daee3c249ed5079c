import { exportFormat } from '../formats/export-formats.ts';
import type { ExportOptions, NamedFile } from '../formats/format.ts';
import { inOneFolder, zipFiles } from '../formats/output/zip.ts';
import { previewOf, type Preview } from '../formats/preview.ts';
import { settleOptions, writeGame } from '../formats/write.ts';
import type { Game } from '../model/records.ts';
import type { Reporter } from './job.ts';
import { workerGraphics } from './worker-graphics.ts';

export interface ExportRequest {
  readonly game: Game;
  readonly formatId: string;
  readonly options: Partial<ExportOptions>;
}

export interface Download {
  /** Several files come as one zip. */
  readonly file: NamedFile;
  readonly pages: string | undefined;
  readonly advice: string | undefined;
  /** The preview's list, and what only writing the files could tell. */
  readonly lost: readonly string[];
  /** How a text format begins. */
  readonly excerpt: string | null;
}

const EXCERPT_BYTES = 20_000;

/** Sends a preview first, and then writes the export itself. */
export default async function exportGame(
  { game, formatId, options: chosen }: ExportRequest,
  { progress, partial }: Reporter<Preview>,
): Promise<Download> {
  const format = exportFormat(formatId);
  const options = settleOptions(game, format, chosen);
  const host = { graphics: workerGraphics, progress };
  partial(await previewOf(game, format, options, host));
  const { files: written, pages, advice, lost } = await writeGame(game, format, options, host);
  const files = options.faithful ? inOneFolder(written) : written;
  const start = files[0]!.bytes.subarray(0, EXCERPT_BYTES);
  return {
    file: files.length === 1 ? files[0]! : zipFiles(`${options.stem}.zip`, files),
    pages,
    advice,
    lost,
    excerpt: format.preview === 'text' ? new TextDecoder().decode(start) : null,
  };
}
