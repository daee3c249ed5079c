import { useEffect, useState } from 'react';
import { connectionOf, savingState } from '../../editor/saving/state.ts';
import { listGames, type Entry } from '../../storage/library.ts';
import { useEditor } from '../editor-context.ts';

type Listing = readonly Entry[] | 'unavailable' | 'loading';

/** The library's games, the last changed first, kept up to date with every tab. */
export function useLibrary(): Listing {
  const editor = useEditor();
  const [listing, setListing] = useState<Listing>('loading');
  useEffect(() => {
    function refresh(): void {
      connectionOf(editor)
        .openInTime()
        .then(listGames)
        .then(
          (games) => setListing(games.toSorted((a, b) => b.savedAt - a.savedAt)),
          () => setListing('unavailable'),
        );
    }
    refresh();
    return savingState(editor).subscribe((state, before) => {
      if (state.libraryChanges !== before.libraryChanges) refresh();
    });
  }, [editor]);
  return listing;
}
