import { useMemo } from 'react';
import type { Changes } from '../../../farm/report/changes.ts';
import { describeWork } from '../../../farm/report/work.ts';

export function WorkList({ changes }: { readonly changes: Changes }) {
  const work = useMemo(() => describeWork(changes), [changes]);
  if (work.length === 0) return <p>Nothing has to change.</p>;
  return (
    <ul className="farm-work">
      {work.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}
