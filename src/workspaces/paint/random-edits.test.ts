import { describe, expect, test, vi } from 'vitest';
import { createDungeon } from '../../dungeon/generate.ts';
import { redo, undo } from '../../editor/changes.ts';
import { currentPlan } from '../../editor/in-view.ts';
import { openGame } from '../../editor/open-game.ts';
import { DEFAULT_GRIDS } from '../../grid/grid.ts';
import { createGame } from '../../model/edits/levels.ts';
import { levelBox } from '../../model/lookup.ts';
import { createRandom } from '../../model/random.ts';
import { parseGame } from '../../model/validate.ts';
import { FloorPlan } from '../../plan/floor-plan.ts';
import { stubClipboard } from './fixtures/clipboard.ts';
import { editor } from './fixtures/drawing.ts';
import { ACTIONS } from './fixtures/random-edits.ts';

stubClipboard();

/** All that a plan can tell. */
function survey(plan) {
  const { height, width } = plan.level;
  const cells = Array.from({ length: height * width }, (_, at) => ({
    row: Math.floor(at / width),
    col: at % width,
  }));
  const edges = cells.map(({ row, col }) =>
    plan.grid.corners.map((_, side) => plan.edgeAt(row, col, side)),
  );
  return JSON.stringify([
    plan.owners.join(),
    edges,
    plan.tilexesIn(levelBox(plan.level)).map(({ id }) => id),
  ]);
}

describe.each(['square', 'hex'])('random edits on a %s grid', (grid) => {
  test.each([1, 2, 3, 4])(
    'keep the game valid and can be undone and redone (seed %i)',
    async (seed) => {
      const faults = vi.spyOn(console, 'error');
      const random = createRandom(`${grid} ${seed}`);
      const start =
        seed % 2
          ? createGame('Test', { height: 14, width: 16, grid: DEFAULT_GRIDS[grid] })
          : createDungeon({ seed, rows: 18, cols: 18, levels: 2, grid });
      openGame(editor, start);

      for (let step = 0; step < 90; step++) {
        const before = { ...editor.document.getState(), ...editor.viewport.getState() };
        await Promise.resolve(random.pick(ACTIONS)(random));
        const { game } = editor.document.getState();
        const { levelId } = editor.viewport.getState();
        if (game === before.game && levelId === before.levelId) continue;
        expect(() => parseGame(game)).not.toThrow();
        const fresh = new FloorPlan(game, levelId);
        expect(survey(currentPlan(editor))).toBe(survey(fresh));
      }

      const end = editor.document.getState().game;
      expect(editor.document.getState().history.past.length).toBeGreaterThan(10);
      while (editor.document.getState().history.past.length > 0) undo(editor);
      expect(editor.document.getState().game).toEqual(start);
      while (editor.document.getState().history.future.length > 0) redo(editor);
      expect(editor.document.getState().game).toEqual(end);
      expect(survey(currentPlan(editor))).toBe(
        survey(new FloorPlan(end, editor.viewport.getState().levelId)),
      );
      expect(faults).not.toHaveBeenCalled();
    },
  );
});
