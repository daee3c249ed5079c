import { dungeonLink, leftOutOfLink, readDungeonLink } from '../../dungeon/link.ts';
import type { Editor } from '../../editor/editor.ts';
import { notify, report } from '../../editor/notices.ts';
import { openGame } from '../../editor/open-game.ts';
import { createGame } from '../../model/edits/levels.ts';
import { generateFromSeed } from './generate.ts';

export async function copyLink(editor: Editor): Promise<void> {
  const { committed } = editor.document.getState();
  const { levelId } = editor.viewport.getState();
  const url = new URL(location.href);
  try {
    url.hash = dungeonLink(committed, levelId);
  } catch (error) {
    return report(editor, error);
  }
  try {
    await navigator.clipboard.writeText(url.href);
    const lacking = new Intl.ListFormat('en').format(leftOutOfLink(committed, levelId));
    const what = lacking ? `this map, but without ${lacking}` : 'this same dungeon for anyone who opens it';
    notify(editor, `Link copied. It makes ${what}.`);
  } catch {
    notify(editor, `The browser does not allow copying here. This is the link: ${url.href}`, {
      tone: 'error',
    });
  }
}

/** Makes a link's dungeon in a new game, so that the one that was open stays as it is. */
export function openDungeonLink(editor: Editor, fragment: string): void {
  const { title = 'Untitled dungeon', ...recipe } = readDungeonLink(fragment);
  openGame(editor, createGame(title), { workspace: 'dungeon' });
  generateFromSeed(editor, recipe);
}
