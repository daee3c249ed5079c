import { fromEvent, type FileWithPath } from 'file-selector';
import type { Chosen } from '../../jobs/open.ts';

declare global {
  /** Only in browsers that can write to the user's files. */
  var showOpenFilePicker: ((options: object) => Promise<FileSystemFileHandle[]>) | undefined;
  var showDirectoryPicker: (() => Promise<FileSystemDirectoryHandle>) | undefined;
  interface DataTransferItem {
    getAsFileSystemHandle?(): Promise<FileSystemHandle | null>;
  }
}

export interface Choice {
  readonly files: readonly Chosen[];
  /** These let Save write back to the files, where the browser allows it. */
  readonly handles?: readonly FileSystemFileHandle[];
  readonly folder?: FileSystemDirectoryHandle | undefined;
}

const HIDDEN_FOLDER = /(^|\/)\.[^/]*\//;

const named = (file: File): Chosen => ({ path: file.webkitRelativePath || file.name, file });

/** The picker that every browser has. Any file may be a map, so it filters nothing. */
export function pickWithInput(wantsFolder = false): Promise<Choice> {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    multiple: true,
    hidden: true,
    webkitdirectory: wantsFolder,
  });
  return new Promise((resolve) => {
    const finish = () => {
      input.remove();
      resolve({ files: Array.from(input.files ?? [], named) });
    };
    input.addEventListener('change', finish);
    input.addEventListener('cancel', finish);
    document.body.append(input);
    input.click();
  });
}

export async function pickFiles(): Promise<Choice> {
  if (!globalThis.showOpenFilePicker) return pickWithInput();
  try {
    const handles = await globalThis.showOpenFilePicker({ multiple: true });
    const files = await Promise.all(handles.map((handle) => handle.getFile()));
    return { files: files.map(named), handles };
  } catch (error) {
    return isCancel(error) ? { files: [] } : pickWithInput();
  }
}

export async function pickFolder(): Promise<Choice> {
  if (!globalThis.showDirectoryPicker) return pickWithInput(true);
  try {
    const folder = await globalThis.showDirectoryPicker();
    const { filesIn } = await import('./choose-folder.ts');
    return { files: await filesIn(folder, folder.name), folder };
  } catch (error) {
    return isCancel(error) ? { files: [] } : pickWithInput(true);
  }
}

/** Frames, policies and remotely controlled browsers turn those pickers down. Cancel is different. */
function isCancel(error: unknown): boolean {
  const isAbort = error instanceof DOMException && error.name === 'AbortError';
  return isAbort && !/intercepted/i.test(error.message);
}

/** Call it during the drop event: afterwards the browser takes the items away. */
export async function droppedFiles(event: DragEvent): Promise<Choice> {
  const first = event.dataTransfer?.items[0]?.getAsFileSystemHandle?.().catch(() => null);
  const dropped = (await fromEvent(event)).filter(
    (item): item is FileWithPath => item instanceof File,
  );
  const files = dropped
    .map((file) => ({ path: file.relativePath.replace(/^\.?\//, ''), file }))
    .filter(({ path }) => !HIDDEN_FOLDER.test(path));
  const top = await first;
  const folder = top && top instanceof FileSystemDirectoryHandle ? top : undefined;
  return { files, folder, handles: folder ? [] : dropped.flatMap(({ handle }) => handle ?? []) };
}
