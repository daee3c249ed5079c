import { dungeonLevels } from '../../dungeon/dungeon-levels.ts';
import { resolveSettings } from '../../dungeon/presets.ts';
import { originOf, type Recipe } from '../../dungeon/recipe.ts';
import {
  fitRoomSizes,
  settingProblems,
  type DungeonSettings,
  type Problems,
  type StyleName,
  type ThemeName,
} from '../../dungeon/settings.ts';
import type { Task } from '../../dungeon/tasks.ts';
import { change, commitGame } from '../../editor/changes.ts';
import type { Editor } from '../../editor/editor.ts';
import { currentLevel } from '../../editor/in-view.ts';
import { notify, report } from '../../editor/notices.ts';
import { editorStore } from '../../editor/per-editor.ts';
import { showPanel } from '../../editor/shell.ts';
import { edit } from '../../model/draft.ts';
import { addLevel, updateLevel } from '../../model/edits/levels.ts';
import { getLevel } from '../../model/lookup.ts';
import type { Game, LookName } from '../../model/records.ts';
import { dungeonForm } from './form.ts';
import { GENERATOR_PANEL } from './panel-ids.ts';
import { runTask, stopRun } from './run.ts';
import { freshSeed } from './seeds.ts';

type Generating = Exclude<Task, { kind: 'connect' }>;

/** The last run. While its result is still the game, a changed setting runs the same again. */
const lastRun = editorStore<{
  readonly base: Game;
  readonly task: Generating;
  readonly result: Game;
} | null>(() => null);

const SHAPE = ['rows', 'cols', 'grid', 'levels'] as const;

/** These have their field, and so their sentence, in the toolbar. */
const IN_TOOLBAR = new Set(['rows', 'cols', 'grid']);

/**
 * The settings that are impossible in themselves. No run can be made with them, so what the last
 * run refused for the map's sake is kept beside them, for as long as that setting is the same.
 */
function formProblems(editor: Editor, settings: DungeonSettings): Problems {
  const own = settingProblems(settings);
  if (Object.keys(own).length === 0) return own;
  const form = dungeonForm(editor).getState();
  const ownBefore = settingProblems(form.settings);
  const standing = SHAPE.filter(
    (name) => form.problems[name] && !ownBefore[name] && settings[name] === form.settings[name],
  );
  return { ...Object.fromEntries(standing.map((name) => [name, form.problems[name]])), ...own };
}

function run(editor: Editor, label: string, base: Game, task: Generating, merge?: string): void {
  runTask(editor, base, task, ({ game, problems, summary, shortfall }) => {
    if (Object.keys(problems).length > 0) {
      if (Object.keys(problems).some((name) => !IN_TOOLBAR.has(name)))
        showPanel(editor, GENERATOR_PANEL);
      const all = { ...formProblems(editor, task.recipe.settings), ...problems };
      dungeonForm(editor).setState({ problems: all, summary: '', shortfall: null });
      return;
    }
    // A new Room may take the number of the one that was chosen.
    const { levelId } = task;
    editor.viewport.update({ focus: { type: 'level', id: levelId }, roomId: null });
    function onTaken(): void {
      lastRun(editor).setState({ base, task, result: game });
      if (game.levels.records[levelId]) editor.viewport.update({ levelId });
      dungeonForm(editor).setState({ summary, shortfall });
    }
    commitGame(editor, label, game, { merge, author: 'generator', onTaken });
  }).catch((error) => report(editor, error));
}

function runWhole(editor: Editor, recipe: Recipe, merge?: string): void {
  const { committed } = editor.document.getState();
  const { levelId } = editor.viewport.getState();
  const isFarm = getLevel(committed, levelId).farm !== null;
  const base = isFarm ? edit(committed, (draft) => addLevel(draft)) : committed;
  const task = {
    kind: 'dungeon',
    levelId: isFarm ? base.levelOrder.at(-1)! : levelId,
    recipe,
  } as const;
  run(editor, 'Generate dungeon', base, task, merge);
}

