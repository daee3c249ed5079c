import { ArrowLeft, Map as MapIcon, Printer, Sparkles, Square } from 'lucide-react';
import { useMemo, type MouseEvent } from 'react';
import { useStore } from 'zustand';
import { runCommand } from '../../../editor/commands/command.ts';
import type { Editor } from '../../../editor/editor.ts';
import { setTool } from '../../../editor/tools/gestures.ts';
import { outsideOf } from '../../../farm/interiors/levels.ts';
import { isInterior } from '../../../farm/maps/names.ts';
import { HEX_EXPLANATION } from '../../../farm/survey.ts';
import { LIMITS } from '../../../model/limits.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { Segmented, SelectField, type Choice } from '../../../ui/controls/Choices.tsx';
import { NumberField } from '../../../ui/controls/NumberField.tsx';
import { useDocument, useEditor } from '../../../ui/editor-context.ts';
import { useOverlay } from '../../../ui/stage/use-overlay.ts';
import { FARM_COMMANDS } from '../commands.ts';
import { GO_OUTSIDE } from '../interiors.ts';
import { strokeTool } from '../open-ground.ts';
import { currentOverlay, planOverlay } from '../overlay.ts';
import { planner } from '../planning.ts';
import { farmSettings, type LayoutMode } from '../settings.ts';
import { Filling } from './Indoors.tsx';
import { OverlayChooser } from './OverlayChooser.tsx';
import { ModelField, OwnedField } from './SprinklerFields.tsx';
import { PLAIN_MODELS } from './models.ts';
import { usePickedHives } from './use-picked-hives.ts';
import { useSurvey, type SurveyProps } from './use-survey.ts';

const MODES: readonly Choice<LayoutMode>[] = [
  { value: 'best', title: 'Best on this farm' },
  { value: 'spiral', title: 'Spiral' },
  { value: 'line', title: 'Line' },
  { value: 'compact', title: 'Compact' },
  { value: 'stroke', title: 'Along a stroke' },
];

const VERSIONS = [
  { value: true, title: 'Current' },
  { value: false, title: 'Planned' },
];

export function FarmToolbar() {
  const editor = useEditor();
  const survey = useSurvey();

  const chooseMap = () => runCommand(editor, FARM_COMMANDS.maps);
  return (
    <>
      {survey ? (
        <>
          {outsideOf(survey.game, survey.level) ? (
            <Button icon={ArrowLeft} onClick={() => runCommand(editor, GO_OUTSIDE)}>
              {GO_OUTSIDE.title}
            </Button>
          ) : (
            <Button icon={MapIcon} onClick={chooseMap}>
              Choose farm
            </Button>
          )}
          {isInterior(survey.farm.map) ? <Filling survey={survey} /> : <Placing survey={survey} />}
          <Viewing survey={survey} />
        </>
      ) : (
        <>
          <span>{HEX_EXPLANATION}</span>
          <Button kind="primary" icon={MapIcon} onClick={chooseMap}>
            Add a farm level
          </Button>
        </>
      )}
    </>
  );
}

function chooseMode(editor: Editor, mode: LayoutMode): void {
  farmSettings(editor).setState({ mode });
  if (mode === 'stroke') setTool(editor, strokeTool);
}

function placeOrStop(editor: Editor, { currentTarget, detail: clicks }: MouseEvent): void {
  // The button changes under the first click of two, and the second is not meant for what it became.
  if (clicks > 1) return;
  if (planner(editor).getState().running) return planner(editor).cancel();
  // A field that shows a problem still holds its old value, which is not what was asked for.
  const wrong = currentTarget.parentElement?.querySelector<HTMLElement>('[aria-invalid="true"]');
  if (wrong) wrong.focus();
  else runCommand(editor, FARM_COMMANDS.place);
}

function Placing({ survey }: SurveyProps) {
  const editor = useEditor();
  const { mode, count, model } = useStore(farmSettings(editor));
  const running = useStore(planner(editor), (planning) => planning.running);
  return (
    <>
      <SelectField
        label="Layout"
        value={mode}
        choices={MODES}
        onChange={(next) => chooseMode(editor, next)}
      />
      {mode === 'best' ? (
        <fieldset className="farm-inventory" aria-label="Sprinklers that I own">
          <span className="muted">I own</span>
          {PLAIN_MODELS.map((each) => (
            <OwnedField key={each.kind} survey={survey} model={each} />
          ))}
        </fieldset>
      ) : (
        <>
          <div className="farm-count">
            <NumberField
              label="Sprinklers"
              value={count}
              min={1}
              max={LIMITS.sprinklers}
              live
              onChange={(next) => farmSettings(editor).setState({ count: next })}
            />
          </div>
          <ModelField
            survey={survey}
            label="Kind"
            value={model}
            onChange={(next) => farmSettings(editor).setState({ model: next ?? model })}
          />
        </>
      )}
      <Button
        kind={running ? 'plain' : 'primary'}
        className="farm-action"
        icon={running ? Square : Sparkles}
        onClick={(click) => placeOrStop(editor, click)}
      >
        {running ? 'Stop' : 'Place sprinklers'}
      </Button>
    </>
  );
}

function Viewing({ survey }: SurveyProps) {
  const editor = useEditor();
  const { showsCurrent, showsChanges, hiddenOverlays } = useStore(farmSettings(editor));
  const isPreviewing = useDocument(({ game, committed }) => game !== committed);
  const isFarm = isPreviewing || survey.level.farm !== null || survey.pieces.length > 0;
  const overlay = useMemo(() => {
    if (!isFarm) return null;
    if (showsCurrent) return currentOverlay(editor, survey, hiddenOverlays);
    return planOverlay(editor, survey, hiddenOverlays, showsChanges);
  }, [editor, survey, isFarm, showsCurrent, showsChanges, hiddenOverlays]);
  useOverlay(overlay);
  useOverlay(usePickedHives(survey));
  const hasBuilt =
    survey.farm.current.length > 0 || survey.farm.scenery !== null || survey.farm.map !== null;
  return (
    <div className="row toolbar-end">
      {hasBuilt && (
        <Segmented
          label="Compare"
          value={showsCurrent}
          choices={VERSIONS}
          onChange={(next) => farmSettings(editor).setState({ showsCurrent: next })}
        />
      )}
      <OverlayChooser />
      <Button icon={Printer} onClick={() => runCommand(editor, FARM_COMMANDS.sheet)}>
        Sheet
      </Button>
    </div>
  );
}
