import { settingProblems } from '../../dungeon/settings.ts';
import { performTask, type Outcome, type Task } from '../../dungeon/tasks.ts';
import type { Progress } from '../../jobs/job.ts';
import { runJob } from '../../jobs/run.ts';
import { applyChanges } from '../../model/changes.ts';
import { getLevel } from '../../model/lookup.ts';
import type { Game } from '../../model/records.ts';
import { notify } from '../notices.ts';
import { useEditor } from '../store.ts';
import { followLevel, useDungeon } from './store.ts';

/** Up to here the work takes about a frame, and is done on the spot. */
const MAX_CELLS_AT_ONCE = 128 * 128;

let running: AbortController | null = null;

export function cancelRun(): void {
  stopRun();
  followLevel();
}

export function stopRun(): void {
  running?.abort();
  running = null;
  useDungeon.setState({ progress: null });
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
  game: Game,
  task: Task,
  take: (outcome: Outcome) => void,
): Promise<void> {
  stopRun();
  if (isQuick(game, task)) return take(performTask(game, task));

  const { committed, gameId } = useEditor.getState();
  const controller = (running = new AbortController());
  const stopWatching = useEditor.subscribe((state) => {
    if (state.committed === committed) return;
    cancelRun();
    if (state.gameId === gameId) notify('Generating was stopped, because the map changed.');
  });
  controller.signal.addEventListener('abort', stopWatching);
  useDungeon.setState({ progress: { fraction: 0, label: 'Digging' } });
  const onProgress = (progress: Progress) => useDungeon.setState({ progress });
  const result = await runJob(
    'dungeon',
    { game, task },
    { signal: controller.signal, onProgress },
  ).finally(() => {
    if (running === controller) stopRun();
  });
  if (result) take({ ...result, game: applyChanges(game, result.changes) });
}
