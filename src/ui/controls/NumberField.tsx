import { useState, type KeyboardEvent } from 'react';
import { formatNumber } from '../../model/words.ts';
import { Field, type FieldProps } from './Field.tsx';

interface Range {
  readonly min?: number;
  readonly max?: number;
  /** Allows decimals. */
  readonly fractional?: boolean;
}

interface Props extends FieldProps, Range {
  readonly value: number;
  /** Called with valid numbers only: on Enter, on leaving the field, and for the arrow keys. */
  readonly onChange: (value: number) => void;
  /** Calls `onChange` while typing too. Leave it off where a half-typed number would do harm. */
  readonly live?: boolean;
  readonly unit?: string;
}

/** The number that was typed, or a sentence that says what would do. */
function read(
  text: string,
  { min = -Infinity, max = Infinity, fractional }: Range,
): number | string {
  const value = text.trim() === '' ? Number.NaN : Number(text.replaceAll(/,(?=\d{3}\b)/g, ''));
  const isNumber = fractional ? Number.isFinite(value) : Number.isSafeInteger(value);
  if (isNumber && value >= min && value <= max) return value;
  const kind = fractional ? 'a number' : 'a whole number';
  if (max < Infinity) return `Enter ${kind} from ${formatNumber(min)} to ${formatNumber(max)}.`;
  return min > -Infinity ? `Enter ${kind} of ${formatNumber(min)} or more.` : `Enter ${kind}.`;
}

export function NumberField({
  value,
  onChange,
  live,
  unit,
  min,
  max,
  fractional,
  ...field
}: Props) {
  const range = { min, max, fractional };
  /** What has been typed over the value, until it is taken or the value changes by other means. */
  const [typed, setTyped] = useState<{ text: string; over: number } | null>(null);
  const text = typed?.over === value ? typed.text : String(Number(value.toPrecision(15)));
  const reading = typed?.over === value ? read(text, range) : value;

  function take(next: number | string): void {
    if (typeof next === 'string') return;
    setTyped(null);
    if (next !== value) onChange(next);
  }

  function type(next: string): void {
    const number = read(next, range);
    const taken = live && typeof number === 'number';
    setTyped({ text: next, over: taken ? number : value });
    if (taken) onChange(number);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, shiftKey } = event;
    // The change may open a question, whose first button this same key press would click.
    if (key === 'Enter' && reading !== value) event.preventDefault();
    if (key === 'Enter') take(reading);
    else if (key === 'Escape') setTyped(null);
    else if (key === 'ArrowUp' || key === 'ArrowDown') {
      const step = (key === 'ArrowUp' ? 1 : -1) * (shiftKey ? 10 : 1);
      take(read(String((typeof reading === 'number' ? reading : value) + step), range));
    }
  }

  return (
    <Field {...field} problem={typeof reading === 'string' ? reading : field.problem}>
      {(control) => (
        <>
          <input
            {...control}
            className="number"
            type="text"
            inputMode={fractional ? 'decimal' : 'numeric'}
            autoComplete="off"
            value={text}
            onChange={(event) => type(event.target.value)}
            onFocus={(event) => event.target.select()}
            onBlur={() => take(reading)}
            onKeyDown={onKeyDown}
          />
          {unit && <span className="muted">{unit}</span>}
        </>
      )}
    </Field>
  );
}
