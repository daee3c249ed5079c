import {
  canBeFaithful,
  follows,
  layoutsOf,
  scopesOf,
  viewsOf,
  type ExportSettings,
  type Settled,
  type Sizing,
  type Subject,
} from '../../editor/files/export-settings.ts';
import type { ExportOptions as Options } from '../../formats/format.ts';
import { LIMITS } from '../../model/limits.ts';
import { VIEW_NAMES } from '../../plan/audiences.ts';
import { Checkbox, SelectField, type Choice } from '../controls/Choices.tsx';
import { NumberField } from '../controls/NumberField.tsx';

const SCOPE_TITLES = { level: 'This level', selection: 'The selection', all: 'All levels' };
const SIZINGS: readonly Choice<Sizing>[] = [
  { value: 'automatic', title: 'Automatic' },
  { value: 70, title: '70 px (Roll20)' },
  { value: 100, title: '100 px' },
  { value: 140, title: '140 px' },
  { value: 'pixels', title: 'Other pixels' },
  { value: 'print', title: 'Inches and dpi' },
];
const LAYOUT_TITLES = {
  key: 'Map and room key',
  page: 'One page',
  inch: 'One inch per cell',
  poster: 'With names and legend',
};
const PAPERS = [
  { value: 'a4', title: 'A4' },
  { value: 'letter', title: 'Letter' },
] as const;

const TABLETOPS = [
  { value: 'others', title: 'Most tabletops' },
  { value: 'roll20', title: 'Roll20' },
] as const;

const TILED_FILES = [
  { value: 'faithful', title: 'As they were opened' },
  { value: 'whole', title: 'Self-contained' },
] as const;

export interface ExportProps {
  readonly settings: Settled;
  readonly subject: Subject;
  readonly change: (more: Partial<ExportSettings>) => void;
}

/** The options that the chosen format follows, and that suit the map. */
export function ExportOptions(props: ExportProps) {
  const { settings, subject, change } = props;
  const isOnPaper = settings.format.use === 'print' || settings.layout === 'page';
  const idle: readonly (keyof Options)[] = isOnPaper
    ? ['cell', 'margin']
    : settings.layout === 'poster'
      ? ['paper', 'margin', 'transparent']
      : ['paper'];
  const has = (option: keyof Options) => follows(settings.format, option) && !idle.includes(option);
  const layouts = layoutsOf(settings.format, subject).map((value) => ({
    value,
    title: value === 'key' && settings.format.use !== 'print' ? 'Map alone' : LAYOUT_TITLES[value],
  }));
  const scopes = scopesOf(subject).map((value) => ({ value, title: SCOPE_TITLES[value] }));
  return (
    <>
      {has('pictureApart') && (
        <SelectField
          label="For"
          value={settings.pictureApart ? 'roll20' : 'others'}
          choices={TABLETOPS}
          onChange={(tabletop) => change({ pictureApart: tabletop === 'roll20' })}
        />
      )}
      {canBeFaithful(settings.format, settings.scope, subject) && (
        <>
          <SelectField
            label="Files"
            value={settings.faithful ? 'faithful' : 'whole'}
            choices={TILED_FILES}
            onChange={(files) => change({ faithful: files === 'faithful' })}
          />
          <p className="muted">
            {settings.faithful
              ? 'Only your edits change. Tilesets, templates, groups and encodings stay as they are.'
              : 'Tilesets go inside the map, as Phaser needs. What that leaves out is listed.'}
          </p>
        </>
      )}
      {scopes.length > 1 && (
        <SelectField
          label="Part"
          value={settings.scope}
          choices={scopes}
          onChange={(scope) => change({ scope })}
        />
      )}
      {layouts.length > 1 && (
        <SelectField
          label="Layout"
          value={settings.layout}
          choices={layouts}
          onChange={(layout) => change({ layout })}
        />
      )}
      {has('paper') && (
        <SelectField
          label="Paper"
          value={settings.paper}
          choices={PAPERS}
          onChange={(paper) => change({ paper })}
        />
      )}
      {has('view') && subject.traits.secrets && (
        <SelectField
          label="View"
          value={settings.view}
          choices={viewsOf(subject).map((value) => ({ value, title: VIEW_NAMES[value] }))}
          onChange={(view) => change({ view })}
        />
      )}
      {has('cell') && <CellSize {...props} />}
      {has('margin') && (
        <NumberField
          label="Margin"
          unit="cells"
          min={0}
          max={100}
          live
          value={settings.margin}
          onChange={(margin) => change({ margin })}
        />
      )}
      {has('grid') && (
        <Checkbox
          label="Grid lines"
          checked={settings.grid}
          onChange={(grid) => change({ grid })}
        />
      )}
      {has('transparent') && (
        <Checkbox
          label={has('paper') ? 'No background, to save ink' : 'Transparent background'}
          checked={settings.transparent}
          onChange={(transparent) => change({ transparent })}
        />
      )}
      {has('dark') && (
        <Checkbox
          label="Start in darkness"
          checked={settings.dark}
          onChange={(dark) => change({ dark })}
        />
      )}
    </>
  );
}

function CellSize({ settings, subject, change }: ExportProps) {
  const chosen = settings.sizing;
  const choices = SIZINGS.filter(({ value }) =>
    typeof value === 'number'
      ? subject.traits.played
      : value !== 'print' || follows(settings.format, 'dpi'),
  );
  return (
    <>
      <SelectField
        label="Cell size"
        value={chosen}
        choices={choices}
        onChange={(sizing) => change({ sizing })}
      />
      {chosen === 'pixels' && (
        <NumberField
          label="Pixels"
          unit="per cell"
          min={1}
          max={LIMITS.pictureSide}
          live
          value={settings.pixels}
          onChange={(pixels) => change({ pixels })}
        />
      )}
      {chosen === 'print' && (
        <>
          <NumberField
            label="Inches"
            unit="per cell"
            min={0.01}
            max={10}
            fractional
            live
            value={settings.inches}
            onChange={(inches) => change({ inches })}
          />
          <NumberField
            label="Resolution"
            unit="dpi"
            min={1}
            max={2400}
            live
            value={settings.dpi}
            onChange={(dpi) => change({ dpi })}
          />
        </>
      )}
    </>
  );
}
