import type { Tilex } from '../../../model/records.ts';
import { ColorField } from '../../controls/ColorField.tsx';

type Colors = Pick<Tilex, 'color' | 'penColor'>;

interface Props {
  readonly colors: Colors;
  readonly onChange: (fields: Partial<Colors>) => void;
}

/** The two colours of a Level or a Tilex. */
export function ColorPair({ colors, onChange }: Props) {
  return (
    <>
      <ColorField
        label="Colour"
        absent="From the look"
        value={colors.color}
        onChange={(color) => onChange({ color })}
      />
      <ColorField
        label="Pen colour"
        absent="From the look"
        value={colors.penColor}
        onChange={(penColor) => onChange({ penColor })}
      />
    </>
  );
}
