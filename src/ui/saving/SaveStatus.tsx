import { Check, Download, Ellipsis, History, LayoutGrid, TriangleAlert } from 'lucide-react';
import { Popover as Radix } from 'radix-ui';
import { useEffect } from 'react';
import { showDialog } from '../../editor/dialogs.ts';
import { dismiss, notify, report, useNotices } from '../../editor/notices.ts';
import { downloadGame } from '../../editor/saving/download.ts';
import { saveFile } from '../../editor/saving/save-file.ts';
import { unsavedGames } from '../../editor/saving/session.ts';
import { useSaving } from '../../editor/saving/state.ts';
import { useUpdate } from '../../editor/saving/updates.ts';
import { Button } from '../controls/Button.tsx';
import { Popover } from '../controls/Popover.tsx';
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
} as const;

const downloadUnsaved = () => unsavedGames().forEach(downloadGame);

/** Shows a notice for as long as the problem lasts. */
function useProblemNotice(problem: string | null): void {
  useEffect(() => {
    if (!problem) return;
    notify(problem, { tone: 'error', action: { title: 'Download', run: downloadUnsaved } });
    const { id } = useNotices.getState().notices.at(-1)!;
    return () => dismiss(id);
  }, [problem]);
}

export function SaveStatus() {
  const status = useSaving((state) => state.status);
  const { title, icon, problem } = STATUSES[status];
  useProblemNotice(problem);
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
  const persistent = useSaving((state) => state.persistent);
  const install = useUpdate((state) => state.install);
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
      </p>
      <Radix.Close asChild>
        <Button
          kind="primary"
          icon={Download}
          onClick={problem ? downloadUnsaved : () => void saveFile().catch(report)}
        >
          {problem ? 'Download what is not saved' : 'Save to a file'}
        </Button>
      </Radix.Close>
      <div className="pair">
        <Radix.Close asChild>
          <Button icon={LayoutGrid} onClick={() => showDialog('library')}>
            Your games
          </Button>
        </Radix.Close>
        <Radix.Close asChild>
          <Button icon={History} onClick={() => showDialog('versions')}>
            Versions
          </Button>
        </Radix.Close>
      </div>
      {install && <Button onClick={install}>Reload for the new Gridwright</Button>}
    </>
  );
}
