import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  readonly title: string;
  /** Starts folded, for options that most people never need. */
  readonly folded?: boolean;
  readonly children: ReactNode;
}

/** A titled group of fields in a panel, which the user can fold. */
export function Section({ title, folded, children }: Props) {
  return (
    <details className="section" open={!folded}>
      <summary>
        <ChevronRight aria-hidden />
        {title}
      </summary>
      <div className="stack">{children}</div>
    </details>
  );
}
