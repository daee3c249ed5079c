import { DEFAULT_GRIDS } from '../grid/grid.ts';
import type { Draft } from '../model/draft.ts';
import { addLevel, deleteLevel, reorderLevel } from '../model/edits/levels.ts';
import { croppedBy, resizeLevel, setLevelGrid } from '../model/edits/resize.ts';
import { getLevel, levelsOf, roomsOf, type Tables } from '../model/lookup.ts';
import type { Game, Level } from '../model/records.ts';
import { originOf } from './recipe.ts';
import { SettingsRefusal, type DungeonSettings } from './settings.ts';

/** The Levels that were generated together with this one, from the top; or this one alone. */
export function dungeonLevels(game: Game, levelId: number): Level[] {
  const levels = levelsOf(game);
  const follows = (at: number) => {
    const [above, below] = [levels[at - 1], levels[at]].map((level) => level && originOf(level));
    return above && below && below.depth > above.depth;
  };
  let first = game.levelOrder.indexOf(levelId);
  let end = first + 1;
  while (follows(first)) first--;
  while (follows(end)) end++;
  return levels.slice(first, end);
}

/** Whether anything is drawn on a Level. */
export function hasContents(game: Tables, level: Level): boolean {
  return level.marks.length > 0 || roomsOf(game, level).some((room) => room.tilexes.length > 0);
}

function isUnused(game: Tables, level: Level): boolean {
  const isBlank = !level.notes && level.properties.length === 0 && level.rooms.length <= 1;
  return isBlank && !hasContents(game, level) && roomsOf(game, level).every((room) => !room.notes);
}

/**
 * Makes a cleared dungeon's Levels as many, as large and of the grid that the settings ask for,
 * and returns their numbers. A Level too many is deleted only if nothing on it was made by hand.
 */
export function fitLevels(
  draft: Draft,
  present: readonly number[],
  settings: DungeonSettings,
): number[] {
  for (const id of present.slice(settings.levels)) {
    const level = getLevel(draft, id);
    if (isUnused(draft, level)) deleteLevel(draft, id);
    else draft.levels.put({ ...level, generator: null });
  }
  const ids = present.slice(0, settings.levels);
  for (const id of ids) reshape(draft, getLevel(draft, id), settings);
  const { height, width, grid, distance, distanceUnit, lookSettings } = getLevel(draft, ids[0]!);
  const skin = lookSettings?.skinned && { lookSettings: { skinned: true } };
  while (ids.length < settings.levels) {
    const { id } = addLevel(draft, { height, width, grid, distance, distanceUnit, ...skin });
    reorderLevel(draft, id, draft.levelOrder.indexOf(ids.at(-1)!) + 1);
    ids.push(id);
  }
  return ids;
}

function reshape(draft: Draft, level: Level, { rows, cols, grid }: DungeonSettings): void {
  if (level.grid.kind !== grid) {
    if (hasContents(draft, level)) {
      throw new SettingsRefusal({
        grid:
          `What you made by hand on ${level.name} is on a ${level.grid.kind} grid. ` +
          `Keep that grid, or generate in a new game.`,
      });
    }
    setLevelGrid(draft, level.id, DEFAULT_GRIDS[grid]);
  }
  if (level.height === rows && level.width === cols) return;
  const box = { row: 0, col: 0, height: rows, width: cols };
  const { tilexes, marks } = croppedBy(draft, getLevel(draft, level.id), box);
  if (tilexes.length + marks.length > 0) {
    throw new SettingsRefusal({
      [rows < level.height ? 'rows' : 'cols']:
        `Some of what you made by hand on ${level.name} lies outside ${rows} × ${cols} cells. ` +
        `Choose a larger size, or move it.`,
    });
  }
  resizeLevel(draft, level.id, box);
}
