import { useId, type ChangeEvent } from 'react';
import { Field, type FieldProps } from './Field.tsx';

interface Props extends FieldProps {
  readonly value: string;
  /** Called at every keystroke, so that closing the tab loses nothing. Give edits a `merge` key. */
  readonly onChange: (value: string) => void;
  readonly onEnter?: () => void;
  readonly placeholder?: string;
  readonly multiline?: boolean;
  readonly suggestions?: readonly string[];
}

export function TextField(props: Props) {
  const { value, onChange, onEnter, placeholder, multiline, suggestions, ...field } = props;
  const listId = useId();
  const shared = {
    value,
    placeholder,
    onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      onChange(event.target.value),
  };
  return (
    <Field {...field} stacked={multiline}>
      {(control) =>
        multiline ? (
          <textarea {...control} {...shared} rows={2} />
        ) : (
          <>
            <input
              list={suggestions && listId}
              {...control}
              {...shared}
              type="text"
              autoComplete="off"
              onKeyDown={(event) => event.key === 'Enter' && onEnter?.()}
            />
            {suggestions && (
              <datalist id={listId}>
                {suggestions.map((text) => (
                  <option key={text}>{text}</option>
                ))}
              </datalist>
            )}
          </>
        )
      }
    </Field>
  );
}
