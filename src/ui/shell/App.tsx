import { Tooltip } from 'radix-ui';
import { useEffect, useState, type ReactNode } from 'react';
import { report } from '../../editor/notices.ts';
import { useDocument, useEditor, useShell } from '../editor-context.ts';
import { DropZone } from '../files/DropZone.tsx';
import { Dialogs } from './Dialogs.tsx';
import { Notices } from './Notices.tsx';
import { TopBar } from './TopBar.tsx';
import { Welcome } from './Welcome.tsx';
import { useDoubleClickGuard } from './use-double-click-guard.ts';
import { useShortcuts } from './use-shortcuts.ts';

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
        {welcome ? <Welcome /> : <LoadedView />}
      </div>
      <Dialogs />
      <DropZone />
      <Notices />
    </Tooltip.Provider>
  );
}

/**
 * The canvas and the panels are not part of the first load. `lazy` would do, but React holds back
 * what follows a fallback for 300 ms.
 */
function LoadedView() {
  const editor = useEditor();
  const [view, setView] = useState<ReactNode>(null);
  useEffect(() => {
    import('./EditorView.tsx').then(
      ({ EditorView }) => setView(<EditorView />),
      (error) => report(editor, error),
    );
  }, [editor]);
  return view;
}
