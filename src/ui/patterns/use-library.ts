import { currentLevel, useEditor } from '../../editor/store.ts';
import { gridOf, type Grid } from '../../grid/grid.ts';
import { libraryPatterns, type NamedPattern } from '../../model/named-patterns.ts';

export function useLibraryPatterns(): NamedPattern[] {
  return libraryPatterns(useEditor((state) => state.committed));
}

/** The grid that Patterns are shown on: that of the Level in view. */
export function usePatternGrid(): Grid {
  return gridOf(useEditor((state) => currentLevel(state).grid));
}