/** The form, with the seed that was typed or else a fresh one. */
function takeRecipe(editor: Editor): Recipe {
  const { settings, seed, isSeedTyped } = dungeonForm(editor).getState();
  const isPossible = Object.keys(settingProblems(settings)).length === 0;
  if (isPossible) dungeonForm(editor).setState({ isSeedTyped: false });
  return { settings, seed: (isSeedTyped && seed.trim()) || freshSeed() };
}

/** Makes a new dungeon, or a new part of one where cells are selected. */
export function generate(editor: Editor): void {
  const { committed } = editor.document.getState();
  const { levelId, selection } = editor.viewport.getState();
  if (!selection) return runWhole(editor, takeRecipe(editor));
  run(editor, 'Generate in selection', committed, {
    kind: 'within',
    levelId,
    area: selection,
    recipe: takeRecipe(editor),
  });
}

export function rerollLevel(editor: Editor): void {
  const { committed } = editor.document.getState();
  const { levelId } = editor.viewport.getState();
  run(editor, 'Reroll level', committed, {
    kind: 'within',
    levelId,
    area: null,
    recipe: takeRecipe(editor),
  });
}

export function typeSeed(editor: Editor, seed: string): void {
  dungeonForm(editor).setState({ seed, isSeedTyped: true });
}

/** Generates with the seed that the field shows. */
export function generateFromSeed(editor: Editor, recipe: Partial<Recipe> = {}): void {
  dungeonForm(editor).setState({ ...recipe, isSeedTyped: true });
  generate(editor);
}

/**
 * Changes the form, and makes the dungeon or the selection again from its seed. Changes in a row that
 * have the same `merge` key are one undo step.
 */
export function changeSettings(
  editor: Editor,
  fields: Partial<DungeonSettings>,
  merge?: string,
): void {
  const form = dungeonForm(editor).getState();
  const wanted = { ...form.settings, ...fields };
  const settings = 'rows' in fields || 'cols' in fields ? fitRoomSizes(wanted) : wanted;
  const problems = formProblems(editor, settings);
  dungeonForm(editor).setState({ settings, problems });
  const origin = originOf(currentLevel(editor));
  if (Object.keys(problems).length > 0) return stopRun(editor);
  if (!origin) return;

  const recipe = { settings, seed: form.seed.trim() || origin.seed };
  const keepsShape = SHAPE.every((name) => settings[name] === form.settings[name]);
  const { committed } = editor.document.getState();
  const { levelId, selection: area } = editor.viewport.getState();
  const last = lastRun(editor).getState();
  const again = last?.result === committed && last.task.levelId === levelId ? last : null;
  if (keepsShape && again?.task.kind === 'within' && again.task.area === area) {
    run(editor, 'Generate again', again.base, { ...again.task, recipe }, merge);
  } else if (keepsShape && area) {
    run(
      editor,
      'Generate in selection',
      committed,
      { kind: 'within', levelId, area, recipe },
      merge,
    );
  } else runWhole(editor, recipe, merge);
}

/** Takes a preset's or a style's own settings. The size, the grid and the look stay. */
export function startFrom(
  editor: Editor,
  choice: { preset: ThemeName } | { style: StyleName },
): void {
  const { rows, cols, grid, levels, look, furniture } = dungeonForm(editor).getState().settings;
  changeSettings(editor, resolveSettings({ ...choice, rows, cols, grid, levels, look, furniture }));
}

/** A look needs no new dungeon. */
export function changeLook(editor: Editor, look: LookName): void {
  const { committed } = editor.document.getState();
  const { levelId } = editor.viewport.getState();
  change(editor, 'Change look', (draft) => {
    for (const { id } of dungeonLevels(committed, levelId)) updateLevel(draft, id, { look });
  });
}

export function connectRooms(editor: Editor): void {
  const { committed } = editor.document.getState();
  const { levelId, selection } = editor.viewport.getState();
  runTask(
    editor,
    committed,
    { kind: 'connect', levelId, area: selection },
    ({ game, summary, shortfall }) => {
      const isChanged = commitGame(editor, 'Connect rooms', game, { author: 'generator' });
      notify(
        editor,
        isChanged || shortfall
          ? [summary, shortfall].join(' ').trim()
          : 'All rooms are connected already.',
      );
    },
  ).catch((error) => report(editor, error));
}
