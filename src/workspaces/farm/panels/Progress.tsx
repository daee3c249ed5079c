interface Props {
  readonly label: string;
  /** Null when there is no telling. */
  readonly fraction: number | null;
}

export function Progress({ label, fraction }: Props) {
  return (
    <label className="farm-progress muted">
      {label}…
      <progress value={fraction ?? undefined} />
    </label>
  );
}
