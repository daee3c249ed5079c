import { Tooltip } from 'radix-ui';
import { useEffect, useState, type ReactNode } from 'react';
import { report } from '../../editor/notices.ts';
import { useEditor } from '../../editor/store.ts';
import { Dialogs } from '../dialogs/Dialogs.tsx';
import { DropZone } from '../files/DropZone.tsx';
import { Notices } from './Notices.tsx';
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
      <DropZone />
      <Notices />
    </Tooltip.Provider>
  );
}

/**
 * The canvas and the panels are not part of the first load. `lazy` would do, but React holds back
 * what follows a fallback for 300 ms.
 */
function Editor() {
  const [view, setView] = useState<ReactNode>(null);
  useEffect(() => {
    import('./EditorView.tsx').then(({ EditorView }) => setView(<EditorView />), report);
  }, []);
  return view;
}
