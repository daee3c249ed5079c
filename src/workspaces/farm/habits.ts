import { currentLevel } from '../../editor/in-view.ts';
import type { Habits } from '../../editor/shell.ts';
import { forbiddenReason } from '../../farm/forbidden.ts';
import { isPiece, pieceLabel } from '../../farm/pieces.ts';
import { piecesOf } from '../../model/edits/fragments/fragment.ts';
import { updateTilex } from '../../model/edits/tilexes.ts';
import { currentSurvey } from './settings.ts';

export const FARM_HABITS: Habits = {
  leavesGround: true,
  // What the player has moved, the planner leaves where it is.
  afterMove(draft, { parts }) {
    for (const { tilex } of parts.flatMap(piecesOf)) {
      const { id, item } = tilex;
      if (item && 'keep' in item && !item.keep)
        updateTilex(draft, id, { item: { ...item, keep: true } });
    }
  },
  describe(editor, tilex) {
    if (!isPiece(tilex) || currentLevel(editor).grid.kind === 'hex') return null;
    const reason = forbiddenReason(currentSurvey(editor), tilex);
    return {
      name: pieceLabel(tilex),
      objection: reason && `The game would not allow this. ${reason}`,
    };
  },
};
