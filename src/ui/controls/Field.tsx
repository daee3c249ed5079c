import { useId, type ReactNode } from 'react';

export interface FieldProps {
  readonly label: string;
  /** A sentence that says what is wrong with the value. It shows beside the field. */
  readonly problem?: string | null | undefined;
  readonly disabled?: boolean;
}

interface ControlProps {
  readonly id: string;
  readonly disabled: boolean | undefined;
  readonly 'aria-invalid': boolean;
  readonly 'aria-describedby': string | undefined;
}

interface Props extends FieldProps {
  /** Puts the label above the control, for long text. */
  readonly stacked?: boolean;
  readonly children: (control: ControlProps) => ReactNode;
}

/** A label, a control and its problem. In a toolbar they stand in line; in a panel, in columns. */
export function Field({ label, problem, disabled, stacked, children }: Props) {
  const id = useId();
  const problemId = problem ? `${id}-problem` : undefined;
  return (
    <div className={stacked ? 'field stacked' : 'field'}>
      <label htmlFor={id}>{label}</label>
      <div className="control">
        {children({
          id,
          disabled,
          'aria-invalid': Boolean(problem),
          'aria-describedby': problemId,
        })}
      </div>
      {problem && (
        <p id={problemId} className="problem" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}

/** A value that can be read and not changed. */
export function Fact({
  label,
  children,
}: {
  readonly label: string;
  readonly children: ReactNode;
}) {
  return (
    <div className="field">
      <span className="label">{label}</span>
      <span className="control">{children}</span>
    </div>
  );
}
