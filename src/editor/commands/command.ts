import type { Editor } from '../editor.ts';
import { report } from '../notices.ts';
import { cancelGesture } from '../tools/gestures.ts';

export const MENUS = ['File', 'Edit', 'Level', 'View', 'Help'] as const;

/** One thing that the user can ask for. Menus, keys, tooltips and the search all read this. */
export interface Command {
  readonly id: string;
  readonly title: string;
  /** Where it is listed. A group that is not one of the `MENUS` is reached by search and keys. */
  readonly group: string;
  /** Commands of one section stand together in a menu, between rules. */
  readonly section?: string;
  /** In tinykeys notation, where `$mod` is Ctrl or Cmd. The first is the one that is shown. */
  readonly keys?: readonly string[];
  /** Whether its keys also work in a field, a menu or a dialog. */
  readonly whileTyping?: boolean;
  /** Whether its keys are left to the browser, which answers them with an event of its own. */
  readonly keysAreNative?: boolean;
  /** Whether the map's context menu offers it, when it is available. */
  readonly context?: boolean;
  /** Of several commands with the same key, the first available one runs. */
  available?(editor: Editor): boolean;
  checked?(editor: Editor): boolean;
  run(editor: Editor): unknown;
}

export function isAvailable(editor: Editor, command: Command): boolean {
  return command.available?.(editor) ?? true;
}

export function runCommand(editor: Editor, command: Command): void {
  if (!isAvailable(editor, command)) return;
  // The view may change in the middle of a drag; the game may not.
  if (command.group !== 'View') cancelGesture(editor);
  // Runs in the user's own event, which file pickers and the clipboard insist on.
  new Promise((resolve) => resolve(command.run(editor))).catch((error) => report(editor, error));
}
