import { nativeText } from '../../formats/native/write.ts';
import { ask } from '../dialogs.ts';
import { notify } from '../notices.ts';
import { useEditor } from '../store.ts';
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
const linkedFiles = new Map<string, LinkedFile>();

/** Makes Save write the open game back to the `.gridwright` file that it was just read from. */
export function linkFile(handle: FileSystemFileHandle, { lastModified }: File): void {
  linkedFiles.set(useEditor.getState().gameId, { handle, lastModified });
}

export async function saveFile(): Promise<void> {
  const { committed, gameId } = useEditor.getState();
  const linked = linkedFiles.get(gameId);
  if (!linked) {
    downloadGame(committed);
    return notify(`Downloaded ${fileNameOf(committed)}.`);
  }
  const onDisk = await linked.handle.getFile().catch(() => null);
  const changedElsewhere = onDisk !== null && onDisk.lastModified !== linked.lastModified;
  if (changedElsewhere && !(await agreesToReplace(linked.handle.name))) return;
  await writeTo(linked.handle);
}

export async function saveFileAs(): Promise<void> {
  try {
    const handle = await globalThis.showSaveFilePicker?.({
      suggestedName: fileNameOf(useEditor.getState().committed),
      types: [{ description: 'Gridwright', accept: { 'application/x-gridwright': '.gridwright' } }],
    });
    await (handle ? writeTo(handle) : saveFile());
  } catch (error) {
    const cancelled = error instanceof Error && error.name === 'AbortError';
    if (!cancelled) throw error;
  }
}

function agreesToReplace(name: string): Promise<boolean> {
  return ask({
    title: 'Replace the changed file?',
    message: `Something else has changed ${name} since it was opened or saved here.`,
    action: 'Replace it',
  });
}

async function writeTo(handle: FileSystemFileHandle): Promise<void> {
  const { committed, gameId } = useEditor.getState();
  try {
    const stream = await handle.createWritable();
    await stream.write(nativeText(committed));
    await stream.close();
    linkedFiles.set(gameId, { handle, lastModified: (await handle.getFile()).lastModified });
    notify(`Saved to ${handle.name}.`);
  } catch {
    linkedFiles.delete(gameId);
    downloadGame(committed);
    notify(`${handle.name} could not be written to, so the game was downloaded instead.`);
  }
}
