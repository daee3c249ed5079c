import { shallow } from 'zustand/shallow';
import { dungeonLevels } from '../../dungeon/dungeon-levels.ts';
import { themeOfSeed } from '../../dungeon/plot/choose-story.ts';
import { resolveSettings } from '../../dungeon/presets.ts';
import { originOf, type Recipe } from '../../dungeon/recipe.ts';
import {
  fitRoomSizes,
  LATEST_GENERATOR,
  SETTINGS,
  type DungeonSettings,
  type Problems,
} from '../../dungeon/settings.ts';
import type { Editor } from '../../editor/editor.ts';
import { editorStore, watch } from '../../editor/per-editor.ts';

type RoomSizes = Pick<DungeonSettings, 'minRoomSize' | 'maxRoomSize'>;

/** The generator's form. It follows the Level in view, and runs ahead of it while it is impossible. */
interface DungeonState {
  readonly settings: DungeonSettings;
  readonly seed: string;
  /** A typed seed is used by the next click, in place of a fresh one. */
  readonly isSeedTyped: boolean;
  /** Until a theme is chosen, each one-shot has the one that its seed gives. */
  readonly isThemeChosen: boolean;
  readonly problems: Problems;
  /** What the last run made, and what it could not. */
  readonly summary: string;
  readonly shortfall: string | null;
  /** The room sizes as they were before a small Level lowered them. */
  readonly wishedSizes: RoomSizes;
}

const DEFAULT_SETTINGS = resolveSettings({ generator: LATEST_GENERATOR });

const EMPTY_FORM: DungeonState = {
  settings: DEFAULT_SETTINGS,
  seed: '',
  isSeedTyped: false,
  isThemeChosen: false,
  problems: {},
  summary: '',
  shortfall: null,
  wishedSizes: DEFAULT_SETTINGS,
};

export const dungeonForm = editorStore<DungeonState>(
  (editor) => ({ ...EMPTY_FORM, ...filledFromLevel(editor, EMPTY_FORM) }),
  (editor) =>
    watch(
      editor,
      () => formCauses(editor),
      () => followLevel(editor),
    ),
);

/** The form with some settings changed. Room sizes shrink to fit the Level, and grow back with it. */
export function withSettings(form: DungeonState, fields: Partial<DungeonSettings>) {
  const settings = { ...form.settings, ...fields };
  if (!('rows' in fields || 'cols' in fields) || 'maxRoomSize' in fields) return { settings };
  const fitted = (to: DungeonSettings, { minRoomSize, maxRoomSize }: RoomSizes) =>
    fitRoomSizes({ ...to, minRoomSize, maxRoomSize });
  const stillStands = shallow(fitted(form.settings, form.wishedSizes), form.settings);
  const wishedSizes = stillStands ? form.wishedSizes : form.settings;
  return { settings: fitted(settings, wishedSizes), wishedSizes };
}

/** Whether it is a one-shot in another theme than its seed gives. */
export function hasChosenTheme({ settings, seed }: Recipe): boolean {
  return settings.place === 'one-shot' && settings.theme !== themeOfSeed(seed);
}

export function seedChoosesTheme({ settings, isThemeChosen }: DungeonState): boolean {
  return settings.place === 'one-shot' && !isThemeChosen;
}

function formCauses({ document, viewport }: Editor): unknown[] {
  const { committed, gameId } = document.getState();
  const level = committed.levels.records[viewport.getState().levelId];
  const watched = ['id', 'generator', 'height', 'width', 'grid', 'look'] as const;
  return [gameId, ...watched.map((field) => level?.[field])];
}

/** Fills the form from the Level in view. */
export function followLevel(editor: Editor): void {
  dungeonForm(editor).setState((form) => filledFromLevel(editor, form));
}

function filledFromLevel(editor: Editor, form: DungeonState): Partial<DungeonState> {
  const { committed } = editor.document.getState();
  const { levelId } = editor.viewport.getState();
  const level = committed.levels.records[levelId];
  if (!level) return {};
  const origin = originOf(level);
  // An older generator stays with the dungeons that it made.
  const carried = form.settings.generator === LATEST_GENERATOR ? form.settings : DEFAULT_SETTINGS;

  const own = {
    rows: Math.max(SETTINGS.rows.min, level.height),
    cols: Math.max(SETTINGS.cols.min, level.width),
    grid: level.grid.kind,
    levels: dungeonLevels(committed, levelId).length,
    look: level.look,
  };
  return {
    // A farm's size and look say nothing about the dungeon, which gets a Level of its own.
    settings: level.farm
      ? DEFAULT_SETTINGS
      : fitRoomSizes({ ...(origin?.settings ?? carried), ...own }),
    seed: form.isSeedTyped ? form.seed : (origin?.seed ?? ''),
    isThemeChosen: form.isThemeChosen || (origin !== null && hasChosenTheme(origin)),
    problems: {},
    summary: '',
    shortfall: null,
  };
}
