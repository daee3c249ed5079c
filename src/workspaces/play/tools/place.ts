import type { Editor } from '../../../editor/editor.ts';
import { currentLevel } from '../../../editor/in-view.ts';
import { setTool } from '../../../editor/tools/gestures.ts';
import type { Feedback, Pointer, Tool } from '../../../editor/tools/tool.ts';
import { regionOverlay } from '../../../editor/viewport/overlays.ts';
import { gridOf } from '../../../grid/grid.ts';
import { Refusal } from '../../../model/refusal.ts';
import { tokenCells } from '../../../plan/play/tokens.ts';
import { addToken } from '../actions.ts';
import { currentPlay, partyPlan } from '../session.ts';
import { PARTY_COLORS, playSettings, partyOn, type TokenKind } from '../settings.ts';
import { playTool } from './play.ts';

/** The first stands for the whole party. Each further one gets a colour and a number of its own. */
function nextHero(editor: Editor): TokenKind {
  const party = currentPlay(editor).levels.flatMap(({ tokens }) =>
    tokens.filter((each) => each.party),
  );
  const first = partyOn(currentLevel(editor));
  if (party.length === 0) return first;
  const number = party.length + 1;
  const color = PARTY_COLORS[party.length % PARTY_COLORS.length]!;
  return { ...first, name: `Hero ${number}`, letter: String(number), color };
}

function placing(kindOf: (editor: Editor) => TokenKind): Pick<Tool, 'hover' | 'begin'> {
  function hover(editor: Editor, { cell }: Pointer): Feedback {
    const { size, color, name } = kindOf(editor);
    const cells = tokenCells(gridOf(currentLevel(editor).grid), { ...cell, size });
    return { overlay: regionOverlay(cells, color.slice(0, 7)), measure: name };
  }
  return {
    hover,
    begin: (editor) => ({
      move: (pointer) => hover(editor, pointer),
      finish({ cell, shift }) {
        if (!partyPlan(editor).contains(cell.row, cell.col)) {
          throw new Refusal('A token has to stand on the level.');
        }
        addToken(editor, kindOf(editor), cell);
        if (!shift) setTool(editor, playTool);
      },
    }),
  };
}

export const partyTool: Tool = {
  id: 'party-token',
  title: 'Party token',
  key: 'A',
  hint: 'Click to put down the party. Hold Shift to put down several.',
  touchHint: () => 'Tap to put down the party, or one more of it.',
  ...placing(nextHero),
};

export const creatureTool: Tool = {
  id: 'creature-token',
  title: 'Creature token',
  key: 'C',
  hint: 'Click to put down a hidden creature. Hold Shift for several.',
  touchHint: () => 'Tap to put down a hidden creature.',
  ...placing((editor) => playSettings(editor).getState().creature),
};
