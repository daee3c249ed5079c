import { checkEditable } from '../../editor/active-room.ts';
import { previewMore } from '../../editor/changes.ts';
import type { Editor } from '../../editor/editor.ts';
import { currentPlan } from '../../editor/in-view.ts';
import type { Tool } from '../../editor/tools/tool.ts';
import { cellOverlay, DANGER } from '../../editor/viewport/overlays.ts';
import { removePieces, updateFarm } from '../../farm/edits.ts';
import { isFlat, isPiece, type Piece } from '../../farm/pieces.ts';
import type { Cell } from '../../grid/cell.ts';
import { updateTilex } from '../../model/edits/tilexes.ts';
import { getRoom } from '../../model/lookup.ts';
import { Refusal } from '../../model/refusal.ts';
import { checkOnLevel } from './feedback.ts';
import { painting } from './placing-tools.ts';
import { currentSurvey } from './settings.ts';

/** The thing in front on a cell. */
function pieceAt(editor: Editor, cell: Cell): Piece | undefined {
  return currentPlan(editor).tilexesAt(cell).findLast(isPiece);
}

function editable(editor: Editor, piece: Piece): Piece {
  checkEditable(getRoom(editor.document.getState().game, piece.room));
  return piece;
}

export const removeTool: Tool = {
  id: 'farm-remove',
  title: 'Remove things',
  key: 'E',
  hint: 'Click or drag to take things off the farm. Hold Shift for a rectangle.',
  hover: (editor, { cell }) => ({ overlay: cellOverlay(cell, DANGER) }),
  begin(editor, { cell, shift }) {
    const { level, game } = currentSurvey(editor);
    const first = pieceAt(editor, cell);
    // A stroke begun on something that stands spares the crops and paths beneath.
    const spares = first !== undefined && !isFlat(editable(editor, first).item) && !shift;
    const gesture = painting(editor, cell, shift ? 'rectangle' : 'trail', (draft, cells) =>
      removePieces(draft, level.id, cells, ({ item }) => !spares || !isFlat(item)),
    );
    return {
      ...gesture,
      finish() {
        if (editor.document.getState().game === game)
          throw new Refusal('There is nothing here to remove.');
      },
    };
  },
};

export const keepTool: Tool = {
  id: 'farm-keep',
  title: 'Keep in place',
  key: 'K',
  hint: 'Click a sprinkler or a scarecrow to keep it where it is, or to let the planner move it.',
  hover: (editor, { cell }) => ({ overlay: cellOverlay(cell) }),
  begin(editor, { cell }) {
    const piece = pieceAt(editor, cell);
    if (!piece || !('keep' in piece.item)) {
      throw new Refusal('Only sprinklers and scarecrows are ever moved by the planner.');
    }
    const item = { ...piece.item, keep: !piece.item.keep };
    previewMore(editor, (draft) => updateTilex(draft, editable(editor, piece).id, { item }));
    return { label: item.keep ? 'Keep in place' : 'Free to move' };
  },
};

export const spotTool: Tool = {
  id: 'farm-spot',
  title: 'Gather here',
  key: 'N',
  hint: 'Click the spot that your sprinklers should be near.',
  hover: (editor, { cell }) => ({ overlay: cellOverlay(cell) }),
  begin(editor, { cell }) {
    const survey = currentSurvey(editor);
    checkOnLevel(survey, cell);
    previewMore(editor, (draft) =>
      updateFarm(draft, survey.level.id, { spot: { row: cell.row, col: cell.col } }),
    );
  },
};
