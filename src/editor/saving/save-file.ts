import { fileSave } from 'browser-fs-access';
import { nativeText } from '../../formats/native/write.ts';
import { levelsOf } from '../../model/lookup.ts';
import type { Game } from '../../model/records.ts';
import { ask } from '../dialogs.ts';
import type { Editor } from '../editor.ts';
import { isCancel } from '../files/choose.ts';
import { notify } from '../notices.ts';
import { perEditor } from '../per-editor.ts';
import { downloadGame, fileNameOf } from './download.ts';

interface LinkedFile {
  readonly handle: FileSystemFileHandle;
  /** When the file was last changed, as far as this tab knows. */
  readonly lastModified: number;
}

/** By the editor's `gameId`. */
const linkedFiles = perEditor(() => new Map<string, LinkedFile>());

/** Makes Save write the open game back to the `.gridwright` file that it was just read from. */
export function linkFile(
  editor: Editor,
  handle: FileSystemFileHandle,
  { lastModified }: File,
): void {
  linkedFiles(editor).set(editor.document.getState().gameId, { handle, lastModified });
}

export async function saveFile(editor: Editor): Promise<void> {
  const { committed, gameId } = editor.document.getState();
  const linked = linkedFiles(editor).get(gameId);
  if (!linked) {
    if (isFromTiled(committed) && (await (await import('./write-back.ts')).writeBack(editor)))
      return;
    downloadGame(committed);
    return notify(editor, downloadNotice(committed));
  }
  const onDisk = await linked.handle.getFile().catch(() => null);
  const changedElsewhere = onDisk !== null && onDisk.lastModified !== linked.lastModified;
  if (changedElsewhere && !(await agreesToReplace(editor, linked.handle.name))) return;
  await writeTo(editor, linked.handle);
}

export function saveFileAs(editor: Editor): Promise<void> {
  return writeTo(editor, null);
}

const isFromTiled = (game: Game) => levelsOf(game).some(({ source }) => source);

function downloadNotice(game: Game): string {
  const advice = isFromTiled(game) ? ' For the Tiled files, use Export.' : '';
  return `Downloaded ${fileNameOf(game)}.${advice}`;
}

function agreesToReplace(editor: Editor, name: string): Promise<boolean> {
  return ask(editor, {
    title: 'Replace the changed file?',
    message: `Something else has changed ${name} since it was opened or saved here.`,
    action: 'Replace it',
  });
}

/** Without a file, or if it is gone, asks for one. A browser that cannot write files downloads. */
async function writeTo(editor: Editor, linked: FileSystemFileHandle | null): Promise<void> {
  const { committed, gameId } = editor.document.getState();
  const blob = new Blob([nativeText(committed)], { type: 'application/x-gridwright' });
  const fileName = linked?.name ?? fileNameOf(committed);
  const options = { fileName, description: 'Gridwright', extensions: ['.gridwright'] };
  try {
    const handle = await fileSave(blob, options, linked);
    if (!handle) return notify(editor, downloadNotice(committed));
    const { lastModified } = await handle.getFile();
    linkedFiles(editor).set(gameId, { handle, lastModified });
    notify(editor, `Saved to ${handle.name}.`);
  } catch (error) {
    if (isCancel(error)) return;
    linkedFiles(editor).delete(gameId);
    downloadGame(committed);
    const name = linked?.name ?? 'The file';
    notify(editor, `${name} could not be written to, so the game was downloaded instead.`);
  }
}
