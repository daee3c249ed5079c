import { change } from '../../editor/changes.ts';
import { closeDialog } from '../../editor/dialogs.ts';
import type { Editor } from '../../editor/editor.ts';
import { editorStore, watch } from '../../editor/per-editor.ts';
import { checklistOf, tickStep, type Step } from '../../farm/report/checklist.ts';
import { regionFromCells } from '../../grid/region.ts';
import { notify } from '../../editor/notices.ts';
import { currentSurvey, farmSettings } from './settings.ts';
import { closeInOn } from './view.ts';

/** The step of the checklist that is marked on the map. Any edit of the plan may outdate it. */
export const shownStep = editorStore<{ step: Step | null }>(
  () => ({ step: null }),
  (editor, store) =>
    watch(
      editor,
      () => [editor.document.getState().committed, editor.viewport.getState().levelId],
      () => store.setState({ step: null }),
    ),
);

export function showStep(editor: Editor, step: Step): void {
  closeDialog(editor);
  editor.shell.setState({ drawer: false });
  farmSettings(editor).setState({ showsCurrent: false });
  shownStep(editor).setState({ step });
  closeInOn(editor, regionFromCells(step.cells));
}

export function tick(editor: Editor, { key }: Step, isDone: boolean): void {
  const survey = currentSurvey(editor);
  change(editor, isDone ? 'Tick off a step' : 'Untick a step', (draft) =>
    tickStep(draft, survey, key, isDone),
  );
}

/** Ticks a step off, and shows the next that is still to do on the map. */
export function finishStep(editor: Editor, step: Step): void {
  tick(editor, step, true);
  const steps = checklistOf(currentSurvey(editor));
  const at = steps.findIndex(({ key }) => key === step.key);
  const inTurn = [...steps.slice(at + 1), ...steps.slice(0, at)];
  const next = inTurn.find(({ isDone, cells }) => !isDone && cells.length > 0);
  if (next) return showStep(editor, next);
  shownStep(editor).setState({ step: null });
  notify(editor, 'That was the last step on the map.');
}
