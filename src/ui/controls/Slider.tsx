import { Field, type FieldProps } from './Field.tsx';

interface Props extends FieldProps {
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly step?: number;
  /** Called all along a drag. */
  readonly onChange: (value: number) => void;
  /** Called when the drag or the key press ends. */
  readonly onSettle?: () => void;
  readonly format?: (value: number) => string;
}

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

export function Slider({
  value,
  min,
  max,
  step = 1,
  onChange,
  onSettle,
  format = String,
  ...field
}: Props) {
  return (
    <Field {...field}>
      {(control) => (
        <>
          <input
            {...control}
            {...{ value, min, max, step }}
            type="range"
            aria-valuetext={format(value)}
            onChange={(event) => onChange(event.target.valueAsNumber)}
            onPointerUp={onSettle}
            onKeyUp={onSettle}
          />
          <span className="slider-value" aria-hidden>
            {format(value)}
          </span>
        </>
      )}
    </Field>
  );
}
