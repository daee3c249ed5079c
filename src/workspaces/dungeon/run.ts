import { isQuick, performTask, type Outcome, type Task } from '../../dungeon/tasks.ts';
import type { Editor } from '../../editor/editor.ts';
import { createJobRunner } from '../../editor/jobs.ts';
import { notify } from '../../editor/notices.ts';
import { perEditor } from '../../editor/per-editor.ts';
import { applyChanges, type ChangeSet } from '../../model/changes.ts';
import type { Game } from '../../model/records.ts';
import { followLevel } from './form.ts';

export const generating = perEditor(createJobRunner);

export function cancelRun(editor: Editor): void {
  generating(editor).cancel();
  followLevel(editor);
}

/**
 * Does a task in place of any that is running, and hands its outcome to `take`: at once if it is
 * quick, and never if it is cancelled or the game has moved on.
 */
export async function runTask(
  editor: Editor,
  game: Game,
  task: Task,
  take: (outcome: Outcome, changeSet?: ChangeSet<Game>) => void,
): Promise<void> {
  generating(editor).cancel();
  if (isQuick(game, task)) return take(performTask(game, task));

  const { committed, gameId } = editor.document.getState();
  function isOvertaken(): boolean {
    const now = editor.document.getState();
    if (now.committed === committed) return false;
    followLevel(editor);
    if (now.gameId === gameId) notify(editor, 'Generating was stopped, because the map changed.');
    return true;
  }
  const options = { label: 'Digging', isOvertaken };
  const result = await generating(editor).run('dungeon', { game, task }, options);
  if (!result) return;
  const { changes, prepared, ...words } = result;
  const after = applyChanges(game, changes);
  take({ ...words, game: after }, { before: game, after, changes, prepared });
}
