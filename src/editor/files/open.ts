import { isHomeFarm } from '../../farm/maps/names.ts';
import { addLevelsOf } from '../../formats/merge.ts';
import type { Opened } from '../../formats/read.ts';
import { adoptPictures } from '../../model/edits/pictures.ts';
import { levelsOf } from '../../model/lookup.ts';
import { counted } from '../../model/words.ts';
import { change } from '../changes.ts';
import { closeDialog, showDialog } from '../dialogs.ts';
import type { Editor } from '../editor.ts';
import { currentLevel, setFocus } from '../in-view.ts';
import { createJobRunner } from '../jobs.ts';
import { notify } from '../notices.ts';
import { openGame } from '../open-game.ts';
import { editorStore, perEditor } from '../per-editor.ts';
import { linkFile } from '../saving/save-file.ts';
import { linkTiledFiles } from '../saving/write-back.ts';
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
      /** What was last given in answer, if it was none of those. */
      readonly unwanted: readonly string[];
    })
  | (Attempt & { readonly step: 'laying'; readonly opened: Opened })
  | { readonly step: 'done'; readonly title: string; readonly skipped: readonly string[] };

export const openingState = editorStore<{ opening: Opening }>(() => ({
  opening: { step: 'reading' },
}));

/** Most files are read sooner than this, and then no dialog flashes up. */
const PATIENCE_MS = 600;
const reading = perEditor(createJobRunner);

function show(editor: Editor, opening: Opening): void {
  openingState(editor).setState({ opening });
  showDialog(editor, 'opening');
}

function isShowing(editor: Editor): boolean {
  return editor.dialogs.getState().open === 'opening';
}

export function stopOpening(editor: Editor): void {
  reading(editor).cancel();
  if (isShowing(editor)) closeDialog(editor);
}

/** Opens files. While missing ones are being asked for, these join those already chosen. */
export async function openChoice(
  editor: Editor,
  choice: Choice,
  destination: Destination,
): Promise<void> {
  if (choice.files.length === 0) return;
  const { opening } = openingState(editor).getState();
  if (!isShowing(editor) || opening.step !== 'asking') return read(editor, { choice, destination });
  const paths = new Set(choice.files.map(({ path }) => path));
  const files = [...opening.choice.files.filter(({ path }) => !paths.has(path)), ...choice.files];
  const handles = [...(opening.choice.handles ?? []), ...(choice.handles ?? [])];
  const answer = { to: opening, names: choice.files.map(({ file }) => file.name) };
  return read(
    editor,
    { choice: { ...opening.choice, files, handles }, destination: opening.destination },
    answer,
  );
}

/** Files that were given when others were asked for. */
interface Answer {
  readonly to: Extract<Opening, { step: 'asking' }>;
  readonly names: readonly string[];
}

async function read(editor: Editor, attempt: Attempt, answer?: Answer): Promise<void> {
  const request = { chosen: attempt.choice.files, restoresBackups: attempt.destination === 'game' };
  const timer = setTimeout(() => show(editor, { step: 'reading' }), PATIENCE_MS);
  const result = await reading(editor)
    .run('open', request)
    .finally(() => {
      clearTimeout(timer);
      const isReplaced = reading(editor).getState().running !== null;
      if (!isReplaced && openingState(editor).getState().opening.step === 'reading')
        stopOpening(editor);
    });
  if (result === null) return;
  const files = attempt.choice.files.map(({ file }) => file);
  if (result.kind === 'pictures') return editor.workspaces.receivePictures(editor, files);
  if (result.kind === 'backup') return restore(editor, files);
  const opened = result.kind === 'map' ? result.opened : null;
  const names = result.kind === 'map' ? result.opened.missing : result.names;
  // Another map, given by mistake, must not open in place of the one that is waiting for files.
  const absent = [...names, ...(opened?.needed ?? [])];
  if (answer?.to.names.every((name) => absent.includes(name))) {
    show(editor, { ...answer.to, unwanted: answer.names });
  } else if (!opened || names.length > 0) {
    show(editor, { step: 'asking', ...attempt, names, opened, unwanted: [] });
  } else if (attempt.destination === 'game' && mayGoWithFarm(editor, opened)) {
    show(editor, { step: 'laying', ...attempt, opened });
  } else finishOpening(editor, attempt, opened);
}

/** Whether it is a save while a mod's map is in view, or a mod's map while a farm is. */
function mayGoWithFarm(editor: Editor, { formats }: Opened): boolean {
  const { farm } = currentLevel(editor);
  if (formats.join() === 'stardew') return farm?.mod !== undefined;
  return formats.join() === 'stardew-mod' && farm !== null && isHomeFarm(farm.map);
}

/** Each game of a backup goes back into the library by itself. */
async function restore(editor: Editor, files: readonly File[]): Promise<void> {
  await (await import('../saving/backup.ts')).restoreBackups(editor, files);
  showDialog(editor, 'library');
}

export function finishOpening(editor: Editor, attempt: Attempt, opened: Opened): void {
  closeDialog(editor);
  const title =
    attempt.destination === 'game'
      ? openAsGame(editor, attempt, opened)
      : addAsLevels(editor, opened);
  if (title === null) return;
  if (opened.skipped.length > 0) show(editor, { step: 'done', title, skipped: opened.skipped });
  else if (attempt.destination === 'levels') notify(editor, `${title}.`);
}

function openAsGame(
  editor: Editor,
  { choice: { files, handles = [], folders = new Map() } }: Attempt,
  { game, formats }: Opened,
): string {
  openGame(editor, game, { formats });
  // Save must never write over a zip, or over a file that it cannot write back faithfully.
  const isOwnFile = files.length === 1 && formats.join() === 'gridwright';
  const [handle] = handles;
  if (isOwnFile && handle && /\.gridwright$/i.test(handle.name)) {
    linkFile(editor, handle, files[0]!.file);
  }
  const isTiled = formats.every((format) => format === 'tmx' || format === 'tmj');
  const isZipped = levelsOf(game).some(({ source }) => /\.zip(\/|$)/i.test(source?.folder ?? ''));
  if (isTiled && !isZipped && (folders.size > 0 || handle))
    void linkTiledFiles(editor, { folders, files: handles });
  return `Opened ${game.name || 'the map'}`;
}

function addAsLevels(editor: Editor, { game, formats }: Opened): string | null {
  if (formats.every((format) => format === 'tileset')) {
    const added = change(editor, 'Import tileset', (draft) => adoptPictures(draft, game.pictures));
    return added ? `Added ${counted(formats.length, 'tileset')} to the pictures` : null;
  }
  const { length } = editor.document.getState().committed.levelOrder;
  const first = change(editor, 'Import levels', (draft) => {
    addLevelsOf(draft, game);
    return draft.levelOrder[length];
  });
  if (first === undefined) return null;
  setFocus(editor, { type: 'level', id: first });
  return `Added ${counted(game.levelOrder.length, 'level')}`;
}
