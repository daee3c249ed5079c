import type { NamedFile } from '../formats/format.ts';
import { gather } from '../formats/input/gather.ts';
import { encodeText } from '../formats/input/text.ts';
import { nativeText } from '../formats/native/write.ts';
import { zipFiles } from '../formats/output/zip.ts';
import { extensionOf, fileNamer } from '../formats/paths.ts';
import { readFiles } from '../formats/read.ts';
import { LIMITS } from '../model/limits.ts';
import type { Game } from '../model/records.ts';
import { Refusal } from '../model/refusal.ts';
import type { Database } from './database.ts';
import { addGame, dumpRecords, listGames } from './library.ts';
import { loadGame } from './read.ts';

/** Every game outside the trash. Of an unreadable one: its records and its last good version. */
async function libraryFiles(database: Database, unsaved: readonly Game[]): Promise<NamedFile[]> {
  const files: NamedFile[] = [];
  const unique = fileNamer();
  const add = (name: string, text: string) =>
    files.push({ path: unique(name), bytes: encodeText(text) });
  for (const game of unsaved) add(`${game.name} (unsaved).gridwright`, nativeText(game));
  for (const { id, name, deletedAt } of await listGames(database)) {
    if (deletedAt !== null) continue;
    const loaded = await loadGame(database, id);
    const head = loaded.kind === 'read' ? loaded.head : loaded.lastGood;
    if (head) add(`${head.game.name || 'map'}.gridwright`, nativeText(head.game));
    if (loaded.kind !== 'read') add(`${name} records.json`, await dumpRecords(database, id));
  }
  return files;
}

/** One zip of `.gridwright` files, or several if one would be too large to open again. */
export async function backUp(
  database: Database,
  stem: string,
  unsaved: readonly Game[] = [],
  mostBytes: number = LIMITS.fileBytes,
): Promise<NamedFile[]> {
  const parts: NamedFile[][] = [];
  let room = 0;
  for (const file of await libraryFiles(database, unsaved)) {
    if (file.bytes.length > room) {
      parts.push([]);
      room = mostBytes;
    }
    parts.at(-1)!.push(file);
    room -= file.bytes.length;
  }
  const nameOf = (at: number) => (parts.length > 1 ? `${stem} part ${at + 1}.zip` : `${stem}.zip`);
  return parts.map((files, at) => zipFiles(nameOf(at), files));
}

export interface Restored {
  readonly added: number;
  /** Games that the library already has, exactly as they are in the backup. */
  readonly present: number;
  /** A sentence for each file that could not be read. */
  readonly problems: readonly string[];
}

/** Adds a backup's games to the library. It never changes or removes one that is there. */
export async function restore(database: Database, backup: NamedFile): Promise<Restored> {
  const files = (await gather([backup])).filter(({ path }) => extensionOf(path) === 'gridwright');
  if (files.length === 0) throw new Refusal(`${backup.path} holds no .gridwright files.`);
  const known = await readableTexts(database);
  const restored = { added: 0, present: 0, problems: [] as string[] };
  for (const file of files) {
    const game = await readOrExplain(file);
    if (typeof game === 'string') restored.problems.push(game);
    else if (known.has(nativeText(game))) restored.present++;
    else {
      await addGame(database, game);
      restored.added++;
    }
  }
  return restored;
}

async function readableTexts(database: Database): Promise<Set<string>> {
  const texts = new Set<string>();
  for (const { id, deletedAt } of await listGames(database)) {
    const loaded = deletedAt === null ? await loadGame(database, id) : null;
    if (loaded?.kind === 'read') texts.add(nativeText(loaded.head.game));
  }
  return texts;
}

async function readOrExplain(file: NamedFile): Promise<Game | string> {
  try {
    return (await readFiles({ files: [file] })).game;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}
