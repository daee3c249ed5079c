import { useEffect, useState } from 'react';
import { connection, useSaving } from '../../editor/saving/state.ts';
import { listGames, type Entry } from '../../storage/library.ts';

type Listing = readonly Entry[] | 'unavailable' | 'loading';

/** The library's games, the last changed first, kept up to date with every tab. */
export function useLibrary(): Listing {
  const [listing, setListing] = useState<Listing>('loading');
  useEffect(() => {
    function refresh(): void {
      connection
        .openInTime()
        .then(listGames)
        .then(
          (games) => setListing(games.toSorted((a, b) => b.savedAt - a.savedAt)),
          () => setListing('unavailable'),
        );
    }
    refresh();
    return useSaving.subscribe((state, before) => {
      if (state.libraryChanges !== before.libraryChanges) refresh();
    });
  }, []);
  return listing;
}
