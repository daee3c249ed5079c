import { RefreshCw, Spline } from 'lucide-react';
import { useStore } from 'zustand';
import { LOOK_TABLE } from '../../../draw/looks/looks.ts';
import {
  LATEST_GENERATOR,
  SETTINGS,
  STYLE_NAMES,
  THEME_NAMES,
  type NumberSetting,
  type StyleName,
} from '../../../dungeon/settings.ts';
import { LOOKS } from '../../../model/records.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { Checkbox, SelectField, titled } from '../../../ui/controls/Choices.tsx';
import { Section } from '../../../ui/controls/Section.tsx';
import { useEditor } from '../../../ui/editor-context.ts';
import { dungeonForm, seedChoosesTheme } from '../form.ts';
import {
  changeLook,
  changeSettings,
  changeTheme,
  connectRooms,
  rerollLevel,
  startFrom,
} from '../generate.ts';
import { OwnEntries } from './OwnEntries.tsx';
import { SettingNumber, SettingSlider } from './SettingFields.tsx';
import { ShapeChoices } from './ShapeChoices.tsx';
import { useSettings } from './use-settings.ts';

/** Each style's title, and the settings that mean something to it. */
const STYLE_FORMS: Record<
  StyleName,
  { title: string; hasShapes: boolean; layout: NumberSetting[] }
> = {
  rooms: {
    title: 'Rooms and hallways',
    hasShapes: true,
    layout: ['density', 'galleries', 'loops', 'deadEnds'],
  },
  maze: {
    title: 'Rooms in a maze',
    hasShapes: true,
    layout: ['density', 'winding', 'loops', 'deadEnds'],
  },
  caves: { title: 'Caves', hasShapes: false, layout: ['density', 'loops', 'deadEnds'] },
  classic: { title: 'Classic (donjuan)', hasShapes: false, layout: [] },
};

const STYLE_CHOICES = STYLE_NAMES.map((value) => ({ value, title: STYLE_FORMS[value].title }));
const THEME_CHOICES = titled(THEME_NAMES);
const ANY_THEME = { value: null, title: 'Any, by the seed' };
const LOOK_CHOICES = LOOKS.map((value) => ({ value, title: LOOK_TABLE[value].title }));

export function GeneratorPanel() {
  const editor = useEditor();
  const { style, look, maxRooms, generator, place, theme } = useSettings(
    'style',
    'look',
    'maxRooms',
    'generator',
    'place',
    'theme',
  );
  const { hasShapes, layout } = STYLE_FORMS[style];
  const isClassic = style === 'classic';
  return (
    <div className="generator">
      <Section title="Layout">
        <SelectField
          label={SETTINGS.style.label}
          value={style}
          choices={STYLE_CHOICES}
          onChange={(next) => startFrom(editor, { style: next })}
        />
        <SelectField
          label={SETTINGS.look.label}
          value={look}
          choices={LOOK_CHOICES}
          onChange={(next) => changeLook(editor, next)}
        />
        <SettingNumber name="levels" />
        {layout.map((name) => (
          <SettingSlider key={name} name={name} />
        ))}
        {isClassic && (
          <p className="muted">
            Classic rooms have no hallways, and their doors may lead into rock. Connect rooms joins
            them.
          </p>
        )}
        <div className="pair">
          <Button icon={RefreshCw} onClick={() => rerollLevel(editor)}>
            Reroll level
          </Button>
          <Button icon={Spline} onClick={() => connectRooms(editor)}>
            Connect rooms
          </Button>
        </div>
      </Section>
      <Section title="Place">
        {generator < LATEST_GENERATOR ? (
          <>
            <p className="muted">
              This dungeon is from the first generator. The new one lays out places, each with a
              plot.
            </p>
            <Button
              onClick={() =>
                startFrom(editor, {
                  preset: theme,
                  generator: LATEST_GENERATOR,
                  numbering: 'numbers',
                })
              }
            >
              Use the new generator
            </Button>
          </>
        ) : (
          <>
            <SettingSlider name="water" />
            <SettingSlider name="ruin" />
            {place !== 'none' && (
              <>
                <SettingSlider name="symmetry" />
                <p className="muted">
                  A place has a plan of its own. Density, sizes and shapes apply to the rooms that
                  are dug round it.
                </p>
              </>
            )}
          </>
        )}
      </Section>
      <Section title="Rooms">
        <SettingNumber
          name="maxRooms"
          unit={maxRooms === 0 ? '0 fills the level' : 'on each level'}
        />
        <Result />
        <SettingNumber name="minRoomSize" unit="cells across" />
        <SettingNumber name="maxRoomSize" unit="cells across" />
        {isClassic && <SettingNumber name="roomAttempts" />}
        {hasShapes && <ShapeChoices />}
      </Section>
      {!isClassic && (
        <Section title="Doors">
          <SettingSlider name="doors" />
          <SettingSlider name="lockedDoors" />
          <SettingSlider name="secretDoors" />
        </Section>
      )}
      <Stocking />
      <OwnEntries />
    </div>
  );
}

function Result() {
  const { summary, shortfall } = useStore(dungeonForm(useEditor()));
  return (
    <output className={shortfall ? 'callout warning' : 'muted'} aria-label="Result">
      {shortfall ?? (summary && `Made ${summary}.`)}
    </output>
  );
}

function Stocking() {
  const editor = useEditor();
  const { stock, furniture, theme, place } = useSettings('stock', 'furniture', 'theme', 'place');
  const isAnyTheme = useStore(dungeonForm(editor), seedChoosesTheme);
  return (
    <Section title="Stocking">
      <Checkbox
        label={SETTINGS.stock.label}
        checked={stock}
        onChange={(next) => changeSettings(editor, { stock: next })}
      />
      <Checkbox
        label={SETTINGS.furniture.label}
        checked={furniture}
        disabled={!stock}
        onChange={(next) => changeSettings(editor, { furniture: next })}
      />
      <SelectField
        label={SETTINGS.theme.label}
        value={isAnyTheme ? null : theme}
        choices={place === 'one-shot' ? [ANY_THEME, ...THEME_CHOICES] : THEME_CHOICES}
        onChange={(next) => changeTheme(editor, next)}
      />
    </Section>
  );
}
