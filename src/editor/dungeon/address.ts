import { report } from '../notices.ts';

/** Opens the dungeon link that the page was loaded with, and any that is entered later. */
export function followDungeonLinks(): void {
  addEventListener('hashchange', openLinkInAddress);
  openLinkInAddress();
}

function openLinkInAddress(): void {
  const { hash, pathname, search } = location;
  if (!hash.startsWith('#dungeon=')) return;
  // Otherwise a reload would make the dungeon again, instead of bringing back the work done on it.
  history.replaceState(null, '', pathname + search);
  import('./links.ts').then(({ openDungeonLink }) => openDungeonLink(hash)).catch(report);
}
