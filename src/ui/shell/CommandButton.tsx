import type { LucideIcon } from 'lucide-react';
import { useStore } from 'zustand';
import { isAvailable, runCommand } from '../../editor/commands/command.ts';
import { IconButton } from '../controls/Button.tsx';
import { useEditor, useEditorState } from '../editor-context.ts';
import { allCommands, shownWorkspace } from './active-workspace.ts';

interface Props {
  readonly id: string;
  readonly icon: LucideIcon;
  readonly className?: string;
}

/** An icon for a command, which takes its name, key and state from the table. */
export function CommandButton({ id, icon, className }: Props) {
  const editor = useEditor();
  // A workspace may have a command of its own by this id.
  useStore(shownWorkspace(editor));
  const command = allCommands(editor).find((each) => each.id === id)!;
  const available = useEditorState(() => isAvailable(editor, command));
  const pressed = useStore(editor.viewport.display, () => command.checked?.(editor));
  return (
    <IconButton
      {...{ icon, pressed, className }}
      label={command.title}
      shortcut={command.keys?.[0]}
      disabled={!available}
      onClick={() => runCommand(editor, command)}
    />
  );
}
