import { useEffect } from 'react';
import { matchKeyBindingPress, parseKeybinding } from 'tinykeys';
import { isAvailable, runCommand } from '../../editor/commands/command.ts';
import type { Editor } from '../../editor/editor.ts';
import { cancelGesture } from '../../editor/tools/gestures.ts';
import { useEditor } from '../editor-context.ts';
import { allCommands } from './active-workspace.ts';
import { isControlKey, isTaken } from './keys.ts';

const isLetter = ({ key, ctrlKey, metaKey }: KeyboardEvent) =>
  key.length === 1 && !ctrlKey && !metaKey;

function onKeyDown(editor: Editor, event: KeyboardEvent): void {
  if (event.key === 'Escape' && cancelGesture(editor)) return event.preventDefault();
  // A dialog that is still loading has no focus yet, but what is typed is meant for it.
  const { open, query } = editor.dialogs.getState();
  if (open === 'commands' && !isTaken(event) && isLetter(event)) {
    event.preventDefault();
    return editor.dialogs.setState({ query: query + event.key });
  }
  const taken = open !== null || isTaken(event) || isControlKey(event);
  const matches = (binding: string) => matchKeyBindingPress(event, parseKeybinding(binding)[0]!);
  const { welcome } = editor.shell.getState();
  const command = allCommands(editor).find(
    (each) =>
      (!taken || each.whileTyping) &&
      each.keys?.some(matches) &&
      isAvailable(editor, each) &&
      (!welcome || each.group === 'File' || each.group === 'Help'),
  );
  if (!command || command.keysAreNative) return;
  event.preventDefault();
  runCommand(editor, command);
}

export function useShortcuts(): void {
  const editor = useEditor();
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKeyDown(editor, event);
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, [editor]);
}
