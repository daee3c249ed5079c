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
import { edit } from '../../model/draft.ts';
import { addLevel, updateLevel } from '../../model/edits/levels.ts';
import { getLevel } from '../../model/lookup.ts';
import type { Game, LookName } from '../../model/records.ts';
import { change, commitGame } from '../changes.ts';
import { showPanel } from '../display.ts';
import { notify, report } from '../notices.ts';
import { currentLevel, updateEditor, useEditor } from '../store.ts';
import { runTask, stopRun } from './run.ts';
import { freshSeed } from './seeds.ts';
import { GENERATOR_PANEL, useDungeon } from './store.ts';

type Generating = Exclude<Task, { kind: 'connect' }>;

/** The last run. While its result is still the game, a changed setting runs the same again. */
let last: { readonly base: Game; readonly task: Generating; readonly result: Game } | null = null;

const SHAPE = ['rows', 'cols', 'grid', 'levels'] as const;

/** These have their field, and so their sentence, in the toolbar. */
const IN_TOOLBAR = new Set(['rows', 'cols', 'grid']);

/**
 * The settings that are impossible in themselves. No run can be made with them, so what the last
 * run refused for the map's sake is kept beside them, for as long as that setting is the same.
 */
function formProblems(settings: DungeonSettings): Problems {
  const own = settingProblems(settings);
  if (Object.keys(own).length === 0) return own;
  const form = useDungeon.getState();
  const ownBefore = settingProblems(form.settings);
  const standing = SHAPE.filter(
    (name) => form.problems[name] && !ownBefore[name] && settings[name] === form.settings[name],
  );
  return { ...Object.fromEntries(standing.map((name) => [name, form.problems[name]])), ...own };
}

function run(label: string, base: Game, task: Generating, merge?: string): void {
  runTask(base, task, ({ game, problems, summary, shortfall }) => {
    if (Object.keys(problems).length > 0) {
      if (Object.keys(problems).some((name) => !IN_TOOLBAR.has(name))) showPanel(GENERATOR_PANEL);
      const all = { ...formProblems(task.recipe.settings), ...problems };
      useDungeon.setState({ problems: all, summary: '', shortfall: null });
      return;
    }
    // A new Room may take the number of the one that was chosen.
    const { levelId } = task;
    updateEditor({ focus: { type: 'level', id: levelId }, roomId: null });
    if (!commitGame(label, game, { merge })) return;
    last = { base, task, result: game };
    if (game.levels.records[levelId]) updateEditor({ levelId });
    useDungeon.setState({ summary, shortfall });
  }).catch(report);
}

function runWhole(recipe: Recipe, merge?: string): void {
  const { committed, levelId } = useEditor.getState();
  const isFarm = getLevel(committed, levelId).farm !== null;
  const base = isFarm ? edit(committed, (draft) => addLevel(draft)) : committed;
  const task = {
    kind: 'dungeon',
    levelId: isFarm ? base.levelOrder.at(-1)! : levelId,
    recipe,
  } as const;
  run('Generate dungeon', base, task, merge);
}

/** The form, with the seed that was typed or else a fresh one. */
function takeRecipe(): Recipe {
  const { settings, seed, isSeedTyped } = useDungeon.getState();
  const isPossible = Object.keys(settingProblems(settings)).length === 0;
  if (isPossible) useDungeon.setState({ isSeedTyped: false });
  return { settings, seed: (isSeedTyped && seed.trim()) || freshSeed() };
}

/** Makes a new dungeon, or a new part of one where cells are selected. */
export function generate(): void {
  const { committed, levelId, selection } = useEditor.getState();
  if (!selection) return runWhole(takeRecipe());
  run('Generate in selection', committed, {
    kind: 'within',
    levelId,
    area: selection,
    recipe: takeRecipe(),
  });
}

export function rerollLevel(): void {
  const { committed, levelId } = useEditor.getState();
  run('Reroll level', committed, { kind: 'within', levelId, area: null, recipe: takeRecipe() });
}

export function typeSeed(seed: string): void {
  useDungeon.setState({ seed, isSeedTyped: true });
}

/** Generates with the seed that the field shows. */
export function generateFromSeed(recipe: Partial<Recipe> = {}): void {
  useDungeon.setState({ ...recipe, isSeedTyped: true });
  generate();
}

/**
 * Changes the form, and makes the dungeon or the selection again from its seed. Changes in a row that
 * have the same `merge` key are one undo step.
 */
export function changeSettings(fields: Partial<DungeonSettings>, merge?: string): void {
  const form = useDungeon.getState();
  const wanted = { ...form.settings, ...fields };
  const settings = 'rows' in fields || 'cols' in fields ? fitRoomSizes(wanted) : wanted;
  const problems = formProblems(settings);
  useDungeon.setState({ settings, problems });
  const origin = originOf(currentLevel());
  if (Object.keys(problems).length > 0) return stopRun();
  if (!origin) return;

  const recipe = { settings, seed: form.seed.trim() || origin.seed };
  const keepsShape = SHAPE.every((name) => settings[name] === form.settings[name]);
  const { committed, levelId, selection: area } = useEditor.getState();
  const again = last?.result === committed && last.task.levelId === levelId ? last : null;
  if (keepsShape && again?.task.kind === 'within' && again.task.area === area) {
    run('Generate again', again.base, { ...again.task, recipe }, merge);
  } else if (keepsShape && area) {
    run('Generate in selection', committed, { kind: 'within', levelId, area, recipe }, merge);
  } else runWhole(recipe, merge);
}

/** Takes a preset's or a style's own settings. The size, the grid and the look stay. */
export function startFrom(choice: { preset: ThemeName } | { style: StyleName }): void {
  const { rows, cols, grid, levels, look, furniture } = useDungeon.getState().settings;
  changeSettings(resolveSettings({ ...choice, rows, cols, grid, levels, look, furniture }));
}

/** A look needs no new dungeon. */
export function changeLook(look: LookName): void {
  const { committed, levelId } = useEditor.getState();
  change('Change look', (draft) => {
    for (const { id } of dungeonLevels(committed, levelId)) updateLevel(draft, id, { look });
  });
}

export function connectRooms(): void {
  const { committed, levelId, selection } = useEditor.getState();
  runTask(
    committed,
    { kind: 'connect', levelId, area: selection },
    ({ game, summary, shortfall }) => {
      const isChanged = commitGame('Connect rooms', game);
      notify(
        isChanged || shortfall
          ? [summary, shortfall].join(' ').trim()
          : 'All rooms are connected already.',
      );
    },
  ).catch(report);
}
