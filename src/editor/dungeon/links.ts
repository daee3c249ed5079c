import { dungeonLink, readDungeonLink } from '../../dungeon/link.ts';
import { createGame } from '../../model/edits/levels.ts';
import { openGame } from '../changes.ts';
import { notify, report } from '../notices.ts';
import { useEditor } from '../store.ts';
import { generateFromSeed } from './generate.ts';

export async function copyLink(): Promise<void> {
  const { committed, levelId } = useEditor.getState();
  const url = new URL(location.href);
  try {
    url.hash = dungeonLink(committed, levelId);
  } catch (error) {
    return report(error);
  }
  try {
    await navigator.clipboard.writeText(url.href);
    notify('Link copied. It makes this same dungeon for anyone who opens it.');
  } catch {
    notify(`The browser does not allow copying here. This is the link: ${url.href}`, {
      tone: 'error',
    });
  }
}

/** Makes a link's dungeon in a new game, so that the one that was open stays as it is. */
export function openDungeonLink(fragment: string): void {
  const recipe = readDungeonLink(fragment);
  openGame(createGame('Untitled dungeon'), { workspace: 'dungeon' });
  generateFromSeed(recipe);
}
