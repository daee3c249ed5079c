import { create } from 'zustand';
import { dungeonLevels } from '../../dungeon/dungeon-levels.ts';
import { DEFAULT_SETTINGS } from '../../dungeon/presets.ts';
import { originOf } from '../../dungeon/recipe.ts';
import {
  fitRoomSizes,
  RANGES,
  type DungeonSettings,
  type Problems,
} from '../../dungeon/settings.ts';
import type { Progress } from '../../jobs/job.ts';
import { getLevel } from '../../model/lookup.ts';
import { useEditor, type EditorState } from '../store.ts';

export const GENERATOR_PANEL = 'generator';
export const KEY_PANEL = 'room-key';
export const CHECK_PANEL = 'check';

/** The generator's form. It follows the Level in view, and runs ahead of it while it is impossible. */
interface DungeonState {
  readonly settings: DungeonSettings;
  readonly seed: string;
  /** A typed seed is used by the next click, in place of a fresh one. */
  readonly isSeedTyped: boolean;
  readonly problems: Problems;
  /** What the last run made, and what it could not. */
  readonly summary: string;
  readonly shortfall: string | null;
  /** Set while a worker is at it. */
  readonly progress: Progress | null;
}

export const useDungeon = create<DungeonState>(() => ({
  settings: DEFAULT_SETTINGS,
  seed: '',
  isSeedTyped: false,
  problems: {},
  summary: '',
  shortfall: null,
  progress: null,
}));

/** Fills the form from the Level in view. */
export function followLevel({ committed, levelId }: EditorState = useEditor.getState()): void {
  const level = getLevel(committed, levelId);
  const origin = originOf(level);
  const form = useDungeon.getState();
  const own = {
    rows: Math.max(RANGES.rows.min, level.height),
    cols: Math.max(RANGES.cols.min, level.width),
    grid: level.grid.kind,
    levels: dungeonLevels(committed, levelId).length,
    look: level.look,
  };
  useDungeon.setState({
    // A farm's size and look say nothing about the dungeon, which gets a Level of its own.
    settings: level.farm
      ? DEFAULT_SETTINGS
      : fitRoomSizes({ ...(origin ?? form).settings, ...own }),
    seed: form.isSeedTyped ? form.seed : (origin?.seed ?? ''),
    problems: {},
    summary: '',
    shortfall: null,
  });
}

followLevel();

useEditor.subscribe((state, before) => {
  const [level, was] = [state, before].map(
    ({ committed, levelId }) => committed.levels.records[levelId],
  );
  if (!level) return;
  const watched = ['id', 'generator', 'height', 'width', 'grid', 'look'] as const;
  if (state.gameId !== before.gameId || watched.some((field) => level[field] !== was?.[field])) {
    followLevel(state);
  }
});
