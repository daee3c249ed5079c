import { PinOff } from 'lucide-react';
import { Tabs } from 'radix-ui';
import { useStore } from 'zustand';
import { INSPECTOR, showPanel } from '../../editor/shell.ts';
import { IconButton } from '../controls/Button.tsx';
import { useEditor, useShell } from '../editor-context.ts';
import { onDemand } from '../on-demand.tsx';
import { Tree } from '../panels/tree/Tree.tsx';
import { sideColumns, useRoomForTwo } from '../side-columns.ts';
import type { Panel } from '../workspace.ts';
import { Splitter } from './Splitter.tsx';
import { shownWorkspace } from './active-workspace.ts';

const INSPECTOR_PANEL: Panel = {
  id: INSPECTOR,
  title: 'Inspector',
  Content: onDemand(async () => (await import('../panels/inspector/Inspector.tsx')).Inspector),
};

const USUAL_WIDTH = 316;

const widthOf = (width: number | null): object => (width ? { '--column': `${width}px` } : {});

export function SidePanel() {
  const editor = useEditor();
  const workspace = useStore(shownWorkspace(editor), (state) => state.workspace);
  const chosen = useShell((display) => display.panel);
  const drawer = useShell((display) => display.drawer);
  const columns = useStore(sideColumns(editor));
  const resize = sideColumns(editor).setState;
  const hasRoom = useRoomForTwo();
  const pinned = workspace?.panels.find(({ id }) => hasRoom && id === columns.pinned);
  const panels = [...(workspace?.panels ?? []), INSPECTOR_PANEL].filter((it) => it !== pinned);
  const wanted = chosen === pinned?.id ? INSPECTOR : chosen;
  const current = panels.find((panel) => panel.id === wanted) ?? panels[0]!;
  function unpin(): void {
    showPanel(editor, columns.pinned);
    sideColumns(editor).setState({ pinned: null });
  }
  return (
    <>
      {pinned && (
        <aside
          className="side-panel pinned"
          aria-label={pinned.title}
          style={widthOf(columns.pinnedWidth)}
        >
          <Splitter
            label={`Width of ${pinned.title}`}
            width={columns.pinnedWidth ?? USUAL_WIDTH}
            onResize={(pinnedWidth) => resize({ pinnedWidth })}
          />
          <header className="row">
            <strong>{pinned.title}</strong>
            <IconButton
              icon={PinOff}
              label="Back among the tabs"
              className="small"
              onClick={unpin}
            />
          </header>
          <div className="panel">
            <pinned.Content />
          </div>
        </aside>
      )}
      <aside
        className={drawer ? 'side-panel open' : 'side-panel'}
        aria-label="Side panel"
        style={widthOf(columns.width)}
      >
        <Splitter
          label="Width of the side panel"
          width={columns.width ?? USUAL_WIDTH}
          onResize={(width) => resize({ width })}
        />
        <Tree />
        <Tabs.Root
          className="panel-tabs"
          value={current.id}
          onValueChange={(panel) => showPanel(editor, panel)}
        >
          <Tabs.List aria-label="Panels">
            {panels.map(({ id, title }) => (
              <Tabs.Trigger key={id} value={id}>
                {title}
              </Tabs.Trigger>
            ))}
          </Tabs.List>
          {panels.map(({ id, Content }) => (
            <Tabs.Content key={id} value={id} className="panel">
              <Content />
            </Tabs.Content>
          ))}
        </Tabs.Root>
      </aside>
    </>
  );
}
