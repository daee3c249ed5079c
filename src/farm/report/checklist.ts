import type { Cell } from '../../grid/cell.ts';
import type { Draft } from '../../model/draft.ts';
import { updateFarm } from '../edits.ts';
import type { Survey } from '../survey.ts';
import { sectionsOf } from './sheet.ts';

/** One line of the sheet, as something to do. */
export interface Step {
  /** Its words, so that a tick lapses when the plan changes what there is to do. */
  readonly key: string;
  readonly heading: string;
  readonly text: string;
  /** None for what is only to be fetched. */
  readonly cells: readonly Cell[];
  readonly isDone: boolean;
}

export function checklistOf(survey: Survey): Step[] {
  const ticked = new Set(survey.farm.ticked);
  const work = sectionsOf(survey).filter(({ heading }) => !heading.startsWith('Keep'));
  return work.flatMap(({ heading, lines, cells }) =>
    lines.map((text, at) => {
      // The count in a heading changes with the other rows, which does not undo this one.
      const key = `${heading.replace(/ × [\d,]+$/, '')}: ${text}`;
      return { key, heading, text, cells: cells?.[at] ?? [], isDone: ticked.has(key) };
    }),
  );
}

/** Also forgets the ticks of steps that the plan no longer has. */
export function tickStep(draft: Draft, survey: Survey, key: string, isDone: boolean): void {
  const done = checklistOf(survey).filter((step) => (step.key === key ? isDone : step.isDone));
  updateFarm(draft, survey.level.id, { ticked: done.map((step) => step.key) });
}
