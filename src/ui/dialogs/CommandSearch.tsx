import { Command as Search } from 'cmdk';
import { useStore } from 'zustand';
import { isAvailable, runCommand, type Command } from '../../editor/commands/command.ts';
import { closeDialog } from '../../editor/dialogs.ts';
import type { Editor } from '../../editor/editor.ts';
import { Dialog } from '../controls/Dialog.tsx';
import { keyName } from '../controls/key-names.ts';
import { useEditor } from '../editor-context.ts';
import { allCommands } from '../shell/active-workspace.ts';

function choose(editor: Editor, command: Command): void {
  closeDialog(editor);
  runCommand(editor, command);
}

/** Every word must be there; a title that starts with what was typed comes first. */
function score(value: string, typed: string): number {
  const [title, query] = [value.toLowerCase(), typed.toLowerCase().trim()];
  if (!query.split(/\s+/).every((word) => title.includes(word))) return 0;
  return title.startsWith(query) ? 1 : 0.5;
}

export default function CommandSearch() {
  const editor = useEditor();
  const query = useStore(editor.dialogs, (dialogs) => dialogs.query);
  return (
    <Dialog title="Search commands" size="medium">
      <Search label="Command" className="command-search" filter={score}>
        <Search.Input
          placeholder="What do you want to do?"
          // oxlint-disable-next-line jsx-a11y/no-autofocus -- The dialog's own focusing would select what is typed
          autoFocus
          value={query}
          onValueChange={(typed) => editor.dialogs.setState({ query: typed })}
        />
        <Search.List label="Commands">
          <Search.Empty>No command has those words.</Search.Empty>
          {allCommands(editor)
            .filter((command) => isAvailable(editor, command))
            .map((command) => (
              <Search.Item
                key={command.id}
                className="menu-item"
                value={`${command.title} ${command.group}`}
                onSelect={() => choose(editor, command)}
              >
                {command.title}
                <span className="muted">{command.group}</span>
                {command.keys?.[0] && <kbd>{keyName(command.keys[0])}</kbd>}
              </Search.Item>
            ))}
        </Search.List>
      </Search>
    </Dialog>
  );
}
