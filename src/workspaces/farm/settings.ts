import type { OverlayName } from '../../draw/farm/overlays.ts';
import { change } from '../../editor/changes.ts';
import type { Editor } from '../../editor/editor.ts';
import { explain } from '../../editor/notices.ts';
import { editorStore } from '../../editor/per-editor.ts';
import { refreshHover } from '../../editor/tools/gestures.ts';
import { updateFarm } from '../../farm/edits.ts';
import type { Strategy } from '../../farm/open-ground/layout.ts';
import { builtInSprinkler } from '../../farm/reach.ts';
import { surveyOf, type Survey } from '../../farm/survey.ts';
import type { Farm, FarmItem, Ground, SprinklerModel } from '../../model/farm-items.ts';

/** `best` is the planner, on the Level as it is. The others lay out a number on open ground. */
export type LayoutMode = 'best' | Strategy | 'stroke';

/** The Farm toolbar's choices. Those that belong to one farm are in its Level. */
export interface FarmSettings {
  readonly mode: LayoutMode;
  /** How many an open-ground layout places. */
  readonly count: number;
  /** What open-ground layouts and the sprinkler tool place. */
  readonly model: SprinklerModel;
  /** What the build tool places. */
  readonly thing: FarmItem;
  /** Whether a drag with a fence or a path makes a rectangle even without Shift. */
  readonly isBoxed: boolean;
  readonly ground: Ground;
  readonly hiddenOverlays: readonly OverlayName[];
  /** Whether what the plan moves or adds is marked. */
  readonly showsChanges: boolean;
  /** Whether the map shows the farm as it stands in the game, in place of the plan. */
  readonly showsCurrent: boolean;
}

export const farmSettings = editorStore<FarmSettings>(
  () => ({
    mode: 'best',
    count: 25,
    model: builtInSprinkler('basic'),
    thing: { type: 'scarecrow', deluxe: false, keep: true },
    isBoxed: false,
    ground: 'water',
    hiddenOverlays: ['drySoil'],
    showsChanges: true,
    showsCurrent: false,
  }),
  (editor, settings) => {
    const { document, viewport } = editor;
    // An edit changes the plan, so that is what has to be seen.
    const showPlan = () =>
      settings.getState().showsCurrent && settings.setState({ showsCurrent: false });
    viewport.subscribe(({ levelId }, before) => levelId !== before.levelId && showPlan());
    document.subscribe(({ gameId, committed }, before) => {
      showPlan();
      // What was said of a placement holds until the next change. Its own comes from a preview.
      if (committed !== before.committed && before.game === before.committed) {
        explain(editor, null);
        // The viewport has yet to leave a Level that this change took away.
        queueMicrotask(() => refreshHover(editor));
      }
      // A farm that has just been opened starts on the planner, which shows what it needs.
      if (gameId !== before.gameId) settings.setState({ mode: 'best' });
    });
  },
);

/** The Level in view, as it is on screen. Refuses on hexes. */
export function currentSurvey(editor: Editor): Survey {
  const { game } = editor.document.getState();
  const { levelId } = editor.viewport.getState();
  return surveyOf(game, levelId);
}

export function changeFarm(editor: Editor, label: string, fields: Partial<Farm>): void {
  change(editor, label, (draft) => updateFarm(draft, editor.viewport.getState().levelId, fields));
}
