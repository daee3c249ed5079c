import { useMemo } from 'react';
import { useLaid } from '../../editor/farm/open-ground.ts';
import { standingOutcome, usePlanning } from '../../editor/farm/planning.ts';
import { useFarm } from '../../editor/farm/settings.ts';
import { tally } from '../../farm/coverage.ts';
import { Advice } from './Advice.tsx';
import { InventorySection } from './InventorySection.tsx';
import { LayoutReport } from './LayoutReport.tsx';
import { PlanOptions } from './PlanOptions.tsx';
import type { SurveyProps } from './use-survey.ts';
import { Progress, Verdict } from './Verdict.tsx';

export function PlanPanel({ survey }: SurveyProps) {
  const plansHere = useFarm((settings) => settings.mode === 'best');
  const laid = useLaid((state) => (state.laid?.game === survey.game ? state.laid : null));
  const { running } = usePlanning();
  const outcome = standingOutcome();
  const counts = useMemo(() => tally(survey), [survey]);
  if (!plansHere) {
    return laid ? (
      <LayoutReport layout={laid.layout} spiralPerimeter={laid.spiralPerimeter} />
    ) : (
      <p className="callout">
        Spiral, Line and Compact lay sprinklers out on open ground, inside a fence. A stroke lays
        them on this level. The report will show here.
      </p>
    );
  }
  return (
    <>
      <section className="farm-answer stack" aria-label="Answer" aria-live="polite">
        {outcome && <Verdict survey={survey} outcome={outcome} counts={counts} />}
        {running && <Progress label={running.label} fraction={running.fraction} />}
        {!outcome && !running && <Advice survey={survey} counts={counts} />}
      </section>
      {laid && <LayoutReport layout={laid.layout} spiralPerimeter={laid.spiralPerimeter} />}
      <PlanOptions survey={survey} />
      <InventorySection survey={survey} />
    </>
  );
}
