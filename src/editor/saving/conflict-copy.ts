import { changesAny } from '../../model/draft.ts';
import type { Autosave } from '../../storage/autosave.ts';
import type { Editor } from '../editor.ts';
import { isGestureRunning } from '../tools/gestures.ts';

/**
 * Names a game as a conflict copy, with no undo step. A change to the game would end a drag, so
 * the name waits for that. It is given again when an edit that began earlier, such as a floating
 * selection's next move, brings the old one back.
 */
export function nameAsCopy(
  editor: Editor,
  gameId: string,
  autosave: Pick<Autosave, 'game' | 'save'>,
): void {
  const original = autosave.game.name;
  const name = `${original} (conflict copy)`;
  let last = autosave.game;
  let isOwed = true;

  function follow(): void {
    const { committed, history, gameId: open } = editor.document.getState();
    if (open !== gameId) {
      stop();
      if (isOwed) autosave.save({ ...autosave.game, name });
      return;
    }
    if (committed.name !== last.name && committed.name !== name) {
      const isRenaming = !changesAny(last, { ...committed, name: last.name });
      if (isRenaming || committed.name !== original) return stop();
      isOwed = true;
    }
    last = committed;
    if (!isOwed || isGestureRunning(editor)) return;
    isOwed = false;
    editor.document.replace({ ...committed, name }, history);
  }

  const subscriptions = [editor.document.subscribe(follow), editor.tools.subscribe(follow)];
  const stop = () => subscriptions.forEach((unsubscribe) => unsubscribe());
  follow();
}
