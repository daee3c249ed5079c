import type { Editor } from '../editor/editor.ts';
import { report } from '../editor/notices.ts';
import { openGame } from '../editor/open-game.ts';

/** By the first word after the `#`. Each opens a new game, and leaves the open one as it is. */
const LINKS: Readonly<Record<string, (editor: Editor, fragment: string) => Promise<void>>> = {
  dungeon: async (editor, fragment) =>
    (await import('./dungeon/links.ts')).openDungeonLink(editor, fragment),
  map: async (editor, fragment) =>
    openGame(editor, await (await import('../formats/native/link.ts')).readGameLink(fragment)),
};

/** Opens the link that the page was loaded with, and any that is entered later. */
export function followLinks(editor: Editor): void {
  addEventListener('hashchange', () => openLinkInAddress(editor));
  openLinkInAddress(editor);
}

function openLinkInAddress(editor: Editor): void {
  const { hash, pathname, search } = location;
  const [, open] = Object.entries(LINKS).find(([word]) => hash.startsWith(`#${word}=`)) ?? [];
  if (!open) return;
  // Otherwise a reload would open the link again, instead of bringing back the work done since.
  history.replaceState(null, '', pathname + search);
  open(editor, hash).catch((error) => report(editor, error));
}
