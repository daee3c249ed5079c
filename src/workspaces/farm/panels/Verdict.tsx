import { useMemo } from 'react';
import { useStore } from 'zustand';
import { runCommand } from '../../../editor/commands/command.ts';
import type { Editor } from '../../../editor/editor.ts';
import { verdictOf } from '../../../farm/planner/plan.ts';
import { changesOf } from '../../../farm/report/changes.ts';
import { remarksOn } from '../../../farm/report/remarks.ts';
import { spareSprinklers } from '../../../farm/report/work.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { useEditor } from '../../../ui/editor-context.ts';
import { FARM_COMMANDS } from '../commands.ts';
import { canProve, planningState, type Outcome } from '../planning.ts';
import { changeFarm } from '../settings.ts';
import { WorkList } from './WorkList.tsx';
import type { SurveyProps } from './use-survey.ts';

interface Props extends SurveyProps {
  readonly outcome: Outcome;
}

function waterMostSoil(editor: Editor): void {
  changeFarm(editor, 'Change goal', { goal: 'soil' });
  runCommand(editor, FARM_COMMANDS.place);
}

export function Verdict({ survey, outcome: { plan, within } }: Props) {
  const editor = useEditor();
  const provable = useStore(planningState(editor), () => canProve(editor));
  const notes = useMemo(() => remarksOn(survey, plan, within), [survey, plan, within]);
  return (
    <>
      <p className={plan.proved ? 'callout good farm-headline' : 'callout farm-headline'}>
        {verdictOf(plan)}
      </p>
      {provable && (
        <Button onClick={() => runCommand(editor, FARM_COMMANDS.prove)}>Prove best</Button>
      )}
      {notes.length > 0 && <p className="muted">{notes.join(' ')}</p>}
      <WorkList changes={changesOf(survey)} />
      {plan.goal === 'crops' && spareSprinklers(survey) > 0 && (
        <Button onClick={() => waterMostSoil(editor)}>Water more soil with the spare ones</Button>
      )}
    </>
  );
}
