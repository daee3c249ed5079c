import { lookOf, showsSkin } from '../../../draw/looks/looks.ts';
import { change } from '../../../editor/changes.ts';
import type { Editor } from '../../../editor/editor.ts';
import { updateLevel } from '../../../model/edits/levels.ts';
import {
  changeLookSettings,
  chooseLook,
  spreadLook,
  STYLE_SETTINGS,
  type LookChanges,
} from '../../../model/edits/looks.ts';
import { GRID_STYLES, HATCHINGS, WALL_WIDTHS } from '../../../model/look-settings.ts';
import type { Level } from '../../../model/records.ts';
import { Button } from '../../controls/Button.tsx';
import { Checkbox, SelectField, titled } from '../../controls/Choices.tsx';
import { ColorField } from '../../controls/ColorField.tsx';
import { Section } from '../../controls/Section.tsx';
import { percent, Slider } from '../../controls/Slider.tsx';
import { TextField } from '../../controls/TextField.tsx';
import { useDocument, useEditor, useViewport } from '../../editor-context.ts';
import { LookChoices } from './LookChoices.tsx';
import './look.css';

const SHARE = { min: 0, max: 1, step: 0.05, format: percent };
const FROM_LOOK = 'From the look';

interface Props {
  readonly level: Level;
  readonly set: (changes: LookChanges) => void;
}

/** Sliding or typing in one field is one undo step; every tick of a checkbox is its own. */
function settingSetter(editor: Editor, levelId: number): Props['set'] {
  return (changes) => {
    const isSwitch = Object.values(changes).some((value) => typeof value === 'boolean');
    const merge = isSwitch ? undefined : `look ${levelId} ${Object.keys(changes).join()}`;
    change(editor, 'Change look', (draft) => changeLookSettings(draft, levelId, changes), {
      merge,
    });
  };
}

export function LookPanel() {
  const editor = useEditor();
  const levelId = useViewport((view) => view.levelId);
  const level = useDocument(({ committed }) => committed.levels.records[levelId]);
  const hasOthers = useDocument(({ committed }) => committed.levelOrder.length > 1);
  if (!level) return null;
  const set = settingSetter(editor, levelId);
  const { night } = lookOf(level);
  const isSkinned = showsSkin(level);
  const isAdjusted =
    !isSkinned && STYLE_SETTINGS.some((key) => level.lookSettings?.[key] !== undefined);
  const choose = (look: Level['look']) =>
    change(editor, 'Change look', (draft) => chooseLook(draft, levelId, look));
  return (
    <>
      <div className="stack look-choice">
        <LookChoices level={level} onChange={choose} />
        <Checkbox label="Night" checked={night} onChange={(on) => set({ night: on })} />
        {night && (
          <p className="muted">
            Fires, torches and lanterns light the map. Walls and shut doors stop their light.
          </p>
        )}
      </div>
      {!isSkinned && <StyleFields level={level} set={set} />}
      <SheetFields level={level} set={set} />
      {!isSkinned && <ColorFields level={level} set={set} />}
      <div className="row look-choice">
        {isAdjusted && <Button onClick={() => choose(level.look)}>Reset this look</Button>}
        {hasOthers && (
          <Button
            onClick={() => change(editor, 'Change look', (draft) => spreadLook(draft, levelId))}
          >
            Use on all levels
          </Button>
        )}
      </div>
    </>
  );
}

function StyleFields({ level, set }: Props) {
  const look = lookOf(level);
  return (
    <Section title="Walls and grid">
      <Slider
        label="Wall width"
        {...WALL_WIDTHS}
        step={0.01}
        format={percent}
        value={look.wallWidth}
        onChange={(wallWidth) => set({ wallWidth })}
      />
      <Slider
        label="Roughness"
        {...SHARE}
        value={look.roughness}
        onChange={(roughness) => set({ roughness })}
      />
      <Slider
        label="Shadow"
        {...SHARE}
        value={look.shadowDepth}
        onChange={(shadow) => set({ shadow })}
      />
      <SelectField
        label="Hatching"
        choices={titled(HATCHINGS)}
        value={look.hatching}
        onChange={(hatching) => set({ hatching })}
      />
      <SelectField
        label="Grid style"
        choices={titled(GRID_STYLES)}
        value={look.grid}
        onChange={(grid) => set({ grid })}
      />
      <Checkbox
        label="Grid outside the rooms"
        checked={look.gridOnRock}
        onChange={(gridOnRock) => set({ gridOnRock })}
      />
      {look.form === 'ink' && (
        <Checkbox
          label="Pebbles and cracks"
          checked={look.debris}
          onChange={(debris) => set({ debris })}
        />
      )}
    </Section>
  );
}

function SheetFields({ level, set }: Props) {
  const {
    title = false,
    subtitle = '',
    compass = false,
    scaleBar = false,
  } = level.lookSettings ?? {};
  return (
    <Section title="Round the map">
      <div className="row">
        <Checkbox label="Title" checked={title} onChange={(on) => set({ title: on })} />
        <Checkbox label="Compass" checked={compass} onChange={(on) => set({ compass: on })} />
        <Checkbox label="Scale bar" checked={scaleBar} onChange={(on) => set({ scaleBar: on })} />
      </div>
      {title && (
        <TextField
          label="Subtitle"
          multiline
          placeholder="A line or two that players may read"
          value={subtitle}
          onChange={(words) => set({ subtitle: words || null })}
        />
      )}
    </Section>
  );
}

function ColorFields({ level, set }: Props) {
  const editor = useEditor();
  const { floor = null, ink = null, band = null } = level.lookSettings ?? {};
  const setOnLevel = (fields: Partial<Pick<Level, 'color' | 'penColor'>>) =>
    change(
      editor,
      'Change look',
      (draft) => {
        updateLevel(draft, level.id, fields);
        changeLookSettings(draft, level.id, { gridOnRock: lookOf(level).gridOnRock });
      },
      { merge: `look ${level.id} ${Object.keys(fields).join()}` },
    );
  return (
    <Section title="Colours" folded>
      <ColorField
        label="Background"
        absent={FROM_LOOK}
        value={level.color}
        onChange={(color) => setOnLevel({ color })}
      />
      <ColorField
        label="Floors"
        absent={FROM_LOOK}
        value={floor}
        onChange={(color) => set({ floor: color })}
      />
      <ColorField
        label="Lines"
        absent={FROM_LOOK}
        value={ink}
        onChange={(color) => set({ ink: color })}
      />
      <ColorField
        label="Rock"
        absent={FROM_LOOK}
        value={band}
        onChange={(color) => set({ band: color })}
      />
      <ColorField
        label="Grid lines"
        absent={FROM_LOOK}
        value={level.penColor}
        onChange={(penColor) => setOnLevel({ penColor })}
      />
    </Section>
  );
}
