import { Download } from 'lucide-react';
import { useMemo } from 'react';
import { download } from '../../../editor/saving/download.ts';
import type { OpenLayout } from '../../../farm/open-ground/layout.ts';
import { layoutReport } from '../../../farm/open-ground/report.ts';
import { counted, formatNumber } from '../../../model/words.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { Section } from '../../../ui/controls/Section.tsx';

/** A longer text would hold up the page, and nobody reads it there. */
const LONGEST_SHOWN = 60_000;

interface Props {
  readonly layout: OpenLayout;
  readonly spiralPerimeter: number | null;
}

export function LayoutReport({ layout, spiralPerimeter }: Props) {
  const report = useMemo(() => layoutReport(layout), [layout]);
  const isLong = report.length > LONGEST_SHOWN;
  const save = () => download('sprinklers.txt', report);
  return (
    <Section title="Layout report">
      <p className="callout farm-headline">
        Perimeter {formatNumber(layout.perimeter)}
        {spiralPerimeter !== null && `; the spiral’s is ${formatNumber(spiralPerimeter)}`}
      </p>
      <p className="muted">
        That counts each corner twice. The wall takes {counted(layout.wallTiles - 1, 'fence')} and a
        gate.
      </p>
      <textarea
        className="farm-report"
        aria-label="Sprinkler report"
        readOnly
        wrap="off"
        rows={12}
        value={isLong ? report.slice(0, report.indexOf('map of')) : report}
      />
      {isLong && <p className="muted">The map is too large to show here, and is in the file.</p>}
      <Button icon={Download} onClick={save}>
        Save as text
      </Button>
    </Section>
  );
}
