import { create } from 'zustand';
import { addLevelsOf } from '../../formats/merge.ts';
import type { Opened } from '../../formats/read.ts';
import { runJob } from '../../jobs/run.ts';
import { counted } from '../../model/words.ts';
import { change, openGame } from '../changes.ts';
import { closeDialog, showDialog, useDialogs } from '../dialogs.ts';
import { KEY_PANEL } from '../dungeon/store.ts';
import { inspectTool } from '../inspect-tool.ts';
import { notify } from '../notices.ts';
import { addPictureFiles } from '../pictures/files.ts';
import { linkFile } from '../saving/save-file.ts';
import { setFocus, useEditor } from '../store.ts';
import { enterWorkspace } from '../workspace-entry.ts';
import type { Choice } from './choose.ts';

/** Whether a file becomes a game of its own, or further levels of the open one. */
export type Destination = 'game' | 'levels';

interface Attempt {
  readonly choice: Choice;
  readonly destination: Destination;
}

/** What the dialog that goes with opening has to show. */
export type Opening =
  | { readonly step: 'reading' }
  | (Attempt & {
      readonly step: 'asking';
      readonly names: readonly string[];
      /** The map, if it can be opened without those files. */
      readonly opened: Opened | null;
    })
  | { readonly step: 'done'; readonly title: string; readonly skipped: readonly string[] };

export const useOpening = create<{ opening: Opening }>(() => ({ opening: { step: 'reading' } }));

/** Most files are read sooner than this, and then no dialog flashes up. */
const PATIENCE_MS = 600;
/** These open at their room key, where their notes are. */
const KEYED_DUNGEONS = ['watabou', 'donjon', 'donjon-tsv'];
let reading = new AbortController();

function show(opening: Opening): void {
  useOpening.setState({ opening });
  showDialog('opening');
}

function isShowing(): boolean {
  return useDialogs.getState().open === 'opening';
}

export function stopOpening(): void {
  reading.abort();
  if (isShowing()) closeDialog();
}

/** Opens files. While missing ones are being asked for, these join those already chosen. */
export async function openChoice(choice: Choice, destination: Destination): Promise<void> {
  if (choice.files.length === 0) return;
  const { opening } = useOpening.getState();
  if (!isShowing() || opening.step !== 'asking') return read({ choice, destination });
  const paths = new Set(choice.files.map(({ path }) => path));
  const files = [...opening.choice.files.filter(({ path }) => !paths.has(path)), ...choice.files];
  return read({ choice: { files }, destination: opening.destination });
}

async function read(attempt: Attempt): Promise<void> {
  reading.abort();
  const { signal } = (reading = new AbortController());
  const timer = setTimeout(() => show({ step: 'reading' }), PATIENCE_MS);
  const result = await runJob('open', attempt.choice.files, { signal }).finally(() => {
    clearTimeout(timer);
    if (!signal.aborted && useOpening.getState().opening.step === 'reading') stopOpening();
  });
  if (result === null) return;
  if (result.kind === 'pictures')
    return addPictureFiles(attempt.choice.files.map(({ file }) => file));
  const opened = result.kind === 'map' ? result.opened : null;
  const names = result.kind === 'map' ? result.opened.missing : result.names;
  if (opened && names.length === 0) finishOpening(attempt, opened);
  else show({ step: 'asking', ...attempt, names, opened });
}

export function finishOpening(attempt: Attempt, opened: Opened): void {
  closeDialog();
  const title = attempt.destination === 'game' ? openAsGame(attempt, opened) : addAsLevels(opened);
  if (title === null) return;
  if (opened.skipped.length > 0) show({ step: 'done', title, skipped: opened.skipped });
  else if (attempt.destination === 'levels') notify(`${title}.`);
}

function openAsGame({ choice: { files, handle } }: Attempt, { game, formats }: Opened): string {
  if (formats.every((format) => KEYED_DUNGEONS.includes(format))) {
    openGame(game, { workspace: 'dungeon' });
    enterWorkspace('dungeon', { tool: inspectTool, panel: KEY_PANEL });
  } else openGame(game);
  // Save must never write over a zip, or over another program's file.
  const isOwnFile = files.length === 1 && formats.join() === 'gridwright';
  if (isOwnFile && handle && isFileHandle(handle) && /\.gridwright$/i.test(handle.name)) {
    linkFile(handle, files[0]!.file);
  }
  return `Opened ${game.name || 'the map'}`;
}

function isFileHandle(handle: FileSystemHandle): handle is FileSystemFileHandle {
  return handle.kind === 'file';
}

function addAsLevels({ game }: Opened): string | null {
  const { length } = useEditor.getState().committed.levelOrder;
  const first = change('Import levels', (draft) => {
    addLevelsOf(draft, game);
    return draft.levelOrder[length];
  });
  if (first === undefined) return null;
  setFocus({ type: 'level', id: first });
  return `Added ${counted(game.levelOrder.length, 'level')}`;
}
