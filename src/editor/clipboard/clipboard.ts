import { boxContains, type Cell } from '../../grid/cell.ts';
import { gridOf } from '../../grid/grid.ts';
import { middleOf } from '../../grid/rect.ts';
import { edit } from '../../model/draft.ts';
import { adoptClasses } from '../../model/edits/classes.ts';
import { extentOf } from '../../model/edits/fragments/fragment.ts';
import { fragmentForGrid } from '../../model/edits/fragments/transform.ts';
import { isSameEnd, linkAt, linkEnds, type LinkEnd } from '../../model/edits/relink.ts';
import { getRoom, isEditable, levelBox } from '../../model/lookup.ts';
import { Refusal } from '../../model/refusal.ts';
import type { Editor } from '../editor.ts';
import { currentLevel } from '../in-view.ts';
import { notify } from '../notices.ts';
import { editPastedPattern } from '../patterns/library.ts';
import { editorStore } from '../per-editor.ts';
import { checkNotEmpty, deleteSelection } from '../selection/delete.ts';
import { carriedTo, dropping, floatingCopy, lift, peek } from '../selection/floating.ts';
import { inStages } from '../selection/in-stages.ts';
import { selectable } from '../selection/select.ts';
import { selectTool } from '../selection/tools.ts';
import { setTool } from '../tools/gestures.ts';
import { inspectTool } from '../tools/point.ts';
import { reveal, visibleRect } from '../viewport/camera.ts';
import { clipboardText, isClipboardText, readClipboardText } from './text.ts';

/** The last copy, for when the system clipboard is refused, or has not taken it yet. */
const lastCopyOf = editorStore<{ readonly text: string; reachedSystemAt: number } | null>(
  () => null,
);

/** What the last cut held and which links it broke, for a paste in the same game to mend. */
const lastCutOf = editorStore(() => ({ text: '', gameId: '', leftBehind: [] as LinkEnd[] }));

async function write(editor: Editor, text: string): Promise<void> {
  const copied = { text, reachedSystemAt: Infinity };
  lastCopyOf(editor).setState(copied, true);
  try {
    await navigator.clipboard.writeText(text);
    copied.reachedSystemAt = performance.now();
  } catch {
    notify(editor, 'The browser refused the system clipboard, so this copy stays in this tab.');
  }
}

export function copy(editor: Editor): Promise<void> {
  const { committed } = editor.document.getState();
  return write(editor, clipboardText(checkNotEmpty(peek(editor).contents), committed));
}

export function cut(editor: Editor): Promise<void> {
  const { committed: before, gameId } = editor.document.getState();
  const text = clipboardText(checkNotEmpty(lift(editor).contents), before);
  deleteSelection(editor, 'Cut');
  const free = linkEnds(editor.document.getState().committed).filter((end) => linkAt(end) === null);
  const leftBehind = linkEnds(before).filter(
    (old) => linkAt(old) !== null && free.some((end) => isSameEnd(end, old)),
  );
  lastCutOf(editor).setState({ text, gameId, leftBehind });
  return write(editor, text);
}

/** Under the pointer, or where the cells were copied from; else in the middle of the view. */
type PastePlace = Cell | 'in-place' | null;

function pasteCells(editor: Editor, text: string, place: PastePlace): void {
  const { committed, gameId } = editor.document.getState();
  const { roomId } = editor.viewport.getState();
  const level = currentLevel(editor);
  const { fragment, origin, classes } = readClipboardText(text);
  const canPaint = roomId !== null && isEditable(getRoom(committed, roomId));
  const lastCut = lastCutOf(editor).getState();
  const leftBehind = lastCut.text === text && lastCut.gameId === gameId ? lastCut.leftBehind : [];
  const floating = floatingCopy(editor, fragmentForGrid(fragment, level.grid), {
    activeRoom: canPaint ? roomId : null,
    leftBehind,
  });
  const { row, col } = floating.placement.middle;
  const middle =
    place === 'in-place'
      ? { row: row + origin.row, col: col + origin.col }
      : (place ??
        gridOf(level.grid).cellAt(middleOf(visibleRect(editor.viewport.camera.getState()))));
  const beneath = edit(committed, (draft) => adoptClasses(draft, classes));
  const placed = carriedTo(editor, { ...floating, beneath }, { ...floating.placement, middle });
  inStages(editor, () => dropping(editor, 'Paste', placed));

  const landed = selectable(editor, placed.contents.cells);
  if (landed && (place === 'in-place' || place === null)) reveal(editor, landed);
  if (editor.tools.getState().tool !== inspectTool) setTool(editor, selectTool);
  const { height, width } = extentOf(fragment);
  if (!boxContains(levelBox(level), height - 1, width - 1)) {
    notify(editor, 'The copy is larger than this level, so it was cropped.');
  }
  if (floating.fragment.marks.length < fragment.marks.length) {
    notify(
      editor,
      'Doors and thin walls were left out, because this level has another kind of grid.',
    );
  }
}

/** Pastes copied cells, or offers rows of ones and zeroes as a Pattern. */
export function pasteText(
  editor: Editor,
  systemText: string,
  place: PastePlace,
  readAt: number,
): void {
  const lastCopy = lastCopyOf(editor).getState();
  const text = lastCopy && lastCopy.reachedSystemAt > readAt ? lastCopy.text : systemText;
  if (isClipboardText(text)) pasteCells(editor, text, place);
  else if (/^\s*[01][01\s,;*]*$/.test(text)) editPastedPattern(editor, text);
  else throw new Refusal('The clipboard holds no copied cells, picture, or ones and zeroes.');
}

/** For the menus, which get no paste event and have to ask the browser. */
export async function pasteByAsking(editor: Editor, place: PastePlace): Promise<void> {
  const readAt = performance.now();
  let text = lastCopyOf(editor).getState()?.text;
  try {
    text = await navigator.clipboard.readText();
  } catch {
    if (!text) throw new Refusal('The browser refused the clipboard. Paste with the keyboard.');
  }
  pasteText(editor, text, place, readAt);
}
