import { useMemo } from 'react';
import { reveal } from '../../editor/camera.ts';
import { setFocus } from '../../editor/store.ts';
import { findForbidden, type Forbidden } from '../../farm/forbidden.ts';
import { pieceLabel } from '../../farm/pieces.ts';
import { countNames } from '../../farm/report/shopping.ts';
import { regionFromCells } from '../../grid/region.ts';
import { capitalised, formatNumber } from '../../model/words.ts';
import { Section } from '../controls/Section.tsx';
import type { SurveyProps } from './use-survey.ts';

const MAX_LISTED = 50;

function show({ piece, cells }: Forbidden): void {
  setFocus({ type: 'tilex', id: piece.id });
  reveal(regionFromCells(cells));
}

/** What the game would not allow, and what a save holds that is not known here. */
export function Flags({ survey }: SurveyProps) {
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
                <button type="button" className="link" onClick={() => show(flag)}>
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
