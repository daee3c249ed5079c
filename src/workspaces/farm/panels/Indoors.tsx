import { Sparkles } from 'lucide-react';
import { useStore } from 'zustand';
import { change } from '../../../editor/changes.ts';
import { runCommand } from '../../../editor/commands/command.ts';
import { CATALOGUE, entryOf } from '../../../farm/catalogue/catalogue.ts';
import { outsideOf } from '../../../farm/interiors/levels.ts';
import { INTERIORS } from '../../../farm/interiors/rooms.ts';
import { isInterior } from '../../../farm/maps/names.ts';
import { isPiece, pieceLabel } from '../../../farm/pieces.ts';
import { changesOf } from '../../../farm/report/changes.ts';
import { countNames } from '../../../farm/report/shopping.ts';
import type { Survey } from '../../../farm/survey.ts';
import { updateTilex } from '../../../model/edits/tilexes.ts';
import { capitalised, formatNumber } from '../../../model/words.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { Checkbox, SelectField } from '../../../ui/controls/Choices.tsx';
import { Section } from '../../../ui/controls/Section.tsx';
import { useEditor } from '../../../ui/editor-context.ts';
import { FILL, filler, fillSettings, lastFill, usualMachine } from '../filling.ts';
import { Progress } from './Progress.tsx';
import { WorkList } from './WorkList.tsx';
import type { SurveyProps } from './use-survey.ts';

/** These need a tree, water or the open sky, or come only with a building. */
const NOT_FOR_ROOMS = /tapper|crab-pot|lightning-rod|solar-panel|mushroom-box|^incubator/;

const MACHINES = CATALOGUE.filter(
  ({ id, group }) =>
    (group === 'Machines' && !NOT_FOR_ROOMS.test(id)) || /^(big-)?chest$|^garden-pot$/.test(id),
).map(({ id, name }) => ({ value: id, title: name }));

/** The toolbar's main action inside a building. */
export function Filling({ survey }: SurveyProps) {
  const editor = useEditor();
  const machine = useStore(fillSettings(editor), (settings) => settings.machine);
  const running = useStore(filler(editor), (state) => state.running !== null);
  return (
    <>
      <div className="farm-machine">
        <SelectField
          label="Machine"
          value={machine ?? usualMachine(survey.farm.map)}
          choices={MACHINES}
          onChange={(next) => fillSettings(editor).setState({ machine: next })}
        />
      </div>
      <Button
        kind="primary"
        className="farm-action"
        icon={Sparkles}
        aria-busy={running}
        onClick={() => runCommand(editor, FILL)}
      >
        {FILL.title}
      </Button>
    </>
  );
}

/** What the search said, for as long as nothing has changed since. */
export function useFillVerdict({ game, level }: Survey): string | null {
  const fill = useStore(lastFill(useEditor()));
  return fill.game === game && fill.levelId === level.id ? fill.placed : null;
}

/** The Plan panel inside a building. */
export function IndoorPlan({ survey }: SurveyProps) {
  const editor = useEditor();
  const settings = fillSettings(editor);
  const { machine, diagonals, keepsTrough, rearranges } = useStore(settings);
  const room = isInterior(survey.farm.map) ? INTERIORS[survey.farm.map] : null;
  const { running } = useStore(filler(editor));
  const verdict = useFillVerdict(survey);
  const things = survey.pieces.filter(({ item }) => item.type === 'object');
  const counts = countNames(things.map((piece) => capitalised(pieceLabel(piece))));
  return (
    <>
      <section className="farm-answer stack" aria-label="Answer" aria-live="polite">
        {verdict && <p className="callout good farm-headline">{verdict}</p>}
        <p className="callout">
          {counts
            .map(({ name, count }) => `${name}\u00a0×\u00a0${formatNumber(count)}`)
            .join(', ') ||
            'The room is empty. Fill it with machines, or place things from the Build panel first.'}
        </p>
        {running && <Progress label={running.label} fraction={running.fraction || null} />}
        {machine === 'cask' && survey.farm.map !== 'cellar' && (
          <p className="callout warning">Casks age their goods only in the cellar.</p>
        )}
        {counts.length > 0 && <WorkList changes={changesOf(survey)} />}
      </section>
      <Section title="This room">
        <Tier survey={survey} />
        <Checkbox
          label="Reach across corners (hard with a controller)"
          checked={diagonals}
          onChange={(next) => settings.setState({ diagonals: next })}
        />
        {room?.trough && !room.feedsItself && (
          <Checkbox
            label="Keep the trough within reach"
            checked={keepsTrough}
            onChange={(next) => settings.setState({ keepsTrough: next })}
          />
        )}
        <Checkbox
          label="Rearrange machines of the same kind"
          checked={rearranges}
          onChange={(next) => settings.setState({ rearranges: next })}
        />
      </Section>
    </>
  );
}

/** Upgrades the building from inside it. */
function Tier({ survey: { game, level } }: SurveyProps) {
  const editor = useEditor();
  const building = outsideOf(game, level)?.building;
  if (!building || !isPiece(building) || building.item.type !== 'building') return null;
  const { kind } = building.item;
  const tiers = CATALOGUE.filter(({ item }) => item.type === 'building' && item.kind === kind);
  if (tiers.length < 2) return null;
  const tier = entryOf(building.item, building.name);
  function upgrade(id: string): void {
    const { item } = tiers.find((each) => each.id === id)!;
    // A name that only repeats the old tier would stand for it.
    const name = building!.name.toLowerCase() === tier?.name.toLowerCase() ? '' : building!.name;
    change(editor, 'Change building', (draft) => updateTilex(draft, building!.id, { item, name }));
  }
  return (
    <>
      <SelectField
        label="Building"
        value={tier?.id ?? kind}
        choices={tiers.map(({ id, name }) => ({ value: id, title: name }))}
        onChange={upgrade}
      />
      {kind === 'farmhouse' && tier !== tiers.at(-1) && (
        <p className="muted">The cellar comes with the farmhouse’s last upgrade.</p>
      )}
    </>
  );
}
