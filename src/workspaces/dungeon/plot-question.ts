import { losesEditedPlot } from '../../dungeon/plot/adventure.ts';
import type { Question } from '../../editor/dialogs.ts';
import type { Game } from '../../model/records.ts';

/** What to ask before a change that would take away the user's own words in a plot. */
export function plotQuestion(before: Game, after: Game): Question | undefined {
  if (!losesEditedPlot(before, after)) return undefined;
  return {
    title: 'Replace your plot?',
    message: 'You edited this plot, and what you wrote goes with it.',
    action: 'Replace it',
  };
}
