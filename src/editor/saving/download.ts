import { nativeText } from '../../formats/native/write.ts';
import { safeFileName } from '../../formats/paths.ts';
import type { Game } from '../../model/records.ts';

/** Long enough for a browser that asks where to save before it reads the data. */
const KEPT_MS = 10 * 60_000;

/** Hands a file to the browser's downloads. */
export function download(fileName: string, data: string | Uint8Array): void {
  const part = typeof data === 'string' ? data : data.slice();
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([part], { type: 'application/octet-stream' }));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}

export function fileNameOf(game: Game): string {
  return `${safeFileName(game.name)}.gridwright`;
}

/** Loads no code and needs no storage, so it works when other things have stopped working. */
export function downloadGame(game: Game): void {
  download(fileNameOf(game), nativeText(game));
}
