import type { Cell } from '../../grid/cell.ts';
import type { Reorientation } from '../../grid/placement.ts';
import { useTool } from '../gestures.ts';
import { reorientHand, usePaint } from '../paint/settings.ts';
import { useEditor } from '../store.ts';
import type { Command } from './command.ts';
import { hasSelection } from './selection.ts';

const actions = () => import('../selection/actions.ts');
const clipboard = () => import('../clipboard/clipboard.ts');

const state = () => useEditor.getState();
const toolId = () => useTool.getState().tool.id;
const isThingChosen = () => ['room', 'tilex'].includes(state().focus.type);
/** A Room is chosen all the while that it is painted in, so its keys need the Point tool. */
const canTransform = () => hasSelection() || (isThingChosen() && toolId() === 'inspect');

function canCopy(): boolean {
  const isTextSelected = getSelection()?.isCollapsed === false;
  const isForText = isTextSelected && !document.activeElement?.matches('.map');
  return !isForText && (hasSelection() || isThingChosen());
}

function holdsSomethingToTurn(): boolean {
  const { medium, paint, motif } = usePaint.getState();
  const hasArt = medium === 'paint' && (paint.picture !== null || motif !== null);
  return state().workspace === 'paint' && (toolId() === 'stamp' || hasArt);
}

/** Where the pointer was when the context menu opened. */
let menuCell: Cell | null = null;

export function setMenuCell(cell: Cell | null): void {
  menuCell = cell;
}

const copying = { group: 'Edit', section: 'clipboard', context: true } as const;
const changing = { group: 'Edit', section: 'change', context: true } as const;

export const CLIPBOARD_COMMANDS: readonly Command[] = [
  {
    ...copying,
    id: 'cut',
    title: 'Cut',
    keys: ['$mod+X'],
    available: canCopy,
    run: async () => (await clipboard()).cut(),
  },
  {
    ...copying,
    id: 'copy',
    title: 'Copy',
    keys: ['$mod+C'],
    available: canCopy,
    run: async () => (await clipboard()).copy(),
  },
  {
    ...copying,
    id: 'paste',
    title: 'Paste',
    keys: ['$mod+V'],
    keysAreNative: true,
    run: async () => (await clipboard()).pasteByAsking(menuCell),
  },
  {
    ...copying,
    id: 'paste-in-place',
    title: 'Paste in place',
    keys: ['$mod+Shift+V'],
    context: false,
    run: async () => (await clipboard()).pasteByAsking('in-place'),
  },
  {
    ...changing,
    id: 'duplicate',
    title: 'Duplicate',
    keys: ['$mod+D'],
    available: () => hasSelection() || 'id' in state().focus,
    async run() {
      const { duplicateRecord, duplicateSelection } = await actions();
      const { focus } = state();
      if (!hasSelection() && 'id' in focus) duplicateRecord(focus);
      else duplicateSelection();
    },
  },
];

function reorienting(how: Reorientation, title: string, key: string): Command {
  return {
    id: how,
    title,
    group: 'Edit',
    section: 'transform',
    keys: [key],
    context: true,
    available: () => canTransform() || holdsSomethingToTurn(),
    run: async () => (canTransform() ? (await actions()).reorientLoad(how) : reorientHand(how)),
  };
}

function nudging(direction: string, down: number, across: number): Command {
  return {
    id: `nudge-${direction.toLowerCase()}`,
    title: `Nudge ${direction.toLowerCase()}`,
    group: 'Tools',
    keys: [`Arrow${direction}`, `$mod+Arrow${direction}`],
    available: canTransform,
    run: async () => (await actions()).nudge(down, across),
  };
}

const regrouping = { group: 'Edit', section: 'rooms', context: true } as const;
const capturing = { group: 'Edit', section: 'capture', context: true } as const;

export const TRANSFORM_COMMANDS: readonly Command[] = [
  reorienting('flip-x', 'Flip left and right', 'X'),
  reorienting('flip-y', 'Flip top and bottom', 'Y'),
  reorienting('turn-right', 'Rotate right', 'Z'),
  reorienting('turn-left', 'Rotate left', 'Shift+Z'),
  nudging('Up', -1, 0),
  nudging('Down', 1, 0),
  nudging('Left', 0, -1),
  nudging('Right', 0, 1),
  {
    ...regrouping,
    id: 'merge-rooms',
    title: 'Merge rooms',
    available: hasSelection,
    run: async () => (await actions()).mergeSelectedRooms(),
  },
  {
    ...regrouping,
    id: 'split-room',
    title: 'Split room',
    available: () => hasSelection() || state().focus.type === 'room',
    run: async () => (await actions()).splitRooms(),
  },
  {
    ...capturing,
    id: 'pattern-from-selection',
    title: 'Make a Pattern from the selection…',
    available: hasSelection,
    run: async () => (await import('../patterns/library.ts')).editSelectionAsPattern(),
  },
  {
    ...capturing,
    id: 'stamp-from-selection',
    title: 'Use the selection as a stamp',
    available: () => hasSelection() && state().workspace === 'paint',
    run: async () => (await import('../paint/picker.ts')).captureSelection(),
  },
];
