import { shallow } from 'zustand/shallow';
import type { Editor } from '../../editor/editor.ts';
import { currentLevel } from '../../editor/in-view.ts';
import { isOnSelection } from '../../editor/selection/drag.ts';
import type { Habits } from '../../editor/shell.ts';
import { thingAt } from '../../editor/tools/hit.ts';
import { inspectTool } from '../../editor/tools/point.ts';
import type { Pointer } from '../../editor/tools/tool.ts';
import { forbiddenReason } from '../../farm/forbidden.ts';
import { refitInteriors } from '../../farm/interiors/levels.ts';
import { isPiece, pieceLabel } from '../../farm/pieces.ts';
import { piecesOf } from '../../model/edits/fragments/fragment.ts';
import { updateTilex } from '../../model/edits/tilexes.ts';
import { getTilex } from '../../model/lookup.ts';
import { goInsideAt } from './interiors.ts';
import { currentSurvey } from './settings.ts';

const isPointing = (editor: Editor) => editor.tools.getState().tool === inspectTool;

/** A tap picks a thing up, and only then does a finger drag it. */
function isOnPicked(editor: Editor, finger: Pointer): boolean {
  const { focus, isPicked } = editor.viewport.getState();
  const thing = thingAt(editor, finger.point);
  const isThing =
    thing.type === 'tilex' && getTilex(editor.document.getState().game, thing.id).item !== null;
  return isOnSelection(editor, finger) || (isPicked && isThing && shallow(thing, focus));
}

export const FARM_HABITS: Habits = {
  leavesGround: true,
  settle: refitInteriors,
  pansAt: (editor, finger) => isPointing(editor) && !isOnPicked(editor, finger),
  open: (editor, { cell }) => isPointing(editor) && goInsideAt(editor, cell),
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
