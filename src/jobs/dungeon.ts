import { performTask, type Outcome, type Task } from '../dungeon/tasks.ts';
import { checkDungeonFits } from '../formats/native/dungeon-size.ts';
import { nativeText } from '../formats/native/write.ts';
import { diff, invertChanges, weigh, type Change, type Prepared } from '../model/changes.ts';
import type { Game } from '../model/records.ts';
import { pack } from '../model/pack.ts';
import type { Job } from './job.ts';

interface Result extends Omit<Outcome, 'game'> {
  readonly changes: readonly Change[];
  readonly prepared: Prepared;
}

/**
 * Sends back changes instead of a game, so that the page goes on sharing the records that stay.
 * All that the page would read every record for is worked out here too.
 */
const dungeon: Job<{ game: Game; task: Task }, Result> = ({ game: before, task }, report) => {
  if (task.kind === 'dungeon') checkDungeonFits(task.recipe);
  const { game: after, ...words } = performTask(before, task, (fraction, label) =>
    report.progress(0.8 * fraction, label),
  );
  report.progress(0.8, 'Finishing');
  const changes = diff(before, after);
  const prepared = {
    fileBytes: new Blob([nativeText(after)]).size,
    weight: weigh(changes) + weigh(invertChanges({ before, after, changes })),
    packed: pack(changes),
  };
  return { ...words, changes, prepared };
};

export default dungeon;
