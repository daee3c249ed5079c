import { useMemo } from 'react';
import { runCommand } from '../../editor/commands/command.ts';
import { FARM_COMMANDS } from '../../editor/farm/commands.ts';
import { canProve, usePlanning, type Outcome } from '../../editor/farm/planning.ts';
import { changeFarm } from '../../editor/farm/settings.ts';
import { verdictOf } from '../../farm/planner/plan.ts';
import { changesOf } from '../../farm/report/changes.ts';
import { remarksOn } from '../../farm/report/remarks.ts';
import { spareSprinklers } from '../../farm/report/work.ts';
import { Button } from '../controls/Button.tsx';
import type { SurveyProps } from './use-survey.ts';
import { WorkList } from './WorkList.tsx';

interface Props extends SurveyProps {
  readonly outcome: Outcome;
}

function waterMostSoil(): void {
  changeFarm('Change goal', { goal: 'soil' });
  runCommand(FARM_COMMANDS.place);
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
      {plan.goal === 'crops' && spareSprinklers(survey) > 0 && (
        <Button onClick={waterMostSoil}>Water more soil with the spare ones</Button>
      )}
    </>
  );
}
