import { BLANK_GAME, BLANK_LEVEL } from '../blanks.ts';
import { changesAny, edit, type Draft } from '../draft.ts';
import { checkLevelSize, LIMITS } from '../limits.ts';
import { getLevel } from '../lookup.ts';
import type { Game, Level } from '../records.ts';
import { Refusal } from '../refusal.ts';
import { numberedName } from '../words.ts';
import { deleteMarks } from './marks.ts';
import { addRoom, deleteRooms } from './rooms.ts';

export type NewLevel = Partial<Omit<Level, 'id' | 'rooms' | 'marks'>>;

/** A Level with no Rooms at all, for importers that bring their own. */
export function addBareLevel(draft: Draft, fields: NewLevel = {}): Level {
  if (draft.levelOrder.length >= LIMITS.levels) {
    throw new Refusal(`A game holds at most ${LIMITS.levels} levels.`);
  }
  const names = draft.levelOrder.map((id) => getLevel(draft, id).name);
  const wanted = { ...BLANK_LEVEL, name: numberedName('Level', names), ...fields };
  checkLevelSize(wanted.height, wanted.width);
  const level = draft.levels.add((id) => ({ ...wanted, id }));
  draft.levelOrder = [...draft.levelOrder, level.id];
  return level;
}

/** A Level with one area to paint in. */
export function addLevel(draft: Draft, fields: NewLevel = {}): Level {
  const { id } = addBareLevel(draft, fields);
  addRoom(draft, id, { kind: 'area', name: 'Paint' });
  return getLevel(draft, id);
}

/** An empty Level with another's size, grid, look and scale. The subtitle is the other's own. */
export function addLevelLike(draft: Draft, other: Level): Level {
  const { height, width, grid, look, lookSettings, distance, distanceUnit } = other;
  const { subtitle: _, ...shared } = lookSettings ?? {};
  const settings = lookSettings && { lookSettings: shared };
  return addLevel(draft, { height, width, grid, look, ...settings, distance, distanceUnit });
}

/** Size and grid change through `resizeLevel` and `setLevelGrid`, which look after the contents. */
export function updateLevel(
  draft: Draft,
  id: number,
  fields: Omit<NewLevel, 'height' | 'width' | 'grid'>,
): void {
  const level = getLevel(draft, id);
  if (changesAny<Level>(level, fields)) draft.levels.put({ ...level, ...fields });
}

export function reorderLevel(draft: Draft, id: number, position: number): void {
  if (draft.levelOrder[position] === id) return;
  draft.levelOrder = draft.levelOrder.filter((other) => other !== id).toSpliced(position, 0, id);
}

export function deleteLevel(draft: Draft, id: number): void {
  if (draft.levelOrder.length === 1) throw new Refusal('A game needs at least one level.');
  deleteRooms(draft, getLevel(draft, id).rooms);
  deleteMarks(draft, id, () => true);
  draft.levels.remove(id);
  draft.levelOrder = draft.levelOrder.filter((other) => other !== id);
}

/** A game with one empty Level, whose number is 0. */
export function createGame(name = 'Untitled map', level: NewLevel = {}): Game {
  return edit({ ...BLANK_GAME, name }, (draft) => addLevel(draft, level));
}
