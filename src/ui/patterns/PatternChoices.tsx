import type { ReactNode } from 'react';
import type { Pattern } from '../../grid/pattern.ts';
import type { NamedPattern } from '../../model/named-patterns.ts';
import { PatternThumbnail } from '../controls/PatternThumbnail.tsx';
import { usePatternGrid } from './use-library.ts';
import './patterns.css';

interface Props {
  readonly label: string;
  readonly patterns: readonly NamedPattern[];
  readonly chosen: Pattern | null;
  readonly onChoose: (pattern: Pattern) => void;
  /** Further buttons, after the Patterns. */
  readonly children?: ReactNode;
}

export function PatternChoices({ label, patterns, chosen, onChoose, children }: Props) {
  const grid = usePatternGrid();
  return (
    <fieldset className="choice-grid pattern-choices">
      <legend className="muted">{label}</legend>
      {patterns.map(({ name, pattern }, index) => (
        <button
          key={`${index} ${name}`}
          type="button"
          title={name}
          aria-label={name}
          aria-pressed={pattern.rows === chosen?.rows}
          onClick={() => onChoose(pattern)}
        >
          <PatternThumbnail pattern={pattern} grid={grid} />
        </button>
      ))}
      {children}
    </fieldset>
  );
}
