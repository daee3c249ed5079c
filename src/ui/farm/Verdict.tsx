import { useMemo } from 'react';
import { runCommand } from '../../editor/commands/command.ts';
import { FARM_COMMANDS } from '../../editor/farm/commands.ts';
import { canProve, usePlanning, type Outcome } from '../../editor/farm/planning.ts';
import { verdictOf } from '../../farm/planner/plan.ts';
import { changesOf } from '../../farm/report/changes.ts';
import { remarksOn } from '../../farm/report/remarks.ts';
import { Button } from '../controls/Button.tsx';
import type { SurveyProps } from './use-survey.ts';
import { WorkList } from './WorkList.tsx';

interface Props extends SurveyProps {
  readonly outcome: Outcome;
}

export function Verdict({ survey, outcome: { plan, within } }: Props) {
  const provable = usePlanning(canProve);
  const remarks = useMemo(() => remarksOn(survey, plan), [survey, plan]);
  const notes = within ? ['Only the selection was planned.', ...remarks] : remarks;
  return (
    <>
      <p className={plan.proved ? 'callout good farm-headline' : 'callout farm-headline'}>
        {verdictOf(plan)}
      </p>
      {provable && <Button onClick={() => runCommand(FARM_COMMANDS.prove)}>Prove best</Button>}
      {notes.length > 0 && <p className="muted">{notes.join(' ')}</p>}
      <WorkList changes={changesOf(survey)} />
    </>
  );
}
