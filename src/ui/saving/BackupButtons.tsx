import { Archive, ArchiveRestore } from 'lucide-react';
import { useState } from 'react';
import { pickFilesToRead } from '../../editor/files/choose.ts';
import { report } from '../../editor/notices.ts';
import { Button } from '../controls/Button.tsx';
import { useEditor } from '../editor-context.ts';

type Actions = typeof import('../../editor/saving/backup.ts');

export function BackupButtons({ isEmpty }: { readonly isEmpty: boolean }) {
  const editor = useEditor();
  const [busy, setBusy] = useState(false);

  function run(work: (actions: Actions) => Promise<void>): void {
    setBusy(true);
    void import('../../editor/saving/backup.ts')
      .then(work)
      .catch((error) => report(editor, error))
      .finally(() => setBusy(false));
  }

  async function restore(): Promise<void> {
    const files = (await pickFilesToRead(['.zip'])).files.map(({ file }) => file);
    if (files.length > 0) run(({ restoreBackups }) => restoreBackups(editor, files));
  }

  return (
    <>
      <Button
        icon={ArchiveRestore}
        disabled={busy}
        onClick={() => void restore().catch((error) => report(editor, error))}
      >
        Restore a backup…
      </Button>
      <Button
        icon={Archive}
        disabled={busy || isEmpty}
        onClick={() => run(({ downloadBackup }) => downloadBackup(editor))}
      >
        Back up all
      </Button>
    </>
  );
}
