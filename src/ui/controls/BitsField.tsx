import { Field } from './Field.tsx';

interface Props {
  readonly text: string;
  readonly problem: string | null;
  readonly onChange: (text: string) => void;
  readonly onBlur?: () => void;
}

/** A Pattern as rows of typed digits. */
export function BitsField({ text, problem, onChange, onBlur }: Props) {
  return (
    <Field label="Ones and zeroes" stacked problem={problem}>
      {(control) => (
        <textarea
          {...control}
          className="bits"
          wrap="off"
          spellCheck={false}
          value={text}
          onChange={(event) => onChange(event.target.value)}
          onBlur={onBlur}
        />
      )}
    </Field>
  );
}
