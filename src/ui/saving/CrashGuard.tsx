import { Download } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { closeDialog } from '../../editor/dialogs.ts';
import type { Editor } from '../../editor/editor.ts';
import { downloadGame } from '../../editor/saving/download.ts';
import { reloadWithoutGame } from '../../editor/saving/reopen.ts';
import { unsavedGames } from '../../editor/saving/session.ts';
import { savingState } from '../../editor/saving/state.ts';
import { messageOf } from '../../model/refusal.ts';
import { Button } from '../controls/Button.tsx';
import { useEditor, useShell } from '../editor-context.ts';

interface State {
  readonly message: string | null;
}

/** If the interface throws, shows a screen from which the game can still be had. */
export class CrashGuard extends Component<{ readonly children: ReactNode }, State> {
  override state: State = { message: null };

  static getDerivedStateFromError(error: unknown): State {
    return { message: messageOf(error) };
  }

  override render() {
    const { message } = this.state;
    if (message === null) return this.props.children;
    return <CrashScreen message={message} onReturn={() => this.setState({ message: null })} />;
  }
}

function downloadEverything(editor: Editor): void {
  new Set([editor.document.getState().committed, ...unsavedGames(editor)]).forEach(downloadGame);
}

interface ScreenProps {
  readonly message: string;
  readonly onReturn: () => void;
}

function CrashScreen({ message, onReturn }: ScreenProps) {
  const editor = useEditor();
  const isSaved = useStore(savingState(editor), ({ status }) => status === 'saved');
  const hasGame = useShell(({ welcome }) => !welcome);

  /** Often only a dialog was at fault, and this keeps the undo history that a reload would lose. */
  function goOn(): void {
    closeDialog(editor);
    onReturn();
  }

  return (
    <main className="crash stack">
      <h1>Gridwright ran into a problem</h1>
      <p role="alert">
        {isSaved
          ? 'Your work is saved in this browser, and a reload brings it back.'
          : 'Your latest work is not saved in this browser. Download it before you reload.'}
      </p>
      <pre className="callout">{message}</pre>
      <div className="row">
        {hasGame && (
          <Button kind="primary" icon={Download} onClick={() => downloadEverything(editor)}>
            Download the game
          </Button>
        )}
        <Button onClick={goOn}>Try to go on</Button>
        <Button onClick={() => location.reload()}>Reload</Button>
        {hasGame && (
          <Button onClick={() => reloadWithoutGame(editor)}>Reload without opening it</Button>
        )}
      </div>
    </main>
  );
}
