import { nativeText } from '../../formats/native/write.ts';
import { levelsOf } from '../../model/lookup.ts';
import { ask } from '../dialogs.ts';
import type { Editor } from '../editor.ts';
import { notify } from '../notices.ts';
import { perEditor } from '../per-editor.ts';
import { downloadGame, fileNameOf } from './download.ts';

declare global {
  /** Only in browsers that can write to the user's files. */
  var showSaveFilePicker:
    | ((options: { suggestedName: string; types: unknown }) => Promise<FileSystemFileHandle>)
    | undefined;
}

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
    const isFromTiled = levelsOf(committed).some(({ source }) => source);
    if (isFromTiled && (await (await import('./write-back.ts')).writeBack(editor))) return;
    downloadGame(committed);
    const advice = isFromTiled ? ' For the Tiled files, use Export.' : '';
    return notify(editor, `Downloaded ${fileNameOf(committed)}.${advice}`);
  }
  const onDisk = await linked.handle.getFile().catch(() => null);
  const changedElsewhere = onDisk !== null && onDisk.lastModified !== linked.lastModified;
  if (changedElsewhere && !(await agreesToReplace(editor, linked.handle.name))) return;
  await writeTo(editor, linked.handle);
}

export async function saveFileAs(editor: Editor): Promise<void> {
  try {
    const handle = await globalThis.showSaveFilePicker?.({
      suggestedName: fileNameOf(editor.document.getState().committed),
      types: [{ description: 'Gridwright', accept: { 'application/x-gridwright': '.gridwright' } }],
    });
    await (handle ? writeTo(editor, handle) : saveFile(editor));
  } catch (error) {
    const cancelled = error instanceof Error && error.name === 'AbortError';
    if (!cancelled) throw error;
  }
}

function agreesToReplace(editor: Editor, name: string): Promise<boolean> {
  return ask(editor, {
    title: 'Replace the changed file?',
    message: `Something else has changed ${name} since it was opened or saved here.`,
    action: 'Replace it',
  });
}

async function writeTo(editor: Editor, handle: FileSystemFileHandle): Promise<void> {
  const { committed, gameId } = editor.document.getState();
  try {
    const stream = await handle.createWritable();
    await stream.write(nativeText(committed));
    await stream.close();
    linkedFiles(editor).set(gameId, {
      handle,
      lastModified: (await handle.getFile()).lastModified,
    });
    notify(editor, `Saved to ${handle.name}.`);
  } catch {
    linkedFiles(editor).delete(gameId);
    downloadGame(committed);
    notify(editor, `${handle.name} could not be written to, so the game was downloaded instead.`);
  }
}
