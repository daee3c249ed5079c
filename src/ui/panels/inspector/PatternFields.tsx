import { useState } from 'react';
import { change } from '../../../editor/changes.ts';
import { patternToBits } from '../../../grid/pattern.ts';
import { placePattern } from '../../../grid/region.ts';
import { readTypedPattern } from '../../../grid/typed-pattern.ts';
import { reshapeTilex } from '../../../model/edits/reshape.ts';
import { LIMITS } from '../../../model/limits.ts';
import { tilexRegion } from '../../../model/lookup.ts';
import type { Game, Tilex } from '../../../model/records.ts';
import { BitsField } from '../../controls/BitsField.tsx';
import { Section } from '../../controls/Section.tsx';
import { useEditor } from '../../editor-context.ts';

/** Larger Patterns are better edited on the map. */
const MAX_TYPED_CELLS = 128 * 128;

export function PatternFields({ game, tilex }: { readonly game: Game; readonly tilex: Tilex }) {
  const editor = useEditor();
  const [typed, setTyped] = useState<string | null>(null);
  const reading = typed === null ? null : readTypedPattern(typed, LIMITS.levelSide);

  function take(): void {
    if (reading === null || typeof reading === 'string') return;
    change(editor, 'Edit Pattern', (draft) =>
      reshapeTilex(draft, tilex.id, placePattern(reading, tilex)),
    );
    setTyped(null);
  }

  return (
    <Section title={tilex.pattern === null ? 'Pattern' : `Pattern no. ${tilex.pattern}`} folded>
      {tilex.height * tilex.width > MAX_TYPED_CELLS ? (
        <p className="muted">This Pattern is too large to type. Paint and erase it on the map.</p>
      ) : (
        <BitsField
          text={typed ?? patternToBits(tilexRegion(game, tilex)).join('\n')}
          problem={typeof reading === 'string' ? reading : null}
          onChange={setTyped}
          onBlur={take}
        />
      )}
    </Section>
  );
}
