import type { LucideIcon } from 'lucide-react';
import { isAvailable, runCommand } from '../../editor/commands/command.ts';
import { getCommand } from '../../editor/commands/table.ts';
import { useDisplay } from '../../editor/display.ts';
import { useEditor } from '../../editor/store.ts';
import { IconButton } from '../controls/Button.tsx';

interface Props {
  readonly id: string;
  readonly icon: LucideIcon;
  readonly className?: string;
}

/** An icon for a command, which takes its name, key and state from the table. */
export function CommandButton({ id, icon, className }: Props) {
  const command = getCommand(id);
  const available = useEditor(() => isAvailable(command));
  const pressed = useDisplay(() => command.checked?.());
  return (
    <IconButton
      {...{ icon, pressed, className }}
      label={command.title}
      shortcut={command.keys?.[0]}
      disabled={!available}
      onClick={() => runCommand(command)}
    />
  );
}
