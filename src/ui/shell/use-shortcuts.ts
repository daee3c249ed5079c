import { useEffect } from 'react';
import { matchKeyBindingPress, parseKeybinding } from 'tinykeys';
import { isAvailable, runCommand } from '../../editor/commands/command.ts';
import { useDialogs } from '../../editor/dialogs.ts';
import { cancelGesture } from '../../editor/gestures.ts';
import { useEditor } from '../../editor/store.ts';
import { allCommands } from './active-workspace.ts';
import { isControlKey, isTaken } from './keys.ts';

const isLetter = ({ key, ctrlKey, metaKey }: KeyboardEvent) =>
  key.length === 1 && !ctrlKey && !metaKey;

function onKeyDown(event: KeyboardEvent): void {
  if (event.key === 'Escape' && cancelGesture()) return event.preventDefault();
  // A dialog that is still loading has no focus yet, but what is typed is meant for it.
  const { open, query } = useDialogs.getState();
  if (open === 'commands' && !isTaken(event) && isLetter(event)) {
    event.preventDefault();
    return useDialogs.setState({ query: query + event.key });
  }
  const taken = open !== null || isTaken(event) || isControlKey(event);
  const matches = (binding: string) => matchKeyBindingPress(event, parseKeybinding(binding)[0]!);
  const { welcome } = useEditor.getState();
  const command = allCommands().find(
    (each) =>
      (!taken || each.whileTyping) &&
      each.keys?.some(matches) &&
      isAvailable(each) &&
      (!welcome || each.group === 'File' || each.group === 'Help'),
  );
  if (!command || command.keysAreNative) return;
  event.preventDefault();
  runCommand(command);
}

export function useShortcuts(): void {
  useEffect(() => {
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, []);
}
