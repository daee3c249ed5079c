import { Download } from 'lucide-react';
import { useStore } from 'zustand';
import { closeDialog } from '../../editor/dialogs.ts';
import type { Editor } from '../../editor/editor.ts';
import { report } from '../../editor/notices.ts';
import { openGame } from '../../editor/open-game.ts';
import { download } from '../../editor/saving/download.ts';
import { connectionOf, savingState } from '../../editor/saving/state.ts';
import { updateState } from '../../editor/saving/updates.ts';
import { safeFileName } from '../../formats/paths.ts';
import type { Game } from '../../model/records.ts';
import { dumpRecords } from '../../storage/library.ts';
import { Button } from '../controls/Button.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { useEditor } from '../editor-context.ts';
import { LevelPreview } from '../stage/LevelPreview.tsx';
import { describeTime } from './times.ts';
import './library.css';

async function downloadRecords(editor: Editor, id: string, name: string): Promise<void> {
  download(
    `${safeFileName(name)} records.json`,
    await dumpRecords(await connectionOf(editor).open(), id),
  );
}

function openCopy(editor: Editor, game: Game): void {
  closeDialog(editor);
  openGame(editor, { ...game, name: `${game.name} (recovered)` });
}

/** For a stored game that is damaged, or that a newer Gridwright wrote. */
export default function Recovery() {
  const editor = useEditor();
  const unreadable = useStore(savingState(editor), (state) => state.unreadable);
  const install = useStore(updateState(editor), (state) => state.install);
  if (!unreadable) return null;
  const { id, name, kind, cause, lastGood } = unreadable;
  const actions = (
    <>
      <Button
        icon={Download}
        onClick={() =>
          void downloadRecords(editor, id, name).catch((error) => report(editor, error))
        }
      >
        Download the stored records
      </Button>
      {kind === 'newer' && install && <Button onClick={install}>Update Gridwright</Button>}
      {lastGood && (
        <Button kind="primary" onClick={() => openCopy(editor, lastGood.game)}>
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
