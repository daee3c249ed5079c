import { createStore } from 'zustand';
import { levelBeside } from '../../editor/commands/level.ts';
import type { Editor } from '../../editor/editor.ts';
import { perEditor } from '../../editor/per-editor.ts';
import { planFollower } from '../../editor/viewport/plan-follower.ts';
import { MapPicture, type MapContent } from './map-picture.ts';

/** Each viewport's own picture, with its caches. */
export const pictureOf = perEditor(() => ({
  picture: new MapPicture(),
  followGhost: planFollower(),
  /** How many times the overview has caught up with a change. The minimap follows this. */
  overviews: createStore(() => 0),
}));

export function contentOf(editor: Editor): MapContent {
  const { viewport } = editor;
  const { grid, ghost } = viewport.display.getState();
  const plan = viewport.shownPlan();
  const seen = viewport.shownGame();
  const ghostId = ghost ? levelBeside(editor, ghost === 'below' ? 1 : -1) : undefined;
  if (ghostId === undefined || !seen.levels.records[ghostId]) return { plan, grid, ghost: null };
  return { plan, grid, ghost: pictureOf(editor).followGhost(seen, ghostId) };
}
