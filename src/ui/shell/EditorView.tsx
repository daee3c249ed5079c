import { SlidersHorizontal } from 'lucide-react';
import { useState } from 'react';
import { useStore } from 'zustand';
import { usePaste } from '../clipboard/use-paste.ts';
import { IconButton } from '../controls/Button.tsx';
import { useEditor } from '../editor-context.ts';
import { MapCanvas } from '../stage/MapCanvas.tsx';
import { Minimap } from '../stage/Minimap.tsx';
import { MapMenu } from './Menus.tsx';
import { SidePanel } from './SidePanel.tsx';
import { StatusBar } from './StatusBar.tsx';
import { ToolRail } from './ToolRail.tsx';
import { shownWorkspace, useWorkspaceLoader } from './active-workspace.ts';

export function EditorView() {
  useWorkspaceLoader();
  usePaste();
  const Layers = useStore(shownWorkspace(useEditor()), (state) => state.workspace?.Layers);
  return (
    <>
      <ToolbarRow />
      <div className="work-area">
        <main className="stage">
          <ToolRail />
          <MapMenu>
            <>
              <MapCanvas Layers={Layers} />
              <OverMap />
            </>
          </MapMenu>
          <Minimap />
        </main>
        <SidePanel />
      </div>
      <StatusBar />
    </>
  );
}

function OverMap() {
  const workspace = useStore(shownWorkspace(useEditor()), (state) => state.workspace);
  return workspace?.OverMap && <workspace.OverMap />;
}

function ToolbarRow() {
  const editor = useEditor();
  const workspace = useStore(shownWorkspace(editor), (state) => state.workspace);
  const tool = useStore(editor.tools, (state) => state.tool);
  const [unfolded, setUnfolded] = useState(false);
  const entry = workspace?.tools.flat().find((each) => each.tool === tool);
  return (
    <section className={unfolded ? 'toolbar' : 'toolbar folded'} aria-label="Toolbar">
      {entry?.Options ? <entry.Options /> : workspace && <workspace.Toolbar />}
      <IconButton
        icon={SlidersHorizontal}
        label="More options"
        className="toolbar-toggle"
        pressed={unfolded}
        onClick={() => setUnfolded(!unfolded)}
      />
    </section>
  );
}
