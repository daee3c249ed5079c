import crc32 from 'crc-32';
import { basename } from 'pathe';
import type { OutputFile } from '../../formats/format.ts';
import { Refusal } from '../../model/refusal.ts';
import { readOpenedFiles, storeOpenedFiles, type OpenedFiles } from '../../storage/opened-files.ts';
import { ask } from '../dialogs.ts';
import type { Editor } from '../editor.ts';
import { createJobRunner } from '../jobs.ts';
import { notify } from '../notices.ts';
import { perEditor } from '../per-editor.ts';
import { libraryId } from './session.ts';

declare global {
  interface FileSystemHandle {
    requestPermission?(options: { mode: 'readwrite' }): Promise<PermissionState>;
  }
}

/** By the editor's `gameId`. They are stored too, for after a reload, but work without storage. */
const links = perEditor(() => new Map<string, OpenedFiles>());
const writing = perEditor(createJobRunner);
const saves = perEditor(() => ({ last: Promise.resolve<unknown>(null) }));

const listed = (files: readonly OutputFile[]) =>
  new Intl.ListFormat('en').format(files.map(({ path }) => basename(path)));

/** The open game's link. It keeps to that game, even if another is opened during a save. */
function linkOf(editor: Editor) {
  const [{ gameId }, id] = [editor.document.getState(), libraryId(editor)];
  return {
    get: async () =>
      links(editor).get(gameId) ?? (id ? readOpenedFiles(id).catch(() => undefined) : undefined),
    async set(files: OpenedFiles) {
      links(editor).set(gameId, files);
      if (id) await storeOpenedFiles(id, files).catch(() => null);
    },
  };
}

/** Makes Save write the open game back to the Tiled files that it was just read from. */
export function linkTiledFiles(editor: Editor, opened: Omit<OpenedFiles, 'saved'>): Promise<void> {
  return linkOf(editor).set({ ...opened, saved: {} });
}

/** Null for a file that is not there, or that lies outside what the user opened. */
async function handleOf({ folders, files }: OpenedFiles, path: string, create = false) {
  const name = basename(path);
  const holder = [...folders].find(([folder]) => path.startsWith(`${folder}/`));
  if (!holder) return files.find((file) => file.name === name) ?? null;
  try {
    let [top, parent] = holder;
    for (const step of path.split('/').slice(top.split('/').length, -1))
      parent = await parent.getDirectoryHandle(step);
    return await parent.getFileHandle(name, { create });
  } catch {
    return null;
  }
}

/** Whether the file has to be written. An edit that was saved and then undone counts too. */
function isDue({ path, bytes, original }: OutputFile, { saved }: OpenedFiles): boolean {
  return Object.hasOwn(saved, path)
    ? saved[path] !== crc32.buf(bytes)
    : (original?.isEdited ?? true);
}

async function changedElsewhere({ path, bytes, original }: OutputFile, link: OpenedFiles) {
  const file = await (await handleOf(link, path))?.getFile().catch(() => null);
  if (!file) return false;
  const found = crc32.buf(new Uint8Array(await file.arrayBuffer()));
  return found !== (link.saved[path] ?? original?.checksum) && found !== crc32.buf(bytes);
}

async function agreesToReplace(editor: Editor, due: readonly OutputFile[], link: OpenedFiles) {
  const changed: OutputFile[] = [];
  for (const file of due) if (await changedElsewhere(file, link)) changed.push(file);
  if (changed.length === 0) return true;
  return ask(editor, {
    title: `Replace the changed ${changed.length > 1 ? 'files' : 'file'}?`,
    message: `Something else has changed ${listed(changed)} since the map was opened or saved here.`,
    action: 'Replace',
  });
}

/** Nothing is written until every file has a place, so a map never names a picture that is missing. */
async function targetsOf(due: readonly OutputFile[], link: OpenedFiles) {
  const targets = [];
  for (const file of due) {
    const handle = await handleOf(link, file.path, true);
    if (!handle) {
      throw new Refusal(
        `Nothing was saved, because ${listed([file])} cannot be written among the files that were ` +
          'opened. Use Export, and next time open the whole folder.',
      );
    }
    targets.push({ ...file, handle });
  }
  return targets;
}

async function save(editor: Editor): Promise<boolean> {
  const game = editor.document.getState().committed;
  const stored = linkOf(editor);
  const link = await stored.get();
  if (!link) return false;
  // The browser asks only while the key press is fresh, so this comes before the work.
  // Folders that were opened together share one permission.
  const [folder] = link.folders.values();
  if ((await folder?.requestPermission?.({ mode: 'readwrite' })) === 'denied') return false;
  const written = await writing(editor).run('writeBack', game);
  const due = written?.files.filter((file) => isDue(file, link)) ?? [];
  if (!written || !(await agreesToReplace(editor, due, link))) return true;

  const saved = { ...link.saved };
  for (const { handle, path, bytes } of (await targetsOf(due, link)).toReversed()) {
    try {
      const stream = await handle.createWritable();
      await stream.write(bytes.slice());
      await stream.close();
    } catch {
      throw new Refusal(`${handle.name} could not be written to. Use Export to get the files.`);
    }
    saved[path] = crc32.buf(bytes);
    await stored.set({ ...link, saved });
  }
  notify(editor, due.length > 0 ? `Saved to ${listed(due)}.` : 'The Tiled files are up to date.');
  if (written.lost?.length)
    notify(editor, `Not in the Tiled files: ${written.lost.join(' ')}`, { tone: 'error' });
  return true;
}

/** Writes the Tiled files that differ from the game. False if there is nowhere to write them. */
export function writeBack(editor: Editor): Promise<boolean> {
  const saving = saves(editor).last.then(() => save(editor));
  saves(editor).last = saving.catch(() => null);
  return saving;
}
