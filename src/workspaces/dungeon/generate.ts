import { isReplaceable } from '../../dungeon/clear.ts';
import { dungeonLevels } from '../../dungeon/dungeon-levels.ts';
import { themeOfSeed } from '../../dungeon/plot/choose-story.ts';
import { roomsByPart } from '../../dungeon/plot/references.ts';
import { plotTheme } from '../../dungeon/plot/tell.ts';
import { ownSettings, resolveSettings } from '../../dungeon/presets.ts';
import { isRepeatable } from '../../dungeon/link.ts';
import { originOf, type Recipe } from '../../dungeon/recipe.ts';
import {
  settingProblems,
  type DungeonSettings,
  type Problems,
  type Numbering,
  type PresetName,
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
import { changeLookSettings } from '../../model/edits/looks.ts';
import { getLevel } from '../../model/lookup.ts';
import type { Game, LookName } from '../../model/records.ts';
import { withPlayCarriedOver } from '../../plan/play/state.ts';
import { dungeonForm, hasChosenTheme, seedChoosesTheme, withSettings } from './form.ts';
import { warnOfLostPlay } from './lost-play.ts';
import { GENERATOR_PANEL } from './panel-ids.ts';
import { plotQuestion } from './plot-question.ts';
import { generating, runTask } from './run.ts';
import { nextSeed } from './seeds.ts';

type Generating = Exclude<Task, { kind: 'connect' }>;

/** The last run. While its result is still the game, a changed setting runs the same again. */
const lastRun = editorStore<{
  readonly base: Game;
  readonly task: Generating;
  readonly result: Game;
} | null>(() => null);

const SHAPE = ['rows', 'cols', 'grid', 'levels'] as const;

/** These change what is in the rooms, and nothing of the layout. */
const STOCKING = new Set(['stock', 'furniture', 'theme']);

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
  runTask(editor, base, task, ({ game, problems, summary, shortfall }, changeSet) => {
    if (Object.keys(problems).length > 0) {
      const [, unseen] = Object.entries(problems).find(([name]) => !IN_TOOLBAR.has(name)) ?? [];
      if (unseen) {
        showPanel(editor, GENERATOR_PANEL);
        // Its field may be below the fold, or in a closed drawer.
        notify(editor, unseen, { tone: 'error' });
      }
      const all = { ...formProblems(editor, task.recipe.settings), ...problems };
      dungeonForm(editor).setState({ problems: all, summary: '', shortfall: null });
      return;
    }
    // A new Room may take the number of the one that was chosen.
    const { levelId } = task;
    editor.viewport.update({ focus: { type: 'level', id: levelId }, roomId: null });
    const before = editor.document.getState().committed;
    function onTaken(): void {
      const { committed, history } = editor.document.getState();
      const isPartial = task.kind === 'restock' || (task.kind === 'within' && task.area !== null);
      const result = isPartial ? withPlayCarriedOver(before, committed) : committed;
      if (result !== committed) editor.document.replace(result, history);
      lastRun(editor).setState({ base, task, result });
      if (game.levels.records[levelId]) editor.viewport.update({ levelId });
      dungeonForm(editor).setState({ summary, shortfall });
      warnOfLostPlay(editor, before);
    }
    const question = plotQuestion(before, game);
    commitGame(editor, label, game, { merge, author: 'generator', question, onTaken, changeSet });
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
  return { settings, seed: (isSeedTyped && seed.trim()) || nextSeed(editor) };
}

/** A one-shot takes its theme from its seed, or from a plot that a kept room holds on to. */
function withOwnTheme(editor: Editor, recipe: Recipe): Recipe {
  if (!seedChoosesTheme(dungeonForm(editor).getState())) return recipe;
  const { committed } = editor.document.getState();
  const { levelId } = editor.viewport.getState();
  const isKept = [...roomsByPart(committed, levelId).values()].some(
    (room) => room && !isReplaceable(room),
  );
  const theme = (isKept && plotTheme(committed, levelId)) || themeOfSeed(recipe.seed);
  return { ...recipe, settings: { ...recipe.settings, theme } };
}

/** Makes a new dungeon, or a new part of one where cells are selected. */
export function generate(editor: Editor): void {
  const { committed } = editor.document.getState();
  const { levelId, selection } = editor.viewport.getState();
  if (!selection) return runWhole(editor, withOwnTheme(editor, takeRecipe(editor)));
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
export function generateFromSeed(editor: Editor, recipe?: Recipe): void {
  const given = recipe && { ...recipe, isThemeChosen: hasChosenTheme(recipe) };
  dungeonForm(editor).setState({ ...given, isSeedTyped: true });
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
  const next = withSettings(form, fields);
  const { settings } = next;
  const problems = formProblems(editor, settings);
  dungeonForm(editor).setState({ ...next, problems });
  const origin = originOf(currentLevel(editor));
  if (Object.keys(problems).length > 0) return generating(editor).cancel();
  if (!origin) return;

  const recipe = { settings, seed: form.seed.trim() || origin.seed };
  const keepsShape = SHAPE.every((name) => settings[name] === form.settings[name]);
  const keepsLayout = Object.keys(fields).every((name) => STOCKING.has(name));
  const { committed } = editor.document.getState();
  const { levelId, selection: area } = editor.viewport.getState();
  const last = lastRun(editor).getState();
  const again = last?.result === committed && last.task.levelId === levelId ? last : null;
  const redoes = keepsShape && again?.task.kind === 'within' && again.task.area === area;

  if (redoes && (area || !keepsLayout)) {
    run(editor, 'Generate again', again.base, { ...again.task, recipe }, merge);
  } else if (keepsLayout && !isRepeatable(committed, levelId)) {
    run(editor, 'Restock dungeon', committed, { kind: 'restock', levelId, recipe }, merge);
  } else if (keepsShape && area && !keepsLayout) {
    const task = { kind: 'within', levelId, area, recipe } as const;
    run(editor, 'Generate in selection', committed, task, merge);
  } else if (dungeonLevels(committed, levelId).some(({ generator }) => generator?.patched)) {
    offerWhole(editor, recipe.seed);
  } else runWhole(editor, recipe, merge);
}

/** No seed makes a dungeon again once parts of it were rerolled, so the user decides. */
function offerWhole(editor: Editor, seed: string): void {
  const runNow = () =>
    runWhole(editor, { seed, settings: dungeonForm(editor).getState().settings });
  notify(
    editor,
    'You rerolled part of this dungeon, so it stays. The setting is for the next one.',
    {
      action: { title: 'Replace it now', run: runNow },
    },
  );
}

/**
 * Takes a preset's or a style's own settings. The grid and the look stay, and so does the size,
 * except that a one-shot has a size of its own.
 */
export function startFrom(
  editor: Editor,
  choice: { preset: PresetName; generator?: number; numbering?: Numbering } | { style: StyleName },
): void {
  const { settings, seed } = dungeonForm(editor).getState();
  const { rows, cols, ...own } = ownSettings(settings);
  const resizes = 'preset' in choice && [choice.preset, settings.place].includes('one-shot');
  dungeonForm(editor).setState({ isThemeChosen: false });
  changeSettings(
    editor,
    resolveSettings({ ...own, ...(!resizes && { rows, cols }), ...choice, seed }),
  );
}

/** Null leaves a one-shot's theme to its seed. */
export function changeTheme(editor: Editor, theme: ThemeName | null): void {
  const form = dungeonForm(editor);
  form.setState({ isThemeChosen: theme !== null });
  changeSettings(editor, { theme: theme ?? themeOfSeed(form.getState().seed.trim()) });
}

/** A look needs no new dungeon. */
export function changeLook(editor: Editor, look: LookName): void {
  const { committed } = editor.document.getState();
  const { levelId } = editor.viewport.getState();
  change(editor, 'Change look', (draft) => {
    for (const { id } of dungeonLevels(committed, levelId)) {
      updateLevel(draft, id, { look });
      changeLookSettings(draft, id, { skinned: null });
    }
  });
}

export function connectRooms(editor: Editor): void {
  const { committed } = editor.document.getState();
  const { levelId, selection } = editor.viewport.getState();
  runTask(
    editor,
    committed,
    { kind: 'connect', levelId, area: selection },
    ({ game, summary, shortfall }, changeSet) => {
      const isChanged = commitGame(editor, 'Connect rooms', game, {
        author: 'generator',
        changeSet,
      });
      notify(
        editor,
        isChanged || shortfall
          ? [summary, shortfall].join(' ').trim()
          : 'All rooms are connected already.',
      );
    },
  ).catch((error) => report(editor, error));
}
