import { boxContains, type Cell } from '../../grid/cell.ts';
import { gridOf } from '../../grid/grid.ts';
import { middleOf } from '../../grid/rect.ts';
import { extentOf } from '../../model/edits/fragments/fragment.ts';
import { isEditable } from '../../model/edits/fragments/take.ts';
import { fragmentForGrid } from '../../model/edits/fragments/transform.ts';
import { getRoom, levelBox } from '../../model/lookup.ts';
import { Refusal } from '../../model/refusal.ts';
import { reveal, visibleRect } from '../camera.ts';
import { setTool, useTool } from '../gestures.ts';
import { inspectTool } from '../inspect-tool.ts';
import { notify } from '../notices.ts';
import { editPastedPattern } from '../patterns/library.ts';
import { checkNotEmpty, deleteLoad } from '../selection/actions.ts';
import { carriedTo, contentsOf, copyLoad, lookAtLoad, pickUp, putDown } from '../selection/load.ts';
import { selectTool } from '../selection/tools.ts';
import { currentLevel, useEditor } from '../store.ts';
import { clipboardText, isClipboardText, readClipboardText } from './text.ts';

/** The last copy, for when the system clipboard is refused, or has not taken it yet. */
let lastCopy: { readonly text: string; reachedSystemAt: number } | null = null;

async function write(text: string): Promise<void> {
  const copied = (lastCopy = { text, reachedSystemAt: Infinity });
  try {
    await navigator.clipboard.writeText(text);
    copied.reachedSystemAt = performance.now();
  } catch {
    notify('The browser refused the system clipboard, so this copy stays in this tab.');
  }
}

export function copy(): Promise<void> {
  return write(clipboardText(checkNotEmpty(contentsOf(lookAtLoad()))));
}

export function cut(): Promise<void> {
  const text = clipboardText(checkNotEmpty(contentsOf(pickUp())));
  deleteLoad('Cut');
  return write(text);
}

/** Under the pointer, or where the cells were copied from; else in the middle of the view. */
type PastePlace = Cell | 'in-place' | null;

function pasteCells(text: string, place: PastePlace): void {
  const { committed, roomId } = useEditor.getState();
  const level = currentLevel();
  const { fragment, origin } = readClipboardText(text);
  const canPaint = roomId !== null && isEditable(getRoom(committed, roomId));
  const load = copyLoad(fragmentForGrid(fragment, level.grid), canPaint ? roomId : null);
  const { row, col } = load.placement.middle;
  const middle =
    place === 'in-place'
      ? { row: row + origin.row, col: col + origin.col }
      : (place ?? gridOf(level.grid).cellAt(middleOf(visibleRect())));
  const placed = carriedTo(load, { ...load.placement, middle });
  putDown('Paste', placed);

  const { selection } = useEditor.getState();
  if (selection && (place === 'in-place' || place === null)) reveal(selection);
  if (useTool.getState().tool !== inspectTool) setTool(selectTool);
  const { height, width } = extentOf(fragment);
  if (!boxContains(levelBox(level), height - 1, width - 1)) {
    notify('The copy is larger than this level, so it was cropped.');
  }
  if (load.fragment.marks.length < fragment.marks.length) {
    notify('Doors and thin walls were left out, because this level has another kind of grid.');
  }
}

/** Pastes copied cells, or offers rows of ones and zeroes as a Pattern. */
export function pasteText(systemText: string, place: PastePlace, readAt: number): void {
  const text = lastCopy && lastCopy.reachedSystemAt > readAt ? lastCopy.text : systemText;
  if (isClipboardText(text)) pasteCells(text, place);
  else if (/^\s*[01][01\s,;*]*$/.test(text)) editPastedPattern(text);
  else throw new Refusal('The clipboard holds no copied cells, picture, or ones and zeroes.');
}

/** For the menus, which get no paste event and have to ask the browser. */
export async function pasteByAsking(place: PastePlace): Promise<void> {
  const readAt = performance.now();
  let text = lastCopy?.text;
  try {
    text = await navigator.clipboard.readText();
  } catch {
    if (!text) throw new Refusal('The browser refused the clipboard. Paste with the keyboard.');
  }
  pasteText(text, place, readAt);
}
