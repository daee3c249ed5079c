import { Check, DoorOpen, ListChecks, X } from 'lucide-react';
import { useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { paintArt, tileRect } from '../../../draw/farm/art.ts';
import { STAR } from '../../../draw/farm/pictures/equipment.ts';
import { runCommand } from '../../../editor/commands/command.ts';
import { artOverlay, regionOverlay, stacked } from '../../../editor/viewport/overlays.ts';
import { tally } from '../../../farm/coverage.ts';
import { landmarkOf } from '../../../farm/landmark.ts';
import { verdictOf } from '../../../farm/planner/plan.ts';
import type { Step } from '../../../farm/report/checklist.ts';
import { boxRegion, regionFromCells, subtract } from '../../../grid/region.ts';
import { levelBox } from '../../../model/lookup.ts';
import type { Game } from '../../../model/records.ts';
import { counted } from '../../../model/words.ts';
import { Button, IconButton } from '../../../ui/controls/Button.tsx';
import { useEditor, useViewport } from '../../../ui/editor-context.ts';
import { useOverlay } from '../../../ui/stage/use-overlay.ts';
import { FARM_COMMANDS } from '../commands.ts';
import { filler } from '../filling.ts';
import { GO_INSIDE, pickedBuilding } from '../interiors.ts';
import { planner, planningState, standingOutcome } from '../planning.ts';
import { finishStep, shownStep } from '../steps.ts';
import { troublesOf } from './Advice.tsx';
import { unbroken } from './Checklist.tsx';
import { useFillVerdict } from './Indoors.tsx';
import { Progress } from './Progress.tsx';
import { useSurvey, type SurveyProps } from './use-survey.ts';
import './over-farm.css';

const MARK = '#d6006c';
/** Dims all but the tiles of a step. */
const VEIL = '#14101e66';

/** Cards along the foot of the map, which say what a phone has no open panel for. */
export function OverFarm() {
  const editor = useEditor();
  const survey = useSurvey();
  const step = useStore(shownStep(editor), (state) => state.step);
  useViewport((state) => state.focus);
  if (!survey) return null;
  return (
    <div className="over-farm">
      {!step && pickedBuilding(editor) && (
        <Button icon={DoorOpen} onClick={() => runCommand(editor, GO_INSIDE)}>
          {GO_INSIDE.title}
        </Button>
      )}
      {step ? <StepCard survey={survey} step={step} /> : <ResultCard survey={survey} />}
    </div>
  );
}

function ResultCard({ survey }: SurveyProps) {
  const editor = useEditor();
  const planning = useStore(planner(editor), (state) => state.running);
  const running = useStore(filler(editor), (state) => state.running) ?? planning;
  const filled = useFillVerdict(survey);
  const outcome = useStore(planningState(editor), () => standingOutcome(editor));
  const [dismissed, setDismissed] = useState<Game | null>(null);
  const ticked = survey.farm.ticked?.length ?? 0;
  const headway = ticked > 0 && `${counted(ticked, 'step')} ticked off`;
  const verdict = outcome ? verdictOf(outcome.plan) : (filled ?? headway);
  if (!running && !verdict) return <TroubleCard survey={survey} />;
  if (!running && survey.game === dismissed) return null;
  return (
    <section className="farm-card farm-result" aria-label="Result" aria-live="polite">
      <div>
        {verdict && <strong>{verdict}</strong>}
        {running && <Progress label={running.label} fraction={running.fraction || null} />}
      </div>
      {!running && (
        <>
          <Button icon={ListChecks} onClick={() => runCommand(editor, FARM_COMMANDS.sheet)}>
            Steps
          </Button>
          <IconButton icon={X} label="Hide the result" onClick={() => setDismissed(survey.game)} />
        </>
      )}
    </section>
  );
}

/** What a save has to tell before any plan. Once hidden, it stays away until the counts change. */
function TroubleCard({ survey }: SurveyProps) {
  const editor = useEditor();
  const troubles = useMemo(() => troublesOf(tally(survey)), [survey]);
  const [dismissed, setDismissed] = useState<string | null>(null);
  if (!troubles || troubles === dismissed) return null;
  return (
    <section className="farm-card farm-result" aria-label="Result">
      <div>
        <strong>{troubles}</strong>
      </div>
      <Button onClick={() => editor.shell.setState({ panel: 'plan', drawer: true })}>Fix…</Button>
      <IconButton icon={X} label="Hide the result" onClick={() => setDismissed(troubles)} />
    </section>
  );
}

function StepCard({ survey, step }: SurveyProps & { readonly step: Step }) {
  const editor = useEditor();
  const overlay = useMemo(() => {
    const landmark = landmarkOf(survey);
    const cells = regionFromCells(step.cells);
    return stacked([
      regionOverlay(subtract(boxRegion(levelBox(survey.level)), cells), VEIL, VEIL),
      artOverlay(({ surface, plan }) => paintArt(surface, STAR, [tileRect(plan.grid, landmark)])),
      regionOverlay(cells, MARK, null),
    ]);
  }, [survey, step]);
  useOverlay(overlay);
  return (
    <section className="farm-card" aria-label="Step" aria-live="polite">
      <div>
        <span className="muted">{step.heading}</span>
        <strong>{unbroken(step.text)}</strong>
      </div>
      <IconButton
        icon={X}
        label="Hide the step"
        onClick={() => shownStep(editor).setState({ step: null })}
      />
      <footer>
        <Button icon={ListChecks} onClick={() => runCommand(editor, FARM_COMMANDS.sheet)}>
          All steps
        </Button>
        <Button kind="primary" icon={Check} onClick={() => finishStep(editor, step)}>
          Done, next
        </Button>
      </footer>
    </section>
  );
}
