import { gridOf } from '../../grid/grid.ts';
import { patternWhere, type Pattern } from '../../grid/pattern.ts';
import { readTypedPattern } from '../../grid/typed-pattern.ts';
import { deleteFromLibrary } from '../../model/edits/library.ts';
import { libraryPatterns, type NamedPattern } from '../../model/named-patterns.ts';
import { Refusal } from '../../model/refusal.ts';
import { numberedName } from '../../model/words.ts';
import { change } from '../changes.ts';
import { closeDialog, showDialog } from '../dialogs.ts';
import type { Editor } from '../editor.ts';
import { currentLevel } from '../in-view.ts';
import { editorStore } from '../per-editor.ts';
import { patternOfRegion } from './built-in.ts';

export const MAX_PATTERN_SIDE = 256;

/** What the Pattern editor opens on. */
interface Editing extends NamedPattern {
  /** Its place in the game's library, or null for a new one. */
  readonly index: number | null;
}

const BLANK = patternWhere(7, 7, () => false);

export const patternEditing = editorStore<Editing>(() => ({
  index: null,
  name: '',
  pattern: BLANK,
}));

export function editNewPattern(editor: Editor, pattern: Pattern = BLANK): void {
  const names = editor.document.getState().committed.library.map(({ name }) => name);
  patternEditing(editor).setState({ index: null, name: numberedName('Pattern', names), pattern });
  showDialog(editor, 'pattern');
}

export function editLibraryPattern(editor: Editor, index: number): void {
  patternEditing(editor).setState({
    index,
    ...libraryPatterns(editor.document.getState().committed)[index],
  });
  showDialog(editor, 'pattern');
}

export function editPastedPattern(editor: Editor, text: string): void {
  const reading = readTypedPattern(text, MAX_PATTERN_SIDE);
  if (typeof reading === 'string') throw new Refusal(`The clipboard: ${reading}`);
  editNewPattern(editor, reading);
}

export function editSelectionAsPattern(editor: Editor): void {
  const { selection } = editor.viewport.getState();
  if (!selection) return;
  const pattern = patternOfRegion(gridOf(currentLevel(editor).grid), selection);
  if (Math.max(pattern.height, pattern.width) > MAX_PATTERN_SIDE) {
    throw new Refusal(`A pattern has at most ${MAX_PATTERN_SIDE} cells a side.`);
  }
  editNewPattern(editor, pattern);
}

export function deletePattern(editor: Editor, index: number): void {
  change(editor, 'Delete Pattern', (draft) => deleteFromLibrary(draft, index));
  closeDialog(editor);
}
