import {
  boxRegion,
  clipRegion,
  intersect,
  isEmptyRegion,
  NOWHERE,
  subtract,
  unite,
  type Region,
} from '../../grid/region.ts';
import { levelBox } from '../../model/lookup.ts';
import type { Editor } from '../editor.ts';
import { currentLevel } from '../in-view.ts';
import { editorStore, watch } from '../per-editor.ts';
import type { Pointer } from '../tools/tool.ts';

const COMBINE = {
  replace: (_: Region, cells: Region) => cells,
  add: unite,
  subtract,
  intersect,
};

export type SelectMode = keyof typeof COMBINE;

interface SelectSettings {
  /** What a selection tool does while no key is held. */
  readonly mode: SelectMode;
  /** Whether the wand sees, and a selection carries, the active Room alone. */
  readonly activeRoomOnly: boolean;
}

const USUAL: SelectSettings = { mode: 'replace', activeRoomOnly: false };

export const selectOptions = editorStore<SelectSettings>(
  () => USUAL,
  // Not every workspace shows the settings, and none should act unseen.
  (editor, store) =>
    watch(
      editor,
      () => editor.shell.getState().workspace,
      () => store.setState(USUAL),
    ),
);

/** The part of a region that can be selected, or null if there is none. */
export function selectable(editor: Editor, region: Region): Region | null {
  const inside = clipRegion(region, levelBox(currentLevel(editor)));
  return isEmptyRegion(inside) ? null : inside;
}

export function select(editor: Editor, region: Region): void {
  editor.viewport.update({ selection: selectable(editor, region) });
}

export function invertSelection(editor: Editor): void {
  const { selection } = editor.viewport.getState();
  select(editor, subtract(boxRegion(levelBox(currentLevel(editor))), selection ?? NOWHERE));
}

export function selectMode(editor: Editor, { shift, alt, mod }: Pointer): SelectMode {
  if (alt || mod) return shift ? 'intersect' : 'subtract';
  return shift ? 'add' : selectOptions(editor).getState().mode;
}

/** Combines cells with the selection as it was at the press, in the way that the keys ask for. */
export function selector(editor: Editor, press: Pointer): (cells: Region) => void {
  const before = editor.viewport.getState().selection ?? NOWHERE;
  const combine = COMBINE[selectMode(editor, press)];
  return (cells) => select(editor, combine(before, cells));
}
