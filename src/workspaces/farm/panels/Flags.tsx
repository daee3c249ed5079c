import type { Editor } from '../../../editor/editor.ts';
import { setFocus } from '../../../editor/in-view.ts';
import { reveal } from '../../../editor/viewport/camera.ts';
import { findForbidden, type Flag } from '../../../farm/forbidden.ts';
import { pieceLabel } from '../../../farm/pieces.ts';
import { countNames } from '../../../farm/report/shopping.ts';
import { regionFromCells } from '../../../grid/region.ts';
import { capitalised, formatNumber } from '../../../model/words.ts';
import { Section } from '../../../ui/controls/Section.tsx';
import { useEditor } from '../../../ui/editor-context.ts';
import type { SurveyProps } from './use-survey.ts';

const MAX_LISTED = 50;

function show(editor: Editor, { piece, cells }: Flag): void {
  setFocus(editor, { type: 'tilex', id: piece.id });
  reveal(editor, regionFromCells(cells));
}

/** What the game would not allow, and what it allows but the player should know of. */
export function Flags({ survey }: SurveyProps) {
  const flags = findForbidden(survey);
  return (
    <>
      <FlagList title="Not allowed in the game" flags={flags.filter((flag) => !flag.isAllowed)} />
      <FlagList title="Worth a look" flags={flags.filter((flag) => flag.isAllowed)} />
    </>
  );
}

function FlagList({ title, flags }: { readonly title: string; readonly flags: readonly Flag[] }) {
  const editor = useEditor();
  if (flags.length === 0) return null;
  return (
    <Section title={`${title} (${formatNumber(flags.length)})`}>
      <ul className="farm-work">
        {flags.slice(0, MAX_LISTED).map((flag) => (
          <li key={`${flag.piece.id} ${flag.reason}`}>
            <button type="button" className="link" onClick={() => show(editor, flag)}>
              {capitalised(pieceLabel(flag.piece))}
            </button>
            : {flag.reason}
          </li>
        ))}
        {flags.length > MAX_LISTED && <li>The rest are marked on the map.</li>}
      </ul>
    </Section>
  );
}

/** What a save holds that is not known here. */
export function UnknownThings({ survey }: SurveyProps) {
  const unknown = countNames(
    survey.pieces
      .filter(({ item }) => item.type === 'object' && item.kind === 'unknown')
      .map(pieceLabel),
  );
  if (unknown.length === 0) return null;
  return (
    <Section title="Unknown things, kept as blockers">
      <ul className="farm-work">
        {unknown.map(({ name, count }) => (
          <li key={name}>
            {formatNumber(count)} × {name}
          </li>
        ))}
      </ul>
    </Section>
  );
}
