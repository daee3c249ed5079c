import type { Cell } from '../../grid/cell.ts';
import type { Reorientation } from '../../grid/placement.ts';
import type { Editor } from '../editor.ts';
import { editorStore } from '../per-editor.ts';
import type { Command } from './command.ts';
import { hasPicked, hasSelection } from './selection.ts';

const actions = () => import('../selection/actions.ts');
const clipboard = () => import('../clipboard/clipboard.ts');

const toolId = (editor: Editor) => editor.tools.getState().tool.id;
const isThingChosen = (editor: Editor) =>
  ['room', 'tilex'].includes(editor.viewport.getState().focus.type);
/** A Room is chosen all the while that it is painted in, so its keys need the Point tool. */
const canTransform = (editor: Editor) =>
  hasSelection(editor) || (isThingChosen(editor) && toolId(editor) === 'inspect');

function canCopy(editor: Editor): boolean {
  const isTextSelected = getSelection()?.isCollapsed === false;
  const isForText = isTextSelected && !document.activeElement?.matches('.map');
  return !isForText && (hasSelection(editor) || isThingChosen(editor));
}

/** Where the pointer was when the context menu opened. */
export const menuCell = editorStore<Cell | null>(() => null);

const copying = { group: 'Edit', section: 'clipboard', context: true } as const;
const changing = { group: 'Edit', section: 'change', context: true } as const;

export const CLIPBOARD_COMMANDS: readonly Command[] = [
  {
    ...copying,
    id: 'cut',
    title: 'Cut',
    keys: ['$mod+X'],
    available: (editor) =>
      canCopy(editor) && (hasSelection(editor) || hasPicked(editor, ['room', 'tilex'])),
    run: async (editor) => (await clipboard()).cut(editor),
  },
  {
    ...copying,
    id: 'copy',
    title: 'Copy',
    keys: ['$mod+C'],
    available: canCopy,
    run: async (editor) => (await clipboard()).copy(editor),
  },
  {
    ...copying,
    id: 'paste',
    title: 'Paste',
    keys: ['$mod+V'],
    keysAreNative: true,
    run: async (editor) => (await clipboard()).pasteByAsking(editor, menuCell(editor).getState()),
  },
  {
    ...copying,
    id: 'paste-in-place',
    title: 'Paste in place',
    keys: ['$mod+Shift+V'],
    context: false,
    run: async (editor) => (await clipboard()).pasteByAsking(editor, 'in-place'),
  },
  {
    ...changing,
    id: 'duplicate',
    title: 'Duplicate',
    keys: ['$mod+D'],
    available: (editor) => hasSelection(editor) || 'id' in editor.viewport.getState().focus,
    async run(editor) {
      const { duplicateRecord, duplicateSelection } = await actions();
      const { focus } = editor.viewport.getState();
      if (!hasSelection(editor) && 'id' in focus) duplicateRecord(editor, focus);
      else duplicateSelection(editor);
    },
  },
];

function reorienting(
  how: Reorientation,
  title: string,
  key: string,
): Command & { id: Reorientation } {
  return {
    id: how,
    title,
    group: 'Edit',
    section: 'transform',
    keys: [key],
    context: true,
    available: canTransform,
    run: async (editor) => (await actions()).reorientSelection(editor, how),
  };
}

function nudging(direction: string, down: number, across: number): Command {
  return {
    id: `nudge-${direction.toLowerCase()}`,
    title: `Nudge ${direction.toLowerCase()}`,
    group: 'Tools',
    keys: [`Arrow${direction}`, `$mod+Arrow${direction}`],
    available: canTransform,
    run: async (editor) => (await actions()).nudge(editor, down, across),
  };
}

const regrouping = { group: 'Edit', section: 'rooms', context: true } as const;
const capturing = { group: 'Edit', section: 'capture', context: true } as const;

export const REORIENT_COMMANDS = [
  reorienting('flip-x', 'Flip left and right', 'X'),
  reorienting('flip-y', 'Flip top and bottom', 'Y'),
  reorienting('turn-right', 'Rotate right', 'Z'),
  reorienting('turn-left', 'Rotate left', 'Shift+Z'),
];

export const TRANSFORM_COMMANDS: readonly Command[] = [
  ...REORIENT_COMMANDS,
  nudging('Up', -1, 0),
  nudging('Down', 1, 0),
  nudging('Left', 0, -1),
  nudging('Right', 0, 1),
  {
    ...regrouping,
    id: 'merge-rooms',
    title: 'Merge rooms',
    available: hasSelection,
    run: async (editor) => (await actions()).mergeSelectedRooms(editor),
  },
  {
    ...regrouping,
    id: 'split-room',
    title: 'Split room',
    available: (editor) => hasSelection(editor) || editor.viewport.getState().focus.type === 'room',
    run: async (editor) => (await actions()).splitRooms(editor),
  },
  {
    ...capturing,
    id: 'pattern-from-selection',
    title: 'Make a Pattern from the selection…',
    available: hasSelection,
    run: async (editor) => (await import('../patterns/library.ts')).editSelectionAsPattern(editor),
  },
];
