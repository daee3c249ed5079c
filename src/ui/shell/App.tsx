import { Tooltip } from 'radix-ui';
import { useEffect } from 'react';
import { useTool } from '../../editor/gestures.ts';
import { useEditor } from '../../editor/store.ts';
import { MapCanvas } from '../canvas/MapCanvas.tsx';
import { Minimap } from '../canvas/Minimap.tsx';
import { Dialogs } from '../dialogs/Dialogs.tsx';
import { useWorkspace, useWorkspaceLoader } from './active-workspace.ts';
import { MapMenu } from './Menus.tsx';
import { Notices } from './Notices.tsx';
import { SidePanel } from './SidePanel.tsx';
import { StatusBar } from './StatusBar.tsx';
import { ToolRail } from './ToolRail.tsx';
import { TopBar } from './TopBar.tsx';
import { useShortcuts } from './use-shortcuts.ts';
import { Welcome } from './Welcome.tsx';

export function App() {
  const welcome = useEditor((state) => state.welcome);
  const name = useEditor((state) => state.committed.name);
  useShortcuts();
  useEffect(() => {
    document.title = welcome || !name ? 'Gridwright' : `${name} · Gridwright`;
  }, [welcome, name]);

  return (
    <Tooltip.Provider delayDuration={450}>
      <div className="app">
        <TopBar />
        {welcome ? <Welcome /> : <Editor />}
      </div>
      <Dialogs />
      <Notices />
    </Tooltip.Provider>
  );
}

function Editor() {
  useWorkspaceLoader();
  return (
    <>
      <ToolbarRow />
      <div className="work-area">
        <main className="stage">
          <ToolRail />
          <MapMenu>
            <MapCanvas />
          </MapMenu>
          <Minimap />
        </main>
        <SidePanel />
      </div>
      <StatusBar />
    </>
  );
}

function ToolbarRow() {
  const workspace = useWorkspace((state) => state.workspace);
  const tool = useTool((state) => state.tool);
  const entry = workspace?.tools.flat().find((each) => each.tool === tool);
  return (
    <section className="toolbar" aria-label="Toolbar">
      {entry?.Options ? <entry.Options /> : workspace && <workspace.Toolbar />}
    </section>
  );
}
