import { showDialog } from '../dialogs.ts';
import { setFocus, useEditor } from '../store.ts';
import { addNewLevel, addNewRoom, addNewTilex, deleteThing } from '../structure.ts';
import type { Command } from './command.ts';

/** The Level that many places down the list from the one in view. */
export function levelBeside(places: number): number | undefined {
  const { game, levelId } = useEditor.getState();
  return game.levelOrder[game.levelOrder.indexOf(levelId) + places];
}

function goTo(id: string, title: string, key: string, places: number): Command {
  return {
    id,
    title,
    group: 'Level',
    section: 'go',
    keys: [key],
    available: () => levelBeside(places) !== undefined,
    run: () => setFocus({ type: 'level', id: levelBeside(places)! }),
  };
}

const adding = { group: 'Level', section: 'add' } as const;

export const LEVEL_COMMANDS: readonly Command[] = [
  { ...adding, id: 'add-level', title: 'Add level', run: addNewLevel },
  { ...adding, id: 'add-room', title: 'Add room', run: () => addNewRoom('room') },
  {
    ...adding,
    id: 'add-area',
    title: 'Add area (a layer with no walls)',
    run: () => addNewRoom('area'),
  },
  { ...adding, id: 'add-tilex', title: 'Add Tilex', run: addNewTilex },
  {
    id: 'resize-level',
    title: 'Resize level…',
    group: 'Level',
    section: 'level',
    run: () => showDialog('resize-level'),
  },
  {
    id: 'delete-level',
    title: 'Delete level',
    group: 'Level',
    section: 'level',
    available: () => useEditor.getState().game.levelOrder.length > 1,
    run: () => deleteThing({ type: 'level', id: useEditor.getState().levelId }),
  },
  goTo('level-above', 'Go to the level above', 'PageUp', -1),
  goTo('level-below', 'Go to the level below', 'PageDown', 1),
];
