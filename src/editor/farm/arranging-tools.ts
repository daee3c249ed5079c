import { removePieces, updateFarm } from '../../farm/edits.ts';
import { forbiddenReason } from '../../farm/forbidden.ts';
import { isFlat, isPiece, pieceLabel, type Piece } from '../../farm/pieces.ts';
import { sameCell, type Cell } from '../../grid/cell.ts';
import { shiftTilex, updateTilex } from '../../model/edits/tilexes.ts';
import { getRoom, tilexRegion } from '../../model/lookup.ts';
import { Refusal } from '../../model/refusal.ts';
import { checkEditable } from '../active-room.ts';
import { previewInstead, previewMore } from '../changes.ts';
import { explain } from '../notices.ts';
import { cellOverlay, DANGER, regionOverlay } from '../overlays.ts';
import { currentPlan } from '../plans.ts';
import { setFocus, useEditor } from '../store.ts';
import type { Feedback, Tool } from '../tool.ts';
import { checkOnLevel } from './feedback.ts';
import { painting } from './placing-tools.ts';
import { currentSurvey } from './settings.ts';

/** The thing in front on a cell. */
function pieceAt(cell: Cell): Piece | undefined {
  return currentPlan().tilexesAt(cell).findLast(isPiece);
}

function editable(piece: Piece): Piece {
  checkEditable(getRoom(useEditor.getState().game, piece.room));
  return piece;
}

function describe(piece: Piece): Feedback {
  const survey = currentSurvey();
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
  hover({ cell }) {
    const piece = pieceAt(cell);
    return piece ? { ...describe(piece), cursor: 'move' } : { cursor: 'default' };
  },
  begin({ cell: start }) {
    const survey = currentSurvey();
    const found = pieceAt(start);
    if (!found) throw new Refusal('There is nothing here to move.');
    const piece = editable(found);
    const { id, item } = piece;
    const moved = () => currentSurvey().pieces.find((each) => each.id === id)!;
    setFocus({ type: 'tilex', id });
    return {
      label: `Move ${pieceLabel(piece)}`,
      move({ cell }) {
        const to = { row: piece.row + cell.row - start.row, col: piece.col + cell.col - start.col };
        previewInstead((draft) => {
          if (sameCell(cell, start)) return;
          shiftTilex(draft, id, to);
          if ('keep' in item) updateTilex(draft, id, { item: { ...item, keep: true } });
        });
        return { ...describe(moved()), cursor: 'move' };
      },
      finish({ cell }) {
        checkOnLevel(survey, cell);
        const reason = forbiddenReason(currentSurvey(), moved());
        if (reason) explain(`The game would not allow this. ${reason}`);
      },
    };
  },
};

export const removeTool: Tool = {
  id: 'farm-remove',
  title: 'Remove things',
  key: 'E',
  hint: 'Click or drag to take things off the farm. Hold Shift for a rectangle.',
  hover: ({ cell }) => ({ overlay: cellOverlay(cell, DANGER) }),
  begin({ cell, shift }) {
    const { level, game } = currentSurvey();
    const first = pieceAt(cell);
    // A stroke begun on something that stands spares the crops and paths beneath.
    const spares = first !== undefined && !isFlat(editable(first).item) && !shift;
    const gesture = painting(cell, shift ? 'rectangle' : 'trail', (draft, cells) =>
      removePieces(draft, level.id, cells, ({ item }) => !spares || !isFlat(item)),
    );
    return {
      ...gesture,
      finish() {
        if (useEditor.getState().game === game)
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
  hover: ({ cell }) => ({ overlay: cellOverlay(cell) }),
  begin({ cell }) {
    const piece = pieceAt(cell);
    if (!piece || !('keep' in piece.item)) {
      throw new Refusal('Only sprinklers and scarecrows are ever moved by the planner.');
    }
    const item = { ...piece.item, keep: !piece.item.keep };
    previewMore((draft) => updateTilex(draft, editable(piece).id, { item }));
    return { label: item.keep ? 'Keep in place' : 'Free to move' };
  },
};

export const spotTool: Tool = {
  id: 'farm-spot',
  title: 'Gather here',
  key: 'N',
  hint: 'Click the spot that your sprinklers should be near.',
  hover: ({ cell }) => ({ overlay: cellOverlay(cell) }),
  begin({ cell }) {
    const survey = currentSurvey();
    checkOnLevel(survey, cell);
    previewMore((draft) =>
      updateFarm(draft, survey.level.id, { spot: { row: cell.row, col: cell.col } }),
    );
  },
};
