import { useStore } from 'zustand';
import { setFocus } from '../../../editor/in-view.ts';
import { isInterior } from '../../../farm/maps/names.ts';
import { levelsOf } from '../../../model/lookup.ts';
import { SelectField } from '../../../ui/controls/Choices.tsx';
import { useEditor } from '../../../ui/editor-context.ts';
import { planner, planningState, standingOutcome } from '../planning.ts';
import { farmSettings } from '../settings.ts';
import { Advice } from './Advice.tsx';
import { Doors } from './Doors.tsx';
import { IndoorPlan } from './Indoors.tsx';
import { InventorySection } from './InventorySection.tsx';
import { LayoutReport, useLayoutReport } from './LayoutReport.tsx';
import { ModAdvice } from './ModAdvice.tsx';
import { PlanOptions } from './PlanOptions.tsx';
import { Progress } from './Progress.tsx';
import { Verdict } from './Verdict.tsx';
import type { SurveyProps } from './use-survey.ts';

export function PlanPanel({ survey }: SurveyProps) {
  const editor = useEditor();
  const plansHere = useStore(farmSettings(editor), (settings) => settings.mode === 'best');
  const laid = useLayoutReport(survey);
  const { running } = useStore(planner(editor));
  useStore(planningState(editor));
  const outcome = standingOutcome(editor);
  if (isInterior(survey.farm.map)) {
    return (
      <>
        <LevelChoice survey={survey} />
        <IndoorPlan survey={survey} />
      </>
    );
  }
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
      <LevelChoice survey={survey} />
      <section className="farm-answer stack" aria-label="Answer" aria-live="polite">
        {outcome && <Verdict survey={survey} outcome={outcome} />}
        {running && <Progress label={running.label} fraction={running.fraction || null} />}
        {!outcome && !running && <Advice survey={survey} />}
      </section>
      {laid && !outcome && (
        <LayoutReport layout={laid.layout} spiralPerimeter={laid.spiralPerimeter} />
      )}
      <PlanOptions survey={survey} />
      {survey.farm.mod && <ModAdvice survey={survey} />}
      <Doors survey={survey} />
      <InventorySection survey={survey} />
    </>
  );
}

/** A save's greenhouse and island would otherwise lie out of sight at the foot of the tree. */
function LevelChoice({ survey: { game, level } }: SurveyProps) {
  const editor = useEditor();
  const farms = levelsOf(game).filter((each) => each.farm !== null || each === level);
  if (farms.length < 2) return null;
  return (
    <div className="farm-level">
      <SelectField
        label="Planning"
        value={level.id}
        choices={farms.map(({ id, name }) => ({ value: id, title: name }))}
        onChange={(id) => setFocus(editor, { type: 'level', id })}
      />
    </div>
  );
}
