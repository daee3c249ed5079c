import { Download } from 'lucide-react';
import { useEffect, useMemo } from 'react';
import { useStore } from 'zustand';
import { report as reportError } from '../../../editor/notices.ts';
import { stillStands } from '../../../farm/open-ground/laid-out.ts';
import { fitsLevel } from '../../../farm/open-ground/level.ts';
import type { Survey } from '../../../farm/survey.ts';
import { download } from '../../../editor/saving/download.ts';
import type { OpenLayout } from '../../../farm/open-ground/layout.ts';
import { layoutReport } from '../../../farm/open-ground/report.ts';
import { counted, formatNumber } from '../../../model/words.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { Section } from '../../../ui/controls/Section.tsx';
import { useEditor } from '../../../ui/editor-context.ts';
import { lastReport, recallReport } from '../open-ground.ts';

/** A longer text would hold up the page, and nobody reads it there. */
const LONGEST_SHOWN = 60_000;

interface Props {
  readonly layout: OpenLayout;
  readonly spiralPerimeter: number | null;
}

/** The report of the Level's open-ground layout, for as long as that layout stands. */
export function useLayoutReport(survey: Survey): Props | null {
  const editor = useEditor();
  const { laidOut } = survey.farm;
  const { made } = useStore(lastReport(editor));
  useEffect(() => {
    if (laidOut)
      recallReport(editor, laidOut).catch((error: unknown) => reportError(editor, error));
  }, [editor, laidOut]);
  return useMemo(
    () =>
      made?.laidOut === laidOut && stillStands(survey, made.laidOut, made.layout) ? made : null,
    [survey, laidOut, made],
  );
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
      {!fitsLevel(layout) && (
        <p className="callout warning">
          This layout is too large for a level, so only its report is shown.
        </p>
      )}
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
