import { clipRegion, intersect, type Region } from '../grid/region.ts';
import { getLevel, getRoom, getTilex, levelBox } from '../model/lookup.ts';
import type { Level } from '../model/records.ts';
import type { FloorPlan } from '../plan/floor-plan.ts';
import type { Editor } from './editor.ts';
import type { Focus } from './viewport/viewport.ts';

/** The Level in view. */
export function currentLevel({ document, viewport }: Editor): Level {
  return getLevel(document.getState().game, viewport.getState().levelId);
}

/** What is where on the Level in view. The object changes with the next edit, so do not keep it. */
export function currentPlan({ document, viewport }: Editor): FloorPlan {
  return document.plan(viewport.getState().levelId);
}

/** The part of a region that may be painted: inside the Level, and inside the selection. */
export function paintable(editor: Editor, region: Region): Region {
  const { selection } = editor.viewport.getState();
  const inside = clipRegion(region, levelBox(currentLevel(editor)));
  return selection ? intersect(inside, selection) : inside;
}

/** Shows a thing in the tree and the inspector, goes to its Level, and makes its Room active. */
export function setFocus({ document, viewport }: Editor, focus: Focus): void {
  const { game } = document.getState();
  if (focus.type === 'game' || focus.type === 'mark') return viewport.update({ focus });
  if (focus.type === 'level') return viewport.update({ focus, levelId: focus.id });
  const roomId = focus.type === 'room' ? focus.id : getTilex(game, focus.id).room;
  viewport.update({ focus, roomId, levelId: getRoom(game, roomId).level });
}
