import {
  directoryOpen,
  directoryOpenLegacy,
  fileOpen,
  fileOpenLegacy,
  type FileWithDirectoryAndFileHandle as PickedFile,
} from 'browser-fs-access';
import { fromEvent, type FileWithPath } from 'file-selector';
import { dirname } from 'pathe';
import type { Chosen } from '../../jobs/open.ts';
import type { OpenedFiles } from '../../storage/opened-files.ts';

declare global {
  interface DataTransferItem {
    getAsFileSystemHandle?(): Promise<FileSystemHandle | null>;
  }
}

export interface Choice {
  readonly files: readonly Chosen[];
  /** These let Save write back to the files, where the browser allows it. */
  readonly handles?: readonly FileSystemFileHandle[];
  readonly folders?: OpenedFiles['folders'];
}

const HIDDEN_FOLDER = /(^|\/)\.[^/]*\//;

const named = (file: File): Chosen => ({ path: file.webkitRelativePath || file.name, file });

export const isCancel = (error: unknown) => error instanceof Error && error.name === 'AbortError';

function noneIfCancelled(error: unknown): PickedFile[] {
  if (isCancel(error)) return [];
  throw error;
}

/** Files that Save may write back to. Any file may be a map, so no picker filters them. */
export async function pickFiles(): Promise<Choice> {
  const files = await fileOpen({ multiple: true }).catch(noneIfCancelled);
  return { files: files.map(named), handles: files.flatMap(({ handle }) => handle ?? []) };
}

/** Files that are only read. Chromium keeps its other picker out of folders such as AppData. */
export async function pickFilesToRead(extensions: string[] = []): Promise<Choice> {
  const files = await fileOpenLegacy({ multiple: true, extensions }).catch(noneIfCancelled);
  return { files: files.map(named) };
}

/** Every file in a folder, but for hidden folders such as `.git`. */
export async function pickFolder(open = directoryOpen): Promise<Choice> {
  const picked: PickedFile[] = await open({
    recursive: true,
    skipDirectory: ({ name }) => name.startsWith('.'),
  }).catch(noneIfCancelled);
  // An empty folder comes back as its own handle.
  const files = picked.filter((file) => file instanceof File);
  const folders = files.flatMap(({ webkitRelativePath: path, directoryHandle }) =>
    directoryHandle ? [[dirname(path), directoryHandle] as const] : [],
  );
  return { files: files.map(named), folders: new Map(folders) };
}

export const pickFolderToRead = () => pickFolder(directoryOpenLegacy);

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
  if (top && top instanceof FileSystemDirectoryHandle)
    return { files, folders: new Map([[top.name, top]]) };
  return { files, handles: dropped.flatMap(({ handle }) => handle ?? []) };
}
