import { Tooltip } from 'radix-ui';
import { useEffect } from 'react';
import { useDocument, useShell } from '../editor-context.ts';
import { DropZone } from '../files/DropZone.tsx';
import { onDemand } from '../on-demand.tsx';
import { Dialogs } from './Dialogs.tsx';
import { Notices } from './Notices.tsx';
import { TopBar } from './TopBar.tsx';
import { Welcome } from './Welcome.tsx';
import { useDoubleClickGuard } from './use-double-click-guard.ts';
import { useShortcuts } from './use-shortcuts.ts';

/** The stage and the panels are not part of the first load. */
const EditorView = onDemand(async () => {
  // WebKit lets only a key press that is still in hand write to the clipboard, and fetching a module
  // outlasts it. So what Copy and Cut will import is fetched now.
  const clipboard = import('../../editor/clipboard/clipboard.ts');
  const [view] = await Promise.all([import('./EditorView.tsx'), clipboard]);
  return view.EditorView;
});

export function App() {
  const welcome = useShell((state) => state.welcome);
  const name = useDocument((state) => state.committed.name);
  useShortcuts();
  useDoubleClickGuard();
  useEffect(() => {
    document.title = welcome || !name ? 'Gridwright' : `${name} · Gridwright`;
  }, [welcome, name]);

  return (
    <Tooltip.Provider delayDuration={450}>
      <div className="app">
        <TopBar />
        {welcome ? <Welcome /> : <EditorView />}
      </div>
      <Dialogs />
      <DropZone />
      <Notices />
    </Tooltip.Provider>
  );
}
