import { commitGame } from '../../editor/changes.ts';
import type { Command } from '../../editor/commands/command.ts';
import type { Editor } from '../../editor/editor.ts';
import { createJobRunner } from '../../editor/jobs.ts';
import { editorStore, perEditor } from '../../editor/per-editor.ts';
import { showPanel } from '../../editor/shell.ts';
import { entryById, entryOf } from '../../farm/catalogue/catalogue.ts';
import { addPieces, removePieces } from '../../farm/edits.ts';
import { boxRegion } from '../../grid/region.ts';
import { edit } from '../../model/draft.ts';
import { getLevel, levelBox } from '../../model/lookup.ts';
import type { Game } from '../../model/records.ts';
import { Refusal } from '../../model/refusal.ts';
import { counted } from '../../model/words.ts';
import { isIndoors } from './interiors.ts';

interface FillSettings {
  /** Its id in the catalogue. With none, a cellar gets casks and any other room kegs. */
  readonly machine: string | null;
  readonly diagonals: boolean;
  readonly keepsTrough: boolean;
  /** Whether machines of the same kind that stand in the room are laid out afresh. */
  readonly rearranges: boolean;
}

export const fillSettings = editorStore<FillSettings>(() => ({
  machine: null,
  diagonals: true,
  keepsTrough: true,
  rearranges: false,
}));

/** What the last search found, which holds for one version of the game alone. */
export const lastFill = editorStore<{ game: Game | null; levelId: number; placed: string }>(() => ({
  game: null,
  levelId: 0,
  placed: '',
}));

export const filler = perEditor(createJobRunner);

export function usualMachine(map: string | null | undefined): string {
  return map === 'cellar' ? 'cask' : 'keg';
}

async function fillWithMachines(editor: Editor): Promise<void> {
  const { committed } = editor.document.getState();
  const { levelId, selection: within } = editor.viewport.getState();
  const { machine, diagonals, keepsTrough, rearranges } = fillSettings(editor).getState();
  const level = getLevel(committed, levelId);
  const entry = entryById(machine ?? usualMachine(level.farm?.map))!;
  const game = edit(committed, (draft) => {
    if (!rearranges) return;
    const cells = within ?? boxRegion(levelBox(level));
    removePieces(draft, levelId, cells, ({ item, name }) => entryOf(item, name) === entry);
  });
  const request = { game, levelId, within, diagonals, keepsTrough };
  const cells = await filler(editor).run('fillMachines', request, {
    label: 'Laying out machines',
    isOvertaken: () =>
      editor.document.getState().committed !== committed ||
      editor.viewport.getState().levelId !== levelId,
  });
  if (!cells) return;
  if (cells.length === 0) {
    throw new Refusal('No more machines fit here with a way left to every one.');
  }
  const machines = cells.map((cell) => ({ ...cell, item: entry.item }));
  const filled = edit(game, (draft) => addPieces(draft, levelId, machines));
  showPanel(editor, 'plan');
  const placed = `Placed ${counted(cells.length, 'machine')}, each within reach`;
  const onTaken = () =>
    lastFill(editor).setState({ game: editor.document.getState().committed, levelId, placed });
  commitGame(editor, 'Fill with machines', filled, { onTaken });
}

export const FILL: Command = {
  id: 'farm-fill',
  title: 'Fill with machines',
  group: 'Farm',
  keys: ['P'],
  context: true,
  available: (editor) => isIndoors(editor) && !filler(editor).getState().running,
  run: fillWithMachines,
};
