import type { Editor } from '../../editor/editor.ts';
import { report } from '../../editor/notices.ts';

/** Opens the dungeon link that the page was loaded with, and any that is entered later. */
export function followDungeonLinks(editor: Editor): void {
  addEventListener('hashchange', () => openLinkInAddress(editor));
  openLinkInAddress(editor);
}

function openLinkInAddress(editor: Editor): void {
  const { hash, pathname, search } = location;
  if (!hash.startsWith('#dungeon=')) return;
  // Otherwise a reload would make the dungeon again, instead of bringing back the work done on it.
  history.replaceState(null, '', pathname + search);
  import('./links.ts')
    .then(({ openDungeonLink }) => openDungeonLink(editor, hash))
    .catch((error) => report(editor, error));
}
