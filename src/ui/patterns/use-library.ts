import { currentLevel } from '../../editor/in-view.ts';
import { gridOf, type Grid } from '../../grid/grid.ts';
import { libraryPatterns, type NamedPattern } from '../../model/named-patterns.ts';
import { useDocument, useEditorState } from '../editor-context.ts';

export function useLibraryPatterns(): NamedPattern[] {
  return libraryPatterns(useDocument((state) => state.committed));
}

/** The grid that Patterns are shown on: that of the Level in view. */
export function usePatternGrid(): Grid {
  return gridOf(useEditorState((each) => currentLevel(each).grid));
}
