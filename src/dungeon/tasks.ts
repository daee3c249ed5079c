import type { Region } from '../grid/region.ts';
import { getLevel } from '../model/lookup.ts';
import type { Game, Level } from '../model/records.ts';
import { counted } from '../model/words.ts';
import { checkLevel } from './check.ts';
import { connectRooms } from './connect-rooms.ts';
import { dungeonLevels } from './dungeon-levels.ts';
import { generateDungeon, generateWithin, type OnProgress } from './generate.ts';
import { isRepeatable } from './link.ts';
import type { Recipe } from './recipe.ts';
import { settingProblems, SettingsRefusal, type Problems } from './settings.ts';
import { restockDungeon } from './stock/restock.ts';

/** Work on a Level that may take long. Plain data, so that it can be sent to a worker. */
export type Task = { readonly levelId: number } & (
  | { readonly kind: 'dungeon'; readonly recipe: Recipe }
  | { readonly kind: 'within'; readonly recipe: Recipe; readonly area: Region | null }
  | { readonly kind: 'restock'; readonly recipe: Recipe }
  | { readonly kind: 'connect'; readonly area: Region | null }
);

export interface Outcome {
  readonly game: Game;
  /** What was done, in a few words. */
  readonly summary: string;
  /** What could not be done, in a sentence. */
  readonly shortfall: string | null;
  /** If there are any, the game is as it was. */
  readonly problems: Problems;
}

/** With ordinary settings, this many cells take a few frames. */
const MAX_QUICK_CELLS = 128 * 128;
/** Tiny, huge or countless rooms and many Levels cost up to 50 times as much for each cell. */
const MAX_QUICK_CELLS_IF_UNUSUAL = 32 * 32;
const MAX_QUICK_ATTEMPTS = 1000;

/** Whether a task is sure to take so little time that it needs no worker. */
export function isQuick(game: Game, task: Task): boolean {
  const cellsOf = ({ height, width }: Level) => height * width;
  const own = task.kind === 'connect' || task.kind === 'within';
  const levels = own ? [getLevel(game, task.levelId)] : dungeonLevels(game, task.levelId);
  const present = levels.reduce((sum, level) => sum + cellsOf(level), 0);
  if (task.kind === 'connect' || task.kind === 'restock') return present <= MAX_QUICK_CELLS;

  const { settings } = task.recipe;
  if (Object.keys(settingProblems(settings)).length > 0) return true;
  const isClassic = settings.style === 'classic';
  if (isClassic && settings.roomAttempts * settings.levels > MAX_QUICK_ATTEMPTS) return false;
  const isOrdinary =
    settings.levels <= 8 &&
    settings.maxRooms <= 200 &&
    settings.maxRoomSize <= 20 &&
    (isClassic || settings.minRoomSize >= 3);
  const cells = Math.max(present, settings.rows * settings.cols * settings.levels);
  return cells <= (isOrdinary ? MAX_QUICK_CELLS : MAX_QUICK_CELLS_IF_UNUSUAL);
}

export function performTask(before: Game, task: Task, onProgress?: OnProgress): Outcome {
  try {
    const outcome =
      task.kind === 'connect'
        ? connect(before, task.levelId, task.area)
        : generate(before, task, onProgress);
    return { ...outcome, problems: {} };
  } catch (error) {
    if (!(error instanceof SettingsRefusal)) throw error;
    return { game: before, summary: '', shortfall: null, problems: error.problems };
  }
}

type Done = Omit<Outcome, 'problems'>;

function generate(
  before: Game,
  task: Exclude<Task, { kind: 'connect' }>,
  onProgress?: OnProgress,
): Done {
  if (task.kind === 'restock') {
    // Landmarks are furnished as they are laid, and the same seed lays them again.
    if (task.recipe.settings.generator > 1 && isRepeatable(before, task.levelId))
      return generate(before, { ...task, kind: 'dungeon' }, onProgress);
    return {
      game: restockDungeon(before, task.levelId, task.recipe),
      summary: '',
      shortfall: null,
    };
  }
  const { game, rooms, levelIds, shortfall } =
    task.kind === 'dungeon'
      ? generateDungeon(before, task.levelId, task.recipe, onProgress)
      : generateWithin(before, task.levelId, task.area, task.recipe, onProgress);
  const levels = levelIds.length > 1 ? ` on ${levelIds.length} levels` : '';
  return { game, summary: counted(rooms, 'room') + levels, shortfall };
}

function connect(before: Game, levelId: number, area: Region | null): Done {
  const { game, hallways, doors } = connectRooms(before, levelId, area);
  const isApart = checkLevel(game, levelId).some((fault) => fault.kind === 'unreachable');
  const hindrance = area
    ? 'by digging inside the selection'
    : 'without going through a wall that you drew';
  return {
    game,
    summary:
      game === before
        ? 'Nothing was dug.'
        : `Added ${counted(hallways, 'hallway')} and ${counted(doors, 'door')}.`,
    shortfall: isApart ? `Some floor cannot be joined ${hindrance}.` : null,
  };
}
