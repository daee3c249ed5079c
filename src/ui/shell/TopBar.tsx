import { Download, PanelRight, Redo2, Undo2 } from 'lucide-react';
import { runCommand } from '../../editor/commands/command.ts';
import { useDisplay } from '../../editor/display.ts';
import { getCommand } from '../../editor/commands/table.ts';
import { updateEditor, useEditor } from '../../editor/store.ts';
import { Button, IconButton } from '../controls/Button.tsx';
import { SaveStatus } from '../saving/SaveStatus.tsx';
import { WORKSPACES } from '../workspaces.ts';
import { CommandButton } from './CommandButton.tsx';
import { MenuBar } from './Menus.tsx';

export function TopBar() {
  const current = useEditor((state) => state.workspace);
  const welcome = useEditor((state) => state.welcome);
  const drawer = useDisplay((display) => display.drawer);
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
            onClick={() => updateEditor({ workspace: id, welcome: false })}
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
            onClick={() => runCommand(getCommand('export'))}
          >
            <span>Export</span>
          </Button>
        )}
        <IconButton
          icon={PanelRight}
          label="Side panel"
          className="drawer-toggle"
          pressed={drawer}
          onClick={() => useDisplay.setState({ drawer: !drawer })}
        />
      </div>
    </header>
  );
}
