import { openDB } from 'idb';

/** The user's files that a game was opened from, for as long as the browser lets us use them. */
export interface OpenedFiles {
  /** By path. A picker gives each folder that holds a file, and a drop the outermost one. */
  readonly folders: ReadonlyMap<string, FileSystemDirectoryHandle>;
  /** Those that were chosen one by one. */
  readonly files: readonly FileSystemFileHandle[];
  /** The checksum of what was last saved to each path. */
  readonly saved: Readonly<Record<string, number>>;
}

const STORE = 'games';

/** A database apart from the library, since handles mean nothing in a backup. */
const open = () =>
  openDB<{ [STORE]: { key: string; value: OpenedFiles } }>('gridwright-opened-files', 2, {
    upgrade(database, oldVersion) {
      // A link is made again by opening the files, so those of another version are dropped.
      if (oldVersion > 0) database.deleteObjectStore(STORE);
      database.createObjectStore(STORE);
    },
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
