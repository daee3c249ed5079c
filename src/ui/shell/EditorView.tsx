import { useTool } from '../../editor/gestures.ts';
import { MapCanvas } from '../stage/MapCanvas.tsx';
import { Minimap } from '../stage/Minimap.tsx';
import { usePaste } from '../clipboard/use-paste.ts';
import { useWorkspace, useWorkspaceLoader } from './active-workspace.ts';
import { MapMenu } from './Menus.tsx';
import { SidePanel } from './SidePanel.tsx';
import { StatusBar } from './StatusBar.tsx';
import { ToolRail } from './ToolRail.tsx';

export function EditorView() {
  useWorkspaceLoader();
  usePaste();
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
