import { create } from 'zustand';
import type { OverlayName } from '../../draw/farm/overlays.ts';
import type { Strategy } from '../../farm/open-ground/layout.ts';
import { builtInSprinkler } from '../../farm/reach.ts';
import { surveyOf, type Survey } from '../../farm/survey.ts';
import type { Farm, FarmItem, Ground, SprinklerModel } from '../../model/farm-items.ts';
import { updateFarm } from '../../farm/edits.ts';
import { change } from '../changes.ts';
import { useEditor } from '../store.ts';

/** `best` is the planner, on the Level as it is. The others lay out a number on open ground. */
export type LayoutMode = 'best' | Strategy | 'stroke';

/** The Farm toolbar's choices. Those that belong to one farm are in its Level. */
interface FarmSettings {
  readonly mode: LayoutMode;
  /** How many an open-ground layout places. */
  readonly count: number;
  /** What open-ground layouts and the sprinkler tool place. */
  readonly model: SprinklerModel;
  /** What the build tool places. */
  readonly thing: FarmItem;
  readonly ground: Ground;
  readonly hiddenOverlays: readonly OverlayName[];
  /** Whether what the plan moves or adds is marked. */
  readonly showsChanges: boolean;
  /** Whether the map shows the farm as it stands in the game, in place of the plan. */
  readonly showsCurrent: boolean;
  readonly dialog: 'maps' | 'sheet' | null;
}

export const useFarm = create<FarmSettings>(() => ({
  mode: 'best',
  count: 25,
  model: builtInSprinkler('basic'),
  thing: { type: 'scarecrow', deluxe: false, keep: true },
  ground: 'water',
  hiddenOverlays: ['drySoil'],
  showsChanges: true,
  showsCurrent: false,
  dialog: null,
}));

// An edit changes the plan, so that is what has to be seen.
useEditor.subscribe(({ game, levelId }, before) => {
  const changed = game !== before.game || levelId !== before.levelId;
  if (changed && useFarm.getState().showsCurrent) useFarm.setState({ showsCurrent: false });
});

// A farm that has just been opened starts on the planner, which shows what it needs.
useEditor.subscribe(({ gameId }, before) => {
  if (gameId !== before.gameId) useFarm.setState({ mode: 'best', dialog: null });
});

/** The Level in view, as it is on screen. Refuses on hexes. */
export function currentSurvey(): Survey {
  const { game, levelId } = useEditor.getState();
  return surveyOf(game, levelId);
}

export function changeFarm(label: string, fields: Partial<Farm>): void {
  change(label, (draft) => updateFarm(draft, useEditor.getState().levelId, fields));
}
