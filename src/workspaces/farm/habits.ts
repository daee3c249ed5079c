import { shallow } from 'zustand/shallow';
import type { Editor } from '../../editor/editor.ts';
import { currentLevel } from '../../editor/in-view.ts';
import { isOnSelection } from '../../editor/selection/drag.ts';
import type { Habits } from '../../editor/shell.ts';
import { thingAt } from '../../editor/tools/hit.ts';
import { inspectTool } from '../../editor/tools/point.ts';
import type { Pointer } from '../../editor/tools/tool.ts';
import { recordScenery } from '../../farm/edits.ts';
import { objectionTo } from '../../farm/forbidden.ts';
import { isFlower } from '../../farm/hives.ts';
import { recordFixtures, refitInteriors } from '../../farm/interiors/levels.ts';
import { pieceOfSpread, settleMove } from '../../farm/moving.ts';
import { isPiece, pieceLabel } from '../../farm/pieces.ts';
import { cellRegion } from '../../grid/region.ts';
import { getTilex } from '../../model/lookup.ts';
import { capitalised } from '../../model/words.ts';
import { describeHives } from './feedback.ts';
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
  settle: (game, before) => refitInteriors(recordScenery(recordFixtures(game), before)),
  pansAt: (editor, finger) => isPointing(editor) && !isOnPicked(editor, finger),
  open: (editor, { cell }) => isPointing(editor) && goInsideAt(editor, cell),
  afterMove: settleMove,
  partAt: (game, tilex, cell) => (isPiece(tilex) ? pieceOfSpread(game, tilex, cell) : null),
  describe(editor, tilex, cell) {
    if (!isPiece(tilex) || currentLevel(editor).grid.kind === 'hex') return null;
    const survey = currentSurvey(editor);
    const bees = cell && isFlower(tilex.item) ? `, ${describeHives(survey, cellRegion(cell))}` : '';
    return {
      name: capitalised(pieceLabel(tilex)) + bees,
      objection: objectionTo(survey, tilex, cell),
    };
  },
};
