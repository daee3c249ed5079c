import type { LucideIcon } from 'lucide-react';
import { useId } from 'react';
import { capitalised } from '../../model/words.ts';
import { Field, type FieldProps } from './Field.tsx';

export interface Choice<Value> {
  readonly value: Value;
  readonly title: string;
  readonly icon?: LucideIcon;
}

interface Props<Value> extends FieldProps {
  readonly value: Value;
  readonly choices: readonly Choice<Value>[];
  readonly onChange: (value: Value) => void;
}

export function SelectField<Value extends string | number | null>({
  value,
  choices,
  onChange,
  ...field
}: Props<Value>) {
  return (
    <Field {...field}>
      {(control) => (
        <select
          {...control}
          value={String(value)}
          onChange={(event) => onChange(choices[event.target.selectedIndex]!.value)}
        >
          {choices.map((choice) => (
            <option key={String(choice.value)} value={String(choice.value)}>
              {choice.title}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** Two to four choices, all in sight. They are radio buttons to the keyboard and to tests. */
export function Segmented<Value extends string | number | boolean | null>({
  label,
  value,
  choices,
  onChange,
  disabled,
}: Props<Value>) {
  const name = useId();
  return (
    <div className="segmented" role="radiogroup" aria-label={label}>
      {choices.map(({ value: own, title, icon: Icon }) => (
        <label key={String(own)}>
          <input
            type="radio"
            name={name}
            checked={own === value}
            disabled={disabled}
            onChange={() => onChange(own)}
          />
          {Icon && <Icon aria-hidden />}
          {title}
        </label>
      ))}
    </div>
  );
}

interface CheckboxProps extends Omit<FieldProps, 'problem'> {
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
}

export function Checkbox({ label, checked, onChange, disabled }: CheckboxProps) {
  return (
    <label className="checkbox">
      <input
        type="checkbox"
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.target.checked)}
      />
      {label}
    </label>
  );
}

/** Choices whose titles are their own values, in words. */
export function titled<const Value extends string>(values: readonly Value[]) {
  return values.map((value) => ({ value, title: capitalised(value.replaceAll('-', ' ')) }));
}
