import { create } from 'zustand';
import { gridOf } from '../../grid/grid.ts';
import { patternWhere, type Pattern } from '../../grid/pattern.ts';
import { readTypedPattern } from '../../grid/typed-pattern.ts';
import { addToLibrary, deleteFromLibrary, updateInLibrary } from '../../model/edits/library.ts';
import { libraryPatterns, type NamedPattern } from '../../model/named-patterns.ts';
import { Refusal } from '../../model/refusal.ts';
import { numberedName } from '../../model/words.ts';
import { change } from '../changes.ts';
import { closeDialog, showDialog } from '../dialogs.ts';
import { chooseStamp, usePaint } from '../paint/settings.ts';
import { currentLevel, useEditor } from '../store.ts';
import { patternOfRegion } from './built-in.ts';

export const MAX_PATTERN_SIDE = 256;

/** What the Pattern editor opens on. */
interface Editing extends NamedPattern {
  /** Its place in the game's library, or null for a new one. */
  readonly index: number | null;
}

const BLANK = patternWhere(7, 7, () => false);

export const usePatternEditor = create<Editing>(() => ({ index: null, name: '', pattern: BLANK }));

export function editNewPattern(pattern: Pattern = BLANK): void {
  const names = useEditor.getState().committed.library.map(({ name }) => name);
  usePatternEditor.setState({ index: null, name: numberedName('Pattern', names), pattern });
  showDialog('pattern');
}

export function editLibraryPattern(index: number): void {
  usePatternEditor.setState({ index, ...libraryPatterns(useEditor.getState().committed)[index] });
  showDialog('pattern');
}

export function editPastedPattern(text: string): void {
  const reading = readTypedPattern(text, MAX_PATTERN_SIDE);
  if (typeof reading === 'string') throw new Refusal(`The clipboard: ${reading}`);
  editNewPattern(reading);
}

export function editSelectionAsPattern(): void {
  const { selection } = useEditor.getState();
  if (!selection) return;
  const pattern = patternOfRegion(gridOf(currentLevel().grid), selection);
  if (Math.max(pattern.height, pattern.width) > MAX_PATTERN_SIDE) {
    throw new Refusal(`A pattern has at most ${MAX_PATTERN_SIDE} cells a side.`);
  }
  editNewPattern(pattern);
}

/** Saves the editor's Pattern with the game, and makes it the one to stamp. */
export function savePattern(entry: NamedPattern): void {
  const { index, pattern: old } = usePatternEditor.getState();
  change(index === null ? 'Add Pattern' : 'Edit Pattern', (draft) =>
    index === null ? addToLibrary(draft, entry) : updateInLibrary(draft, index, entry),
  );
  if (usePaint.getState().texture?.rows === old.rows && index !== null) {
    usePaint.setState({ texture: entry.pattern });
  }
  chooseStamp(entry.pattern);
  closeDialog();
}

export function deletePattern(index: number): void {
  change('Delete Pattern', (draft) => deleteFromLibrary(draft, index));
  closeDialog();
}
