import { boxRegion, NOWHERE } from '../../grid/region.ts';
import { floorRegion, getRoom, getTilex, levelBox, tilexRegion } from '../../model/lookup.ts';
import type { Editor } from '../editor.ts';
import { currentLevel } from '../in-view.ts';
import { invertSelection, select } from '../selection/select.ts';
import type { Focus } from '../viewport/viewport.ts';
import type { Command } from './command.ts';

export const hasSelection = (editor: Editor): boolean =>
  editor.viewport.getState().selection !== null;

export function hasPicked(editor: Editor, types: readonly Focus['type'][]): boolean {
  const { focus, isPicked } = editor.viewport.getState();
  return isPicked && types.includes(focus.type);
}

/** The floor of the chosen Room, or the cells of the chosen Tilex. */
function chosenCells(editor: Editor) {
  const { game } = editor.document.getState();
  const { focus } = editor.viewport.getState();
  if (focus.type === 'room') return floorRegion(game, getRoom(game, focus.id));
  return focus.type === 'tilex' ? tilexRegion(game, getTilex(game, focus.id)) : NOWHERE;
}

const selecting = { group: 'Edit', section: 'select' } as const;

export const SELECTION_COMMANDS: readonly Command[] = [
  {
    ...selecting,
    id: 'select-all',
    title: 'Select all',
    keys: ['$mod+A'],
    run: (editor) => select(editor, boxRegion(levelBox(currentLevel(editor)))),
  },
  {
    ...selecting,
    id: 'select-chosen',
    title: 'Select the cells of what is chosen',
    context: true,
    available: (editor) => !hasSelection(editor) && chosenCells(editor).height > 0,
    run: (editor) => select(editor, chosenCells(editor)),
  },
  {
    ...selecting,
    id: 'invert-selection',
    title: 'Invert selection',
    keys: ['$mod+I'],
    run: invertSelection,
  },
  {
    ...selecting,
    id: 'deselect',
    title: 'Deselect',
    keys: ['Escape', '$mod+Shift+A'],
    context: true,
    available: hasSelection,
    run: (editor) => select(editor, NOWHERE),
  },
];
