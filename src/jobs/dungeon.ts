import { performTask, type Outcome, type Task } from '../dungeon/tasks.ts';
import { diff, type Change } from '../model/changes.ts';
import type { Game } from '../model/records.ts';
import type { Job } from './job.ts';

type Result = Omit<Outcome, 'game'> & { readonly changes: readonly Change[] };

/** Sends back changes instead of a game, so that the page goes on sharing the records that stay. */
const dungeon: Job<{ game: Game; task: Task }, Result> = ({ game, task }, report) => {
  const { game: after, ...words } = performTask(game, task, report.progress);
  return { ...words, changes: diff(game, after) };
};

export default dungeon;
