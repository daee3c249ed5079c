import { boxRegion, NOWHERE } from '../../grid/region.ts';
import { floorRegion, getRoom, getTilex, levelBox, tilexRegion } from '../../model/lookup.ts';
import { invertSelection, select } from '../selection/select.ts';
import { currentLevel, useEditor } from '../store.ts';
import type { Command } from './command.ts';

export const hasSelection = (): boolean => useEditor.getState().selection !== null;

/** The floor of the chosen Room, or the cells of the chosen Tilex. */
function chosenCells() {
  const { game, focus } = useEditor.getState();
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
    run: () => select(boxRegion(levelBox(currentLevel()))),
  },
  {
    ...selecting,
    id: 'select-chosen',
    title: 'Select the cells of what is chosen',
    context: true,
    available: () => !hasSelection() && chosenCells().height > 0,
    run: () => select(chosenCells()),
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
    run: () => select(NOWHERE),
  },
];
