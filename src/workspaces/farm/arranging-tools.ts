import { checkEditable } from '../../editor/active-room.ts';
import { previewInstead, previewMore } from '../../editor/changes.ts';
import type { Editor } from '../../editor/editor.ts';
import { currentPlan, setFocus } from '../../editor/in-view.ts';
import { explain } from '../../editor/notices.ts';
import type { Feedback, Tool } from '../../editor/tools/tool.ts';
import { cellOverlay, DANGER, regionOverlay } from '../../editor/viewport/overlays.ts';
import { removePieces, updateFarm } from '../../farm/edits.ts';
import { forbiddenReason } from '../../farm/forbidden.ts';
import { isFlat, isPiece, pieceLabel, type Piece } from '../../farm/pieces.ts';
import { sameCell, type Cell } from '../../grid/cell.ts';
import { shiftTilex, updateTilex } from '../../model/edits/tilexes.ts';
import { getRoom, tilexRegion } from '../../model/lookup.ts';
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

function describe(editor: Editor, piece: Piece): Feedback {
  const survey = currentSurvey(editor);
  const reason = forbiddenReason(survey, piece);
  return {
    overlay: regionOverlay(tilexRegion(survey.game, piece), reason ? DANGER : undefined, null),
    measure: reason ? `${pieceLabel(piece)}: ${reason}` : pieceLabel(piece),
  };
}

export const moveTool: Tool = {
  id: 'farm-move',
  title: 'Move things',
  key: 'M',
  hint: 'Drag a building, a sprinkler or anything else on the farm.',
  hover(editor, { cell }) {
    const piece = pieceAt(editor, cell);
    return piece ? { ...describe(editor, piece), cursor: 'move' } : { cursor: 'default' };
  },
  begin(editor, { cell: start }) {
    const survey = currentSurvey(editor);
    const found = pieceAt(editor, start);
    if (!found) throw new Refusal('There is nothing here to move.');
    const piece = editable(editor, found);
    const { id, item } = piece;
    const moved = () => currentSurvey(editor).pieces.find((each) => each.id === id)!;
    setFocus(editor, { type: 'tilex', id });
    return {
      label: `Move ${pieceLabel(piece)}`,
      move({ cell }) {
        const to = { row: piece.row + cell.row - start.row, col: piece.col + cell.col - start.col };
        previewInstead(editor, (draft) => {
          if (sameCell(cell, start)) return;
          shiftTilex(draft, id, to);
          if ('keep' in item) updateTilex(draft, id, { item: { ...item, keep: true } });
        });
        return { ...describe(editor, moved()), cursor: 'move' };
      },
      finish({ cell }) {
        checkOnLevel(survey, cell);
        const reason = forbiddenReason(currentSurvey(editor), moved());
        if (reason) explain(editor, `The game would not allow this. ${reason}`);
      },
    };
  },
};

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
