import { RANGES, type NumberSetting } from '../../dungeon/settings.ts';
import { changeSettings } from '../../editor/dungeon/generate.ts';
import { useDungeon } from '../../editor/dungeon/store.ts';
import { NumberField } from '../controls/NumberField.tsx';
import { Slider } from '../controls/Slider.tsx';

interface Props {
  readonly name: NumberSetting;
}

export function SettingNumber({ name, unit }: Props & { readonly unit?: string }) {
  const value = useDungeon(({ settings }) => settings[name]);
  const problem = useDungeon(({ problems }) => problems[name]);
  return (
    <NumberField
      {...RANGES[name]}
      {...{ value, problem, unit }}
      onChange={(next) => changeSettings({ [name]: next })}
    />
  );
}

/** Counts drags, so that each is an undo step of its own. */
let drags = 0;
const endDrag = () => drags++;

export function SettingSlider({ name }: Props) {
  const value = useDungeon(({ settings }) => settings[name]);
  return (
    <Slider
      {...RANGES[name]}
      step={5}
      value={value}
      format={(share) => `${share}%`}
      onChange={(next) => changeSettings({ [name]: next }, `dungeon ${name} ${drags}`)}
      onSettle={endDrag}
    />
  );
}
