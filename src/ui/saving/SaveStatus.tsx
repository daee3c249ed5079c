import { Check, Download, Ellipsis, History, LayoutGrid, TriangleAlert } from 'lucide-react';
import { Popover as Radix } from 'radix-ui';
import { useEffect } from 'react';
import { useStore } from 'zustand';
import { showDialog } from '../../editor/dialogs.ts';
import type { Editor } from '../../editor/editor.ts';
import { dismiss, notify, report } from '../../editor/notices.ts';
import { downloadGame } from '../../editor/saving/download.ts';
import { saveFile } from '../../editor/saving/save-file.ts';
import { keepDeletedGame, unsavedGames } from '../../editor/saving/session.ts';
import { savingState } from '../../editor/saving/state.ts';
import { updateState } from '../../editor/saving/updates.ts';
import { Button } from '../controls/Button.tsx';
import { Popover } from '../controls/Popover.tsx';
import { useEditor } from '../editor-context.ts';
import './status.css';

const STATUSES = {
  saved: { title: 'Saved', icon: Check, problem: null },
  saving: { title: 'Saving', icon: Ellipsis, problem: null },
  full: {
    title: 'Not saved',
    icon: TriangleAlert,
    problem: 'The browser’s storage is full. Saving resumes by itself once there is room.',
  },
  unavailable: {
    title: 'Not saved',
    icon: TriangleAlert,
    problem: 'The browser’s storage is unavailable. Saving resumes by itself once it is back.',
  },
  deleted: {
    title: 'Not saved',
    icon: TriangleAlert,
    problem: 'This game was deleted in another tab. An edit here brings it back.',
  },
} as const;

/** Every browser on an iPhone or an iPad is Safari within, and says so here. */
const isSafari = () => navigator.vendor.startsWith('Apple');
const SAFARI_WARNING =
  'Safari may delete your games if you use it for seven days without opening Gridwright.';

/** Warns once a visit, at the first save, unless the browser has promised to keep the games. */
function useSafariNotice(): void {
  const editor = useEditor();
  const isAtRisk = useStore(savingState(editor), (state) => state.persistent === false);
  useEffect(() => {
    if (!isAtRisk || !isSafari()) return;
    const run = () => void saveFile(editor).catch((error) => report(editor, error));
    notify(editor, SAFARI_WARNING, { action: { title: 'Save to a file', run } });
    const { id } = editor.notices.getState().notices.at(-1)!;
    return () => dismiss(editor, id);
  }, [editor, isAtRisk]);
}

const downloadUnsaved = (editor: Editor) =>
  new Set([editor.document.getState().committed, ...unsavedGames(editor)]).forEach(downloadGame);

/** Shows a notice for as long as the problem lasts. */
function useProblemNotice(problem: string | null): void {
  const editor = useEditor();
  useEffect(() => {
    if (!problem) return;
    notify(editor, problem, {
      tone: 'error',
      action:
        problem === STATUSES.deleted.problem
          ? { title: 'Keep it', run: () => keepDeletedGame(editor) }
          : { title: 'Download', run: () => downloadUnsaved(editor) },
    });
    const { id } = editor.notices.getState().notices.at(-1)!;
    return () => dismiss(editor, id);
  }, [editor, problem]);
}

export function SaveStatus() {
  const editor = useEditor();
  const status = useStore(savingState(editor), (state) =>
    state.status === 'saved' && state.deletedId !== null && state.deletedId === state.storedId
      ? 'deleted'
      : state.status,
  );
  const { title, icon, problem } = STATUSES[status];
  useProblemNotice(problem);
  useSafariNotice();
  const trigger = (
    <Button kind="quiet" icon={icon} className="save-status" data-status={status}>
      <span>{title}</span>
    </Button>
  );
  return (
    <Popover label="Saving" trigger={trigger}>
      <Details problem={problem} />
    </Popover>
  );
}

function Details({ problem }: { readonly problem: string | null }) {
  const editor = useEditor();
  const persistent = useStore(savingState(editor), (state) => state.persistent);
  const install = useStore(updateState(editor), (state) => state.install);
  return (
    <>
      {problem ? (
        <p className="callout error">{problem}</p>
      ) : (
        <strong>Every change is saved in this browser</strong>
      )}
      <p className="muted">
        Clearing the browser’s data removes games that were not saved as files.
        {!persistent && ' The browser may also clear them itself if the disk runs short.'}
        {!persistent && isSafari() && ` ${SAFARI_WARNING}`}
      </p>
      <Radix.Close asChild>
        <Button
          kind="primary"
          icon={Download}
          onClick={
            problem
              ? () => downloadUnsaved(editor)
              : () => void saveFile(editor).catch((error) => report(editor, error))
          }
        >
          {problem ? 'Download what is not saved' : 'Save to a file'}
        </Button>
      </Radix.Close>
      <div className="pair">
        <Radix.Close asChild>
          <Button icon={LayoutGrid} onClick={() => showDialog(editor, 'library')}>
            Your games
          </Button>
        </Radix.Close>
        <Radix.Close asChild>
          <Button icon={History} onClick={() => showDialog(editor, 'versions')}>
            Versions
          </Button>
        </Radix.Close>
      </div>
      {install && <Button onClick={install}>Reload for the new Gridwright</Button>}
    </>
  );
}
