import { useMemo } from 'react';
import { runCommand } from '../../editor/commands/command.ts';
import { FARM_COMMANDS } from '../../editor/farm/commands.ts';
import { canProve, usePlanning, type Outcome } from '../../editor/farm/planning.ts';
import { reachDepth, type Tally } from '../../farm/coverage.ts';
import { verdictOf } from '../../farm/planner/plan.ts';
import { changesOf } from '../../farm/report/changes.ts';
import { describeWork, spareSprinklers } from '../../farm/report/work.ts';
import { TILE, type Survey } from '../../farm/survey.ts';
import { counted } from '../../model/words.ts';
import { Button } from '../controls/Button.tsx';
import type { SurveyProps } from './use-survey.ts';

interface Props extends SurveyProps {
  readonly outcome: Outcome;
  readonly counts: Tally;
}

/** The watered tiles that the planner's own scarecrows stand on. */
function tilesUnderScarecrows(survey: Survey): number {
  const water = reachDepth(survey, 'sprinkler');
  return survey.pieces.filter(({ item, row, col }) => {
    const isSoil = (survey.at(row, col) & (TILE.tillable | TILE.sandy)) === TILE.tillable;
    return item.type === 'scarecrow' && !item.keep && isSoil && water[survey.indexOf(row, col)];
  }).length;
}

export function Verdict({ survey, outcome: { plan, within }, counts }: Props) {
  const provable = usePlanning(canProve);
  const work = useMemo(() => describeWork(changesOf(survey)), [survey]);
  const forCrops = plan.goal === 'crops';
  const taken = forCrops ? 0 : tilesUnderScarecrows(survey);
  const spare = spareSprinklers(survey);
  const notes = [
    within && 'Only the selection was planned.',
    taken > 0 && `Scarecrows then take ${counted(taken, 'watered tile')}.`,
    forCrops && plan.dry > 0 && `${counted(plan.dry, 'crop')} cannot be watered as things stand.`,
    !forCrops &&
      plan.goal !== 'soil' &&
      plan.dry > 0 &&
      `No sprinkler can reach ${counted(plan.dry, 'tile')}.`,
    forCrops &&
      counts.cropsOpenToCrows > 0 &&
      `Crows can get at ${counted(counts.cropsOpenToCrows, 'crop')}.`,
    spare > 0 && `${counted(spare, 'sprinkler is', 'sprinklers are')} left in the inventory.`,
  ].filter(Boolean);
  return (
    <>
      <p className={plan.proved ? 'callout good farm-headline' : 'callout farm-headline'}>
        {verdictOf(plan)}
      </p>
      {provable && <Button onClick={() => runCommand(FARM_COMMANDS.prove)}>Prove best</Button>}
      {notes.length > 0 && <p className="muted">{notes.join(' ')}</p>}
      <WorkList work={work} />
    </>
  );
}

export function WorkList({ work }: { readonly work: readonly string[] }) {
  if (work.length === 0) return <p>Nothing has to change.</p>;
  return (
    <ul className="farm-work">
      {work.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

interface ProgressProps {
  readonly label: string;
  readonly fraction: number | null;
}

export function Progress({ label, fraction }: ProgressProps) {
  return (
    <label className="farm-progress muted">
      {label}…
      <progress value={fraction ?? undefined} />
    </label>
  );
}
