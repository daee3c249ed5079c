import { Map as MapIcon, Printer, Sparkles, Square } from 'lucide-react';
import { lazy, Suspense, useMemo, type MouseEvent } from 'react';
import { runCommand } from '../../editor/commands/command.ts';
import { FARM_COMMANDS } from '../../editor/farm/commands.ts';
import { strokeTool } from '../../editor/farm/open-ground.ts';
import { currentOverlay, planOverlay } from '../../editor/farm/overlay.ts';
import { usePlanning } from '../../editor/farm/planning.ts';
import { useFarm, type LayoutMode } from '../../editor/farm/settings.ts';
import { setTool } from '../../editor/gestures.ts';
import { useEditor } from '../../editor/store.ts';
import { HEX_EXPLANATION } from '../../farm/survey.ts';
import { LIMITS } from '../../model/limits.ts';
import { useOverlay } from '../stage/use-overlay.ts';
import { Button } from '../controls/Button.tsx';
import { Segmented, SelectField, type Choice } from '../controls/Choices.tsx';
import { NumberField } from '../controls/NumberField.tsx';
import { PLAIN_MODELS } from './models.ts';
import { OverlayChooser } from './OverlayChooser.tsx';
import { ModelField, OwnedField } from './SprinklerFields.tsx';
import { useSurvey, type SurveyProps } from './use-survey.ts';

const MapChooser = lazy(() => import('./MapChooser.tsx'));
const SheetDialog = lazy(() => import('./SheetDialog.tsx'));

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
  const survey = useSurvey();
  const dialog = useFarm((settings) => settings.dialog);
  const chooseMap = () => runCommand(FARM_COMMANDS.maps);
  return (
    <>
      {survey ? (
        <>
          <Button icon={MapIcon} onClick={chooseMap}>
            Choose farm
          </Button>
          <Placing survey={survey} />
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
      <Suspense>
        {dialog === 'maps' && <MapChooser />}
        {dialog === 'sheet' && survey && <SheetDialog survey={survey} />}
      </Suspense>
    </>
  );
}

function chooseMode(mode: LayoutMode): void {
  useFarm.setState({ mode });
  if (mode === 'stroke') setTool(strokeTool);
}

/** A field that shows a problem still holds its old value, which is not what was asked for. */
function place({ currentTarget }: MouseEvent): void {
  const wrong = currentTarget.parentElement?.querySelector<HTMLElement>('[aria-invalid="true"]');
  if (wrong) wrong.focus();
  else runCommand(FARM_COMMANDS.place);
}

function Placing({ survey }: SurveyProps) {
  const { mode, count, model } = useFarm();
  const running = usePlanning((planning) => planning.running);
  return (
    <>
      <SelectField label="Layout" value={mode} choices={MODES} onChange={chooseMode} />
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
              onChange={(next) => useFarm.setState({ count: next })}
            />
          </div>
          <ModelField
            survey={survey}
            label="Kind"
            value={model}
            onChange={(next) => useFarm.setState({ model: next ?? model })}
          />
        </>
      )}
      <Button
        kind={running ? 'plain' : 'primary'}
        className="farm-action"
        icon={running ? Square : Sparkles}
        onClick={running ? () => running.stop() : place}
      >
        {running ? 'Stop' : 'Place sprinklers'}
      </Button>
    </>
  );
}

function Viewing({ survey }: SurveyProps) {
  const { showsCurrent, showsChanges, hiddenOverlays } = useFarm();
  const isPreviewing = useEditor(({ game, committed }) => game !== committed);
  const isFarm = isPreviewing || survey.level.farm !== null || survey.pieces.length > 0;
  const overlay = useMemo(() => {
    if (!isFarm) return null;
    if (showsCurrent) return currentOverlay(survey, hiddenOverlays);
    return planOverlay(survey, hiddenOverlays, showsChanges);
  }, [survey, isFarm, showsCurrent, showsChanges, hiddenOverlays]);
  useOverlay(overlay);
  const hasBuilt = survey.farm.current.length > 0 || survey.farm.map !== null;
  return (
    <div className="row toolbar-end">
      {hasBuilt && (
        <Segmented
          label="Compare"
          value={showsCurrent}
          choices={VERSIONS}
          onChange={(next) => useFarm.setState({ showsCurrent: next })}
        />
      )}
      <OverlayChooser />
      <Button icon={Printer} onClick={() => runCommand(FARM_COMMANDS.sheet)}>
        Sheet
      </Button>
    </div>
  );
}
