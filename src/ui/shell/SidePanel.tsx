import { Tabs } from 'radix-ui';
import { useStore } from 'zustand';
import { INSPECTOR, showPanel } from '../../editor/shell.ts';
import { useEditor, useShell } from '../editor-context.ts';
import { onDemand } from '../on-demand.tsx';
import { Tree } from '../panels/tree/Tree.tsx';
import type { Panel } from '../workspace.ts';
import { shownWorkspace } from './active-workspace.ts';

const INSPECTOR_PANEL: Panel = {
  id: INSPECTOR,
  title: 'Inspector',
  Content: onDemand(async () => (await import('../panels/inspector/Inspector.tsx')).Inspector),
};

export function SidePanel() {
  const editor = useEditor();
  const workspace = useStore(shownWorkspace(editor), (state) => state.workspace);
  const chosen = useShell((display) => display.panel);
  const drawer = useShell((display) => display.drawer);
  const panels = [...(workspace?.panels ?? []), INSPECTOR_PANEL];
  const current = panels.find((panel) => panel.id === chosen) ?? panels[0]!;
  return (
    <aside className={drawer ? 'side-panel open' : 'side-panel'} aria-label="Side panel">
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
  );
}
