import { Download } from 'lucide-react';
import { openGame } from '../../editor/changes.ts';
import { closeDialog } from '../../editor/dialogs.ts';
import { report } from '../../editor/notices.ts';
import { download } from '../../editor/saving/download.ts';
import { connection, useSaving } from '../../editor/saving/state.ts';
import { useUpdate } from '../../editor/saving/updates.ts';
import { safeFileName } from '../../formats/paths.ts';
import type { Game } from '../../model/records.ts';
import { dumpRecords } from '../../storage/library.ts';
import { LevelPreview } from '../stage/LevelPreview.tsx';
import { Button } from '../controls/Button.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import './library.css';
import { describeTime } from './times.ts';

async function downloadRecords(id: string, name: string): Promise<void> {
  download(`${safeFileName(name)} records.json`, await dumpRecords(await connection.open(), id));
}

function openCopy(game: Game): void {
  closeDialog();
  openGame({ ...game, name: `${game.name} (recovered)` });
}

/** For a stored game that is damaged, or that a newer Gridwright wrote. */
export default function Recovery() {
  const unreadable = useSaving((state) => state.unreadable);
  const install = useUpdate((state) => state.install);
  if (!unreadable) return null;
  const { id, name, kind, cause, lastGood } = unreadable;
  const actions = (
    <>
      <Button icon={Download} onClick={() => void downloadRecords(id, name).catch(report)}>
        Download the stored records
      </Button>
      {kind === 'newer' && install && <Button onClick={install}>Update Gridwright</Button>}
      {lastGood && (
        <Button kind="primary" onClick={() => openCopy(lastGood.game)}>
          Open the last good version
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={`“${name}” cannot be opened`} size="medium" actions={actions}>
      <p className="callout warning">{cause}</p>
      <p>
        What is stored is left exactly as it is.{' '}
        {lastGood
          ? `The last good version (${describeTime(lastGood.time)}) opens as a new game.`
          : 'No earlier version can be read either.'}
      </p>
      {lastGood && (
        <div className="version-picture small">
          <LevelPreview game={lastGood.game} />
        </div>
      )}
    </Dialog>
  );
}
