import { lightSettingsOf } from '../../../draw/lights.ts';
import { MAX_LIGHT_RADIUS, type LightSettings } from '../../../model/look-settings.ts';
import type { Tilex } from '../../../model/records.ts';
import { Checkbox } from '../../controls/Choices.tsx';
import { ColorField } from '../../controls/ColorField.tsx';
import { NumberField } from '../../controls/NumberField.tsx';

const LAMPLIGHT: LightSettings = { color: '#ffd9a3', radius: 4 };

interface Props {
  readonly tilex: Tilex;
  readonly onChange: (light: LightSettings) => void;
}

/** The light that a symbol or a sprite gives at night and on a tabletop. */
export function LightFields({ tilex, onChange }: Props) {
  const light = lightSettingsOf(tilex) ?? { ...LAMPLIGHT, radius: 0 };
  const usual = lightSettingsOf({ item: tilex.item }) ?? LAMPLIGHT;
  return (
    <>
      <Checkbox
        label="Gives light"
        checked={light.radius > 0}
        onChange={(on) => onChange({ ...light, radius: on ? usual.radius : 0 })}
      />
      {light.radius > 0 && (
        <>
          <ColorField
            label="Light colour"
            value={light.color}
            onChange={(color) => onChange({ ...light, color: color ?? usual.color })}
          />
          <NumberField
            label="Light radius"
            fractional
            min={0.5}
            max={MAX_LIGHT_RADIUS}
            unit="cells"
            value={light.radius}
            onChange={(radius) => onChange({ ...light, radius })}
          />
        </>
      )}
    </>
  );
}
