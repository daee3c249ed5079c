import type { Chosen } from '../../jobs/open.ts';

declare global {
  /** Only in browsers that can write to the user's files. */
  var showOpenFilePicker: ((options: object) => Promise<FileSystemFileHandle[]>) | undefined;
  interface DataTransferItem {
    getAsFileSystemHandle?(): Promise<FileSystemHandle | null>;
  }
}

export interface Choice {
  readonly files: readonly Chosen[];
  /** Lets Save write back to a single file, where the browser allows it. */
  readonly handle?: FileSystemHandle | null | undefined;
}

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
    return { files: files.map(named), handle: handles[0] };
  } catch (error) {
    // Frames, policies and remotely controlled browsers turn this picker down. Cancel is different.
    const isAbort = error instanceof DOMException && error.name === 'AbortError';
    return isAbort && !/intercepted/i.test(error.message) ? { files: [] } : pickWithInput();
  }
}

const isFolder = (entry: FileSystemEntry): entry is FileSystemDirectoryEntry => entry.isDirectory;
const isFile = (entry: FileSystemEntry): entry is FileSystemFileEntry => entry.isFile;

async function filesUnder(entry: FileSystemEntry): Promise<Chosen[]> {
  if (isFile(entry)) {
    const file = await new Promise<File>((resolve, reject) => entry.file(resolve, reject));
    return [{ path: entry.fullPath.slice(1), file }];
  }
  if (!isFolder(entry) || entry.name.startsWith('.')) return [];
  const reader = entry.createReader();
  const found: Chosen[][] = [];
  // A folder is read in batches, and the last one is empty.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return found.flat();
    found.push(...(await Promise.all(batch.map(filesUnder))));
  }
}

/** Call it during the drop event: afterwards the browser takes the items away. */
export async function droppedFiles({ items }: DataTransfer): Promise<Choice> {
  const dropped = Array.from(items).filter(({ kind }) => kind === 'file');
  const handle = isSecureContext ? dropped[0]?.getAsFileSystemHandle?.().catch(() => null) : null;
  const lists = dropped.map(async (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return filesUnder(entry);
    return file ? [named(file)] : [];
  });
  return { files: (await Promise.all(lists)).flat(), handle: await handle };
}
