import { settingProblems } from '../../dungeon/settings.ts';
import { performTask, type Outcome, type Task } from '../../dungeon/tasks.ts';
import type { Editor } from '../../editor/editor.ts';
import { notify } from '../../editor/notices.ts';
import { perEditor } from '../../editor/per-editor.ts';
import type { Progress } from '../../jobs/job.ts';
import { runJob } from '../../jobs/run.ts';
import { applyChanges } from '../../model/changes.ts';
import { getLevel } from '../../model/lookup.ts';
import type { Game } from '../../model/records.ts';
import { dungeonForm, followLevel } from './form.ts';

/** Up to here the work takes about a frame, and is done on the spot. */
const MAX_CELLS_AT_ONCE = 128 * 128;

const runOf = perEditor(() => ({ controller: null as AbortController | null }));

export function cancelRun(editor: Editor): void {
  stopRun(editor);
  followLevel(editor);
}

export function stopRun(editor: Editor): void {
  runOf(editor).controller?.abort();
  runOf(editor).controller = null;
  dungeonForm(editor).setState({ progress: null });
}

function isQuick(game: Game, task: Task): boolean {
  const { height, width } = getLevel(game, task.levelId);
  if (task.kind === 'connect') return height * width <= MAX_CELLS_AT_ONCE;
  const { rows, cols, levels } = task.recipe.settings;
  if (Object.keys(settingProblems(task.recipe.settings)).length > 0) return true;
  return Math.max(height * width, rows * cols * levels) <= MAX_CELLS_AT_ONCE;
}

/**
 * Does a task in place of any that is running, and hands its outcome to `take`: at once if it is
 * quick, and never if it is cancelled or the game has moved on.
 */
export async function runTask(
  editor: Editor,
  game: Game,
  task: Task,
  take: (outcome: Outcome) => void,
): Promise<void> {
  stopRun(editor);
  if (isQuick(game, task)) return take(performTask(game, task));

  const { committed, gameId } = editor.document.getState();
  const controller = (runOf(editor).controller = new AbortController());
  const stopWatching = editor.document.subscribe((state) => {
    if (state.committed === committed) return;
    cancelRun(editor);
    if (state.gameId === gameId) notify(editor, 'Generating was stopped, because the map changed.');
  });
  controller.signal.addEventListener('abort', stopWatching);
  dungeonForm(editor).setState({ progress: { fraction: 0, label: 'Digging' } });
  const onProgress = (progress: Progress) => dungeonForm(editor).setState({ progress });
  const result = await runJob(
    'dungeon',
    { game, task },
    { signal: controller.signal, onProgress },
  ).finally(() => {
    if (runOf(editor).controller === controller) stopRun(editor);
  });
  if (result) take({ ...result, game: applyChanges(game, result.changes) });
}
