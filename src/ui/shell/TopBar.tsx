import { Download, PanelRight, Redo2, Undo2 } from 'lucide-react';
import { runCommand } from '../../editor/commands/command.ts';
import { getCommand } from '../../editor/commands/table.ts';
import { enterWorkspace } from '../../editor/shell.ts';
import { WORKSPACES } from '../../workspaces/workspaces.ts';
import { Button, IconButton } from '../controls/Button.tsx';
import { useEditor, useShell } from '../editor-context.ts';
import { SaveStatus } from '../saving/SaveStatus.tsx';
import { CommandButton } from './CommandButton.tsx';
import { MenuBar } from './Menus.tsx';

export function TopBar() {
  const editor = useEditor();
  const current = useShell((state) => state.workspace);
  const welcome = useShell((state) => state.welcome);
  const drawer = useShell((display) => display.drawer);
  return (
    <header className="top-bar">
      <div className="row">
        <h1>
          <img src="./icon.svg" alt="" width={22} height={22} />
          <span>Gridwright</span>
        </h1>
        <MenuBar />
        <CommandButton id="undo" icon={Undo2} />
        <CommandButton id="redo" icon={Redo2} />
      </div>
      <nav className="workspace-tabs" aria-label="Toolbars">
        {WORKSPACES.map(({ id, title, icon: Icon }) => (
          <button
            key={id}
            type="button"
            aria-label={title}
            aria-pressed={id === current && !welcome}
            onClick={() => enterWorkspace(editor, { workspace: id })}
          >
            <Icon aria-hidden />
            <span>{title}</span>
          </button>
        ))}
      </nav>
      <div className="row top-bar-end">
        {!welcome && <SaveStatus />}
        {!welcome && (
          <Button
            kind="primary"
            icon={Download}
            className="export-button"
            onClick={() => runCommand(editor, getCommand('export'))}
          >
            <span>Export</span>
          </Button>
        )}
        <IconButton
          icon={PanelRight}
          label="Side panel"
          className="drawer-toggle"
          pressed={drawer}
          onClick={() => editor.shell.setState({ drawer: !drawer })}
        />
      </div>
    </header>
  );
}
