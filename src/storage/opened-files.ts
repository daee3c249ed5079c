import { openDB } from 'idb';

/** The user's files that a game was opened from, for as long as the browser lets us use them. */
export interface OpenedFiles {
  readonly folder: FileSystemDirectoryHandle | null;
  /** Those that were chosen one by one. */
  readonly files: readonly FileSystemFileHandle[];
  /** The checksum of what was last saved to each path. */
  readonly saved: Readonly<Record<string, number>>;
}

const STORE = 'games';

/** A database apart from the library, since handles mean nothing in a backup. */
const open = () =>
  openDB<{ [STORE]: { key: string; value: OpenedFiles } }>('gridwright-opened-files', 1, {
    upgrade: (database) => void database.createObjectStore(STORE),
  });

/** `id` is the game's in the library. */
export async function readOpenedFiles(id: string): Promise<OpenedFiles | undefined> {
  const database = await open();
  return database.get(STORE, id).finally(() => database.close());
}

export async function storeOpenedFiles(id: string, files: OpenedFiles): Promise<void> {
  const database = await open();
  await database.put(STORE, files, id).finally(() => database.close());
}
