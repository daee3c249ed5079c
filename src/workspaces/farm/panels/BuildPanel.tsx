import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { groundArt } from '../../../draw/farm/ground.ts';
import { sampleArt } from '../../../draw/farm/icons.ts';
import { setTool } from '../../../editor/tools/gestures.ts';
import type { Tool } from '../../../editor/tools/tool.ts';
import { BUILDINGS } from '../../../farm/buildings.ts';
import { CROPS, growsOnTrellis } from '../../../farm/crops.ts';
import { modelKey } from '../../../farm/reach.ts';
import {
  BUILDING_KINDS,
  farmItemLabel,
  farmItemName,
  FENCE_KINDS,
  GROUNDS,
  type FarmItem,
  type FarmItemOf,
  type Ground,
} from '../../../model/farm-items.ts';
import { capitalised } from '../../../model/words.ts';
import { Checkbox } from '../../../ui/controls/Choices.tsx';
import { Field } from '../../../ui/controls/Field.tsx';
import { Section } from '../../../ui/controls/Section.tsx';
import { useEditor } from '../../../ui/editor-context.ts';
import { buildTool, groundTool, sprinklerTool } from '../placing-tools.ts';
import { farmSettings, type FarmSettings } from '../settings.ts';
import { ArtIcon, SprinklerIcon } from './ArtIcon.tsx';
import { allModels, modelTitle } from './models.ts';
import type { SurveyProps } from './use-survey.ts';

const FIRST_PLOT = { type: 'plot', crop: 'Parsnip', growing: false, trellis: false } as const;

const THINGS: readonly Exclude<FarmItem, { type: 'building' }>[] = [
  FIRST_PLOT,
  { type: 'scarecrow', deluxe: false, keep: true },
  { type: 'scarecrow', deluxe: true, keep: true },
  { type: 'bee-house' },
  { type: 'path' },
  ...FENCE_KINDS.map((kind) => ({ type: 'fence', kind }) as const),
  { type: 'tree', kind: 'wild' },
  { type: 'tree', kind: 'fruit' },
  { type: 'grass' },
  { type: 'object', kind: 'chest' },
  { type: 'object', kind: 'machine' },
];

const GROUND_TITLES: Record<Ground, string> = {
  soil: 'Soil',
  firm: 'Firm ground',
  sand: 'Tillable sand',
  'firm-sand': 'Firm sand',
  walkway: 'Walkway',
  water: 'Water',
  blocked: 'Blocked',
};

type Settings = Partial<FarmSettings>;

interface ChoiceProps {
  readonly title: string;
  readonly tool: Tool;
  readonly settings: Settings;
  /** Whether the tool is already set to this. */
  readonly isSet: boolean;
  readonly children: ReactNode;
}

function PaletteChoice({ title, tool, settings, isSet, children }: ChoiceProps) {
  const editor = useEditor();
  const isInHand = useStore(editor.tools, (state) => state.tool === tool);
  function choose(): void {
    farmSettings(editor).setState(settings);
    setTool(editor, tool);
  }
  return (
    <button type="button" aria-pressed={isInHand && isSet} onClick={choose}>
      {children}
      {title}
    </button>
  );
}

export function BuildPanel({ survey }: SurveyProps) {
  return (
    <>
      <Sprinklers survey={survey} />
      <Things />
      <Buildings />
      <Grounds />
    </>
  );
}

function Sprinklers({ survey }: SurveyProps) {
  const editor = useEditor();
  const model = useStore(farmSettings(editor), (settings) => settings.model);
  return (
    <Section title="Sprinklers">
      <div className="farm-palette">
        {allModels(survey.farm, model).map((each) => (
          <PaletteChoice
            key={modelKey(each)}
            title={modelTitle(each)}
            tool={sprinklerTool}
            settings={{ model: each }}
            isSet={modelKey(each) === modelKey(model)}
          >
            <SprinklerIcon model={each} />
          </PaletteChoice>
        ))}
      </div>
    </Section>
  );
}

function ItemChoice({ item, children }: { readonly item: FarmItem; readonly children: ReactNode }) {
  const editor = useEditor();
  const thing = useStore(farmSettings(editor), (settings) => settings.thing);
  const isPlot = item.type === 'plot';
  const isSet = isPlot ? thing.type === 'plot' : farmItemName(item) === farmItemName(thing);
  return (
    <PaletteChoice
      title={isPlot ? 'Crop plot' : capitalised(farmItemLabel(item))}
      tool={buildTool}
      settings={isSet ? {} : { thing: item }}
      isSet={isSet}
    >
      {children}
    </PaletteChoice>
  );
}

function Things() {
  const editor = useEditor();
  const thing = useStore(farmSettings(editor), (settings) => settings.thing);
  return (
    <Section title="Crops and things">
      {thing.type === 'plot' && <PlotFields plot={thing} />}
      <div className="farm-palette">
        {THINGS.map((item) => (
          <ItemChoice key={farmItemName(item)} item={item}>
            <ArtIcon art={sampleArt(item)} />
          </ItemChoice>
        ))}
      </div>
    </Section>
  );
}

function Buildings() {
  return (
    <Section title="Buildings">
      <div className="farm-palette">
        {BUILDING_KINDS.map((kind) => (
          <ItemChoice key={kind} item={{ type: 'building', kind }}>
            <span className="muted" aria-hidden>
              {BUILDINGS[kind].width} × {BUILDINGS[kind].height}
            </span>
          </ItemChoice>
        ))}
      </div>
    </Section>
  );
}

function Grounds() {
  const editor = useEditor();
  const ground = useStore(farmSettings(editor), (settings) => settings.ground);
  return (
    <Section title="Ground">
      <div className="farm-palette">
        {GROUNDS.map((each) => (
          <PaletteChoice
            key={each}
            title={GROUND_TITLES[each]}
            tool={groundTool}
            settings={{ ground: each }}
            isSet={each === ground}
          >
            <ArtIcon art={groundArt(each)} />
          </PaletteChoice>
        ))}
      </div>
    </Section>
  );
}

function PlotFields({ plot }: { readonly plot: FarmItemOf<'plot'> }) {
  const editor = useEditor();
  const set = (fields: Partial<typeof plot>) =>
    farmSettings(editor).setState({ thing: { ...plot, ...fields } });
  return (
    <>
      <Field label="Crop">
        {(control) => (
          <input
            {...control}
            type="text"
            list="farm-crops"
            placeholder="None: only hoed"
            value={plot.crop}
            onChange={({ target }) =>
              set({ crop: target.value, trellis: growsOnTrellis(target.value) })
            }
          />
        )}
      </Field>
      <datalist id="farm-crops">
        {[...CROPS.values()].toSorted().map((crop) => (
          <option key={crop}>{crop}</option>
        ))}
      </datalist>
      <Checkbox
        label="Already growing"
        checked={plot.growing}
        onChange={(growing) => set({ growing })}
      />
    </>
  );
}
