import { MapPin } from 'lucide-react';
import { useMemo } from 'react';
import { runCommand } from '../../../editor/commands/command.ts';
import { landmarkOf } from '../../../farm/landmark.ts';
import { checklistOf } from '../../../farm/report/checklist.ts';
import { counted, formatNumber } from '../../../model/words.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { Checkbox } from '../../../ui/controls/Choices.tsx';
import { useEditor } from '../../../ui/editor-context.ts';
import { FARM_COMMANDS } from '../commands.ts';
import { showStep, tick } from '../steps.ts';
import type { SurveyProps } from './use-survey.ts';

/** Keeps "3 right" on one line. */
export function unbroken(text: string): string {
  return text.replaceAll(/(?<=\d) /g, '\u00a0');
}

/** The sheet in words, to work through beside the running game. */
export function Checklist({ survey }: SurveyProps) {
  const editor = useEditor();
  const steps = useMemo(() => checklistOf(survey), [survey]);
  if (steps.length === 0)
    return <p className="callout">There is nothing to do: the plan is what stands in the game.</p>;
  const done = steps.filter(({ isDone }) => isDone);
  const headings = [...new Set(steps.map(({ heading }) => heading))];
  return (
    <div className="farm-checklist stack">
      <label className="farm-progress">
        {formatNumber(done.length)} of {counted(steps.length, 'step')} done
        <progress value={done.length} max={steps.length} />
      </label>
      <p className="muted">Count tiles from {landmarkOf(survey).name}.</p>
      {headings.map((heading) => (
        <section key={heading} aria-label={heading}>
          <h3>{heading}</h3>
          <ul>
            {steps
              .filter((step) => step.heading === heading)
              .map((step) => (
                <li key={step.key}>
                  <Checkbox
                    label={unbroken(step.text)}
                    checked={step.isDone}
                    onChange={(isDone) => tick(editor, step, isDone)}
                  />
                  {step.cells.length > 0 && (
                    <Button
                      kind="quiet"
                      icon={MapPin}
                      aria-label={`Show ${step.text}`}
                      onClick={() => showStep(editor, step)}
                    >
                      Show
                    </Button>
                  )}
                </li>
              ))}
          </ul>
        </section>
      ))}
      <Button
        kind={done.length === steps.length ? 'primary' : 'plain'}
        onClick={() => runCommand(editor, FARM_COMMANDS.built)}
      >
        {FARM_COMMANDS.built.title}
      </Button>
    </div>
  );
}
