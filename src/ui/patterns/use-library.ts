import { useShallow } from 'zustand/shallow';
import { currentLevel } from '../../editor/in-view.ts';
import { gridOf, type Grid } from '../../grid/grid.ts';
import { libraryPatterns, type NamedPattern } from '../../model/named-patterns.ts';
import { useDocument, useEditor, useEditorState } from '../editor-context.ts';

export function useLibraryPatterns(): NamedPattern[] {
  const { document } = useEditor();
  // Nearly every stroke changes a Pattern, and hardly any changes one of these.
  useDocument(useShallow(({ committed }) => libraryPatterns(committed).flatMap(Object.values)));
  return libraryPatterns(document.getState().committed);
}

/** The grid that Patterns are shown on: that of the Level in view. */
export function usePatternGrid(): Grid {
  return gridOf(useEditorState((each) => currentLevel(each).grid));
}
