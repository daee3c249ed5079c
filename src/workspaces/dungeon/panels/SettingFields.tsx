import { useState } from 'react';
import { useStore } from 'zustand';
import { SETTINGS, type NumberSetting } from '../../../dungeon/settings.ts';
import { randomId } from '../../../storage/records.ts';
import { NumberField } from '../../../ui/controls/NumberField.tsx';
import { Slider } from '../../../ui/controls/Slider.tsx';
import { useEditor } from '../../../ui/editor-context.ts';
import { dungeonForm } from '../form.ts';
import { changeSettings } from '../generate.ts';

interface Props {
  readonly name: NumberSetting;
}

function rangeOf(name: NumberSetting) {
  const { label, min, max } = SETTINGS[name];
  return { label, min, max };
}

export function SettingNumber({ name, unit }: Props & { readonly unit?: string }) {
  const editor = useEditor();
  const value = useStore(dungeonForm(editor), ({ settings }) => settings[name]);
  const problem = useStore(dungeonForm(editor), ({ problems }) => problems[name]);
  return (
    <NumberField
      {...rangeOf(name)}
      {...{ value, problem, unit }}
      onChange={(next) => changeSettings(editor, { [name]: next })}
    />
  );
}

export function SettingSlider({ name }: Props) {
  const editor = useEditor();
  const value = useStore(dungeonForm(editor), ({ settings }) => settings[name]);
  // Each drag is an undo step of its own.
  const [drag, setDrag] = useState(randomId);
  return (
    <Slider
      {...rangeOf(name)}
      step={5}
      value={value}
      format={(share) => `${share}%`}
      onChange={(next) => changeSettings(editor, { [name]: next }, `dungeon ${name} ${drag}`)}
      onSettle={() => setDrag(randomId())}
    />
  );
}
