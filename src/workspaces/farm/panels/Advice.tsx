import { useEffect, useMemo, useState } from 'react';
import { tally, type Tally } from '../../../farm/coverage.ts';
import { billFor } from '../../../farm/report/changes.ts';
import { amountLine } from '../../../farm/report/shopping.ts';
import type { Survey } from '../../../farm/survey.ts';
import { messageOf } from '../../../model/refusal.ts';
import { counted, formatNumber } from '../../../model/words.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { useEditor } from '../../../ui/editor-context.ts';
import { adviser, applyFix, findFix, type Fix } from '../advice.ts';
import { Progress } from './Progress.tsx';
import { WorkList } from './WorkList.tsx';
import type { SurveyProps } from './use-survey.ts';

interface Props extends SurveyProps {
  readonly counts: Tally;
}

/** Says how many crops are dry or unguarded, if any are. */
export function troublesOf({ crops, cropsByHand, cropsOpenToCrows }: Tally): string | null {
  const are = (count: number) => `${formatNumber(count)} ${count === 1 ? 'is' : 'are'}`;
  const troubles = [
    cropsByHand > 0 && `${are(cropsByHand)} watered by hand`,
    cropsOpenToCrows > 0 && `${are(cropsOpenToCrows)} open to crows`,
  ].filter(Boolean);
  return troubles.length > 0 ? `Of ${counted(crops, 'crop')}, ${troubles.join(' and ')}` : null;
}

/** What a player most needs to know before any plan: which crops are dry or unguarded. */
export function Advice({ survey }: SurveyProps) {
  const counts = useMemo(() => tally(survey), [survey]);
  const troubles = troublesOf(counts);
  if (!troubles) return <AllWell survey={survey} counts={counts} />;
  return (
    <>
      <p className="callout warning farm-headline">{troubles}</p>
      <Remedy survey={survey} counts={counts} />
    </>
  );
}

function AllWell({ survey: { farm }, counts: { crops, watered, sprinklers } }: Props) {
  const owned = farm.inventory.reduce((sum, { count }) => sum + count, 0);
  return (
    <>
      {crops > 0 && (
        <p className="callout good">Every crop is watered{farm.crows && ' and safe from crows'}.</p>
      )}
      {sprinklers > 0 && (
        <p className="callout farm-headline">
          {formatNumber(watered)} watered by {counted(sprinklers, 'sprinkler')}
        </p>
      )}
      <p className="muted">
        {owned > 0
          ? `“Place sprinklers” finds the best layout for the ${formatNumber(owned)} that you own.`
          : 'Say how many sprinklers you own, then press “Place sprinklers”.'}
      </p>
    </>
  );
}

/** The fix for this survey, a message if none could be worked out, or null until either is known. */
function useFix(survey: Survey): Fix | string | null {
  const [found, setFound] = useState<{ survey: Survey; fix: Fix | string | null }>();
  const editor = useEditor();
  useEffect(() => {
    const take = (fix: Fix | string | null) => fix && setFound({ survey, fix });
    findFix(editor, survey).then(take, (error: unknown) => take(messageOf(error)));
    return () => adviser(editor).cancel();
  }, [editor, survey]);
  return found?.survey === survey ? found.fix : null;
}

const unbroken = (words: string) => words.replaceAll(' ', '\u{a0}');

function Remedy({ survey, counts }: Props) {
  const editor = useEditor();
  const fix = useFix(survey);
  if (fix === null) return <Progress label="Working out what it takes" fraction={null} />;
  if (typeof fix === 'string') return <p className="muted">{fix}</p>;
  const watered = counts.cropsByHand - fix.after.cropsByHand;
  const guarded = counts.cropsOpenToCrows - fix.after.cropsOpenToCrows;
  const { materials } = billFor(fix.changes);
  const gains = [
    watered > 0 && `water ${formatNumber(watered)} more`,
    guarded > 0 && `guard ${formatNumber(guarded)} more`,
  ].filter(Boolean);
  return (
    <>
      {gains.length > 0 && (
        <>
          <strong>To {gains.join(' and ')}</strong>
          <WorkList changes={fix.changes} />
          {materials.length > 0 && (
            <p className="muted">
              That takes {materials.map(amountLine).map(unbroken).join(', ')}.
            </p>
          )}
          <Button onClick={() => applyFix(editor, fix)}>Plan this fix</Button>
        </>
      )}
      {fix.remarks.length > 0 && <p className="muted">{fix.remarks.join(' ')}</p>}
    </>
  );
}
