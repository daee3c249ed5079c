import type { Editor } from '../../../editor/editor.ts';
import { currentLevel } from '../../../editor/in-view.ts';
import type { Feedback, Gesture, Pointer } from '../../../editor/tools/tool.ts';
import { sameCell, type Cell } from '../../../grid/cell.ts';
import { gridOf } from '../../../grid/grid.ts';
import { minus, moved } from '../../../grid/vector.ts';
import type { Token } from '../../../model/play.ts';
import { formatNumber } from '../../../model/words.ts';
import { isWatching } from '../../../plan/play/seeing.ts';
import { landingOf, stairsAt } from '../../../plan/play/stairs.ts';
import { keptOn, withLevelPlay } from '../../../plan/play/state.ts';
import { movedTo, tokenCentre, withToken } from '../../../plan/play/tokens.ts';
import { stepsBetween, walk } from '../../../plan/play/walking.ts';
import { takeStairs } from '../actions.ts';
import {
  commitPlay,
  currentPlay,
  lookingRound,
  partyPlan,
  playHere,
  playSession,
  previewPlay,
} from '../session.ts';

/** A walking token goes this many steps out of its way to reach the pointer, and no more. */
const DETOUR = 5;

/**
 * With sight on, one of the party walks after the pointer and looks round at every step, so a
 * careless drag reveals nothing behind a wall. Any other token, or any with Alt, is lifted.
 */
export function dragToken(editor: Editor, token: Token, press: Pointer): Gesture {
  const level = currentLevel(editor);
  const grid = gridOf(level.grid);
  const start: Cell = { row: token.row, col: token.col };
  const sees = currentPlay(editor).sight && isWatching(token);
  let at = start;
  let walked = 0;
  /** The shortest way from the start, or a straight line once the token has been lifted. */
  let way: Cell[] = [start];
  let wasLifted = false;
  playSession(editor).setState({ tokenId: token.id });

  const standingAt = (cell: Cell) => withToken(playHere(editor), movedTo(token, cell));

  function walkTo(goal: Cell): void {
    const steps = walk(partyPlan(editor), at, goal, stepsBetween(grid, at, goal) + DETOUR);
    if (!steps) return;
    for (const cell of steps.slice(1)) previewPlay(editor, lookingRound(editor, standingAt(cell)));
    at = goal;
    walked += steps.length - 1;
    way = (wasLifted ? null : walk(partyPlan(editor), start, at, walked)) ?? [start, at];
  }

  function liftTo(goal: Cell): void {
    previewPlay(editor, withLevelPlay(currentPlay(editor), standingAt(goal)));
    [at, way, wasLifted] = [goal, [start, goal], true];
  }

  function showDrag(goal: Cell): Feedback {
    const steps = wasLifted ? stepsBetween(grid, start, at) : way.length - 1;
    const text = `${formatNumber(Math.round(steps * level.distance * 10) / 10)} ${level.distanceUnit}`;
    const centreOf = (cell: Cell) => tokenCentre(grid, movedTo(token, cell));
    const isBlocked = !sameCell(at, goal);
    const barredFrom = isBlocked ? centreOf(goal) : null;
    const drag = { token, way: way.map(centreOf), barredFrom, distance: steps > 0 ? text : '' };
    playSession(editor).setState({ drag });
    const measure = isBlocked ? `${text}. The way is shut; Alt lifts the token over walls.` : text;
    return { measure, cursor: 'grabbing' };
  }

  return {
    move({ point, alt }) {
      const goal = keptOn(
        level,
        grid.cellAt(moved(grid.centre(start), minus(point, press.point), 1)),
      );
      if (!sameCell(goal, at)) (sees && !alt ? walkTo : liftTo)(goal);
      return showDrag(goal);
    },
    finish() {
      if (!playSession(editor).getState().draft) return;
      const play = lookingRound(editor, playHere(editor));
      const stairs = token.party && !sameCell(at, start) && stairsAt(partyPlan(editor), at);
      if (token.party) playSession(editor).setState({ keyCell: null });
      if (stairs && landingOf(editor.document.getState().committed, stairs)) {
        takeStairs(editor, stairs, [movedTo(token, at)], play);
      } else commitPlay(editor, play);
    },
  };
}
