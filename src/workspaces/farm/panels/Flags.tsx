import { useMemo } from 'react';
import type { Editor } from '../../../editor/editor.ts';
import { setFocus } from '../../../editor/in-view.ts';
import { reveal } from '../../../editor/viewport/camera.ts';
import { findForbidden, type Forbidden } from '../../../farm/forbidden.ts';
import { pieceLabel } from '../../../farm/pieces.ts';
import { countNames } from '../../../farm/report/shopping.ts';
import { regionFromCells } from '../../../grid/region.ts';
import { capitalised, formatNumber } from '../../../model/words.ts';
import { Section } from '../../../ui/controls/Section.tsx';
import { useEditor } from '../../../ui/editor-context.ts';
import type { SurveyProps } from './use-survey.ts';

const MAX_LISTED = 50;

function show(editor: Editor, { piece, cells }: Forbidden): void {
  setFocus(editor, { type: 'tilex', id: piece.id });
  reveal(editor, regionFromCells(cells));
}

/** What the game would not allow, and what a save holds that is not known here. */
export function Flags({ survey }: SurveyProps) {
  const editor = useEditor();
  const flagged = useMemo(() => findForbidden(survey), [survey]);
  const unknown = countNames(
    survey.pieces
      .filter(({ item }) => item.type === 'object' && item.kind === 'unknown')
      .map(pieceLabel),
  );
  return (
    <>
      {flagged.length > 0 && (
        <Section title={`Not allowed in the game (${formatNumber(flagged.length)})`}>
          <ul className="farm-work">
            {flagged.slice(0, MAX_LISTED).map((flag) => (
              <li key={`${flag.piece.id} ${flag.reason}`}>
                <button type="button" className="link" onClick={() => show(editor, flag)}>
                  {capitalised(pieceLabel(flag.piece))}
                </button>
                : {flag.reason}
              </li>
            ))}
            {flagged.length > MAX_LISTED && <li>The rest are marked on the map.</li>}
          </ul>
        </Section>
      )}
      {unknown.length > 0 && (
        <Section title="Unknown things, kept as blockers">
          <ul className="farm-work">
            {unknown.map(({ name, count }) => (
              <li key={name}>
                {formatNumber(count)} × {name}
              </li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}
