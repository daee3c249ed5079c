import { useEditor } from '../../editor/store.ts';
import { libraryPatterns, type NamedPattern } from '../../model/named-patterns.ts';

export function useLibraryPatterns(): NamedPattern[] {
  return libraryPatterns(useEditor((state) => state.committed));
}
