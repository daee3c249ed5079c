import { X } from 'lucide-react';
import { useState } from 'react';
import { parseColor } from '../../model/color.ts';
import type { Color } from '../../model/values.ts';
import { IconButton } from './Button.tsx';
import { Field, type FieldProps } from './Field.tsx';

interface Props extends FieldProps {
  readonly value: Color | null;
  readonly onChange: (color: Color | null) => void;
  /** What no colour means here, such as "From the look". Without it, a colour is required. */
  readonly absent?: string;
}

/** A swatch and its hex code. Two more digits on the code give it transparency. */
export function ColorField({ value, onChange, absent, ...field }: Props) {
  const [typed, setTyped] = useState<string | null>(null);
  const cleared = typed?.trim() === '' && absent !== undefined;
  const invalid = typed !== null && !cleared && !parseColor(typed);

  function take(): void {
    if (typed === null || invalid) return;
    onChange(parseColor(typed));
    setTyped(null);
  }

  return (
    <Field {...field} problem={invalid ? 'Enter a colour like #40a0ff or #40a0ff80.' : null}>
      {(control) => (
        <>
          <input
            type="color"
            className={value && value.slice(7) !== '00' ? '' : 'absent'}
            aria-label={`${field.label} picker`}
            disabled={field.disabled}
            value={value?.slice(0, 7) ?? '#ffffff'}
            onChange={(event) => onChange(event.target.value + (value?.slice(7) ?? ''))}
          />
          <input
            {...control}
            type="text"
            spellCheck={false}
            autoComplete="off"
            placeholder={absent}
            value={typed ?? value ?? ''}
            onChange={(event) => setTyped(event.target.value)}
            onBlur={take}
            onKeyDown={(event) => event.key === 'Enter' && take()}
          />
          {absent !== undefined && value && (
            <IconButton
              icon={X}
              label={`Clear ${field.label.toLowerCase()}`}
              className="small"
              onClick={() => onChange(null)}
            />
          )}
        </>
      )}
    </Field>
  );
}
