import { useStore } from 'zustand';
import {
  exportSettings,
  exportView,
  scopeOf,
  scopesOf,
  sizingOf,
  type Exported,
  type Sizing,
} from '../../editor/files/export-settings.ts';
import type { ExportOptions as Options } from '../../formats/format.ts';
import { LIMITS } from '../../model/limits.ts';
import { VIEW_NAMES, VIEWS } from '../../plan/views.ts';
import { Checkbox, SelectField, type Choice } from '../controls/Choices.tsx';
import { NumberField } from '../controls/NumberField.tsx';
import { useEditor } from '../editor-context.ts';

const SCOPE_TITLES = { level: 'This level', selection: 'The selection', all: 'All levels' };
const VIEW_CHOICES = VIEWS.map((value) => ({ value, title: VIEW_NAMES[value] }));
const SIZINGS: readonly Choice<Sizing>[] = [
  { value: 'automatic', title: 'Automatic' },
  { value: 70, title: '70 px (Roll20)' },
  { value: 100, title: '100 px' },
  { value: 140, title: '140 px' },
  { value: 'pixels', title: 'Other pixels' },
  { value: 'print', title: 'Inches and dpi' },
];
const LAYOUTS = [
  { value: 'key', title: 'Map and room key' },
  { value: 'inch', title: 'One inch per cell' },
] as const;
const PAPERS = [
  { value: 'a4', title: 'A4' },
  { value: 'letter', title: 'Letter' },
] as const;

/** The options that the chosen format follows. */
export function ExportOptions({ shown }: { readonly shown: Exported }) {
  const editor = useEditor();
  const set = exportSettings(editor).setState;

  const settings = useStore(exportSettings(editor));
  const has = (option: keyof Options) => settings.format.writing?.options?.includes(option);
  const scopes = scopesOf(shown).map((value) => ({ value, title: SCOPE_TITLES[value] }));
  return (
    <>
      {scopes.length > 1 && (
        <SelectField
          label="Part"
          value={scopeOf(settings, shown)}
          choices={scopes}
          onChange={(scope) => set({ scope })}
        />
      )}
      {has('layout') && (
        <SelectField
          label="Layout"
          value={settings.layout}
          choices={LAYOUTS}
          onChange={(layout) => set({ layout })}
        />
      )}
      {has('paper') && (
        <SelectField
          label="Paper"
          value={settings.paper}
          choices={PAPERS}
          onChange={(paper) => set({ paper })}
        />
      )}
      {has('view') && (
        <SelectField
          label="View"
          value={exportView(settings, shown)}
          choices={VIEW_CHOICES}
          onChange={(view) => set({ view })}
        />
      )}
      {has('cell') && <CellSize canPrint={Boolean(has('dpi'))} />}
      {has('margin') && (
        <NumberField
          label="Margin"
          unit="cells"
          min={0}
          max={100}
          live
          value={settings.margin}
          onChange={(margin) => set({ margin })}
        />
      )}
      {has('grid') && (
        <Checkbox label="Grid lines" checked={settings.grid} onChange={(grid) => set({ grid })} />
      )}
      {has('transparent') && (
        <Checkbox
          label={has('paper') ? 'No background, to save ink' : 'Transparent background'}
          checked={settings.transparent}
          onChange={(transparent) => set({ transparent })}
        />
      )}
      {has('dark') && (
        <Checkbox
          label="Start in darkness"
          checked={settings.dark}
          onChange={(dark) => set({ dark })}
        />
      )}
    </>
  );
}

function CellSize({ canPrint }: { readonly canPrint: boolean }) {
  const editor = useEditor();
  const set = exportSettings(editor).setState;

  const settings = useStore(exportSettings(editor));
  const chosen = sizingOf(settings);
  const choices = SIZINGS.filter(({ value }) => canPrint || value !== 'print');
  return (
    <>
      <SelectField
        label="Cell size"
        value={chosen}
        choices={choices}
        onChange={(sizing) => set({ sizing })}
      />
      {chosen === 'pixels' && (
        <NumberField
          label="Pixels"
          unit="per cell"
          min={1}
          max={LIMITS.pictureSide}
          live
          value={settings.pixels}
          onChange={(pixels) => set({ pixels })}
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
            onChange={(inches) => set({ inches })}
          />
          <NumberField
            label="Resolution"
            unit="dpi"
            min={1}
            max={2400}
            live
            value={settings.dpi}
            onChange={(dpi) => set({ dpi })}
          />
        </>
      )}
    </>
  );
}
