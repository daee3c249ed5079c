import { dungeonLink, readDungeonLink } from '../../dungeon/link.ts';
import { showDialog } from '../../editor/dialogs.ts';
import type { Editor } from '../../editor/editor.ts';
import { notify } from '../../editor/notices.ts';
import { openGame } from '../../editor/open-game.ts';
import { createGame } from '../../model/edits/levels.ts';
import { generateFromSeed } from './generate.ts';

/** Copies the short link at once. A game that needs more than a seed goes to the dialog. */
export async function copyLink(editor: Editor): Promise<void> {
  const { committed } = editor.document.getState();
  const fragment = dungeonLink(committed, editor.viewport.getState().levelId);
  // A seed gives away every secret, which someone who looks at a players' view may not mean to.
  const isMaster = editor.viewport.getState().audience === 'master';
  if (fragment === null || !isMaster) return showDialog(editor, 'link');
  try {
    await navigator.clipboard.writeText(new URL(`#${fragment}`, location.href).href);
    notify(editor, 'Link copied. It makes this same dungeon for anyone who opens it.');
  } catch {
    // The dialog shows the link, to be copied by hand.
    showDialog(editor, 'link');
  }
}

/** Makes a link's dungeon in a new game, so that the one that was open stays as it is. */
export function openDungeonLink(editor: Editor, fragment: string): void {
  const { title = 'Untitled dungeon', ...recipe } = readDungeonLink(fragment);
  openGame(editor, createGame(title), { workspace: 'dungeon' });
  generateFromSeed(editor, recipe);
}
