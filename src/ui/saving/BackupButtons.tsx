import { Archive, ArchiveRestore } from 'lucide-react';
import { useRef, useState, type ChangeEvent } from 'react';
import { report } from '../../editor/notices.ts';
import { Button } from '../controls/Button.tsx';
import { useEditor } from '../editor-context.ts';

type Actions = typeof import('../../editor/saving/backup.ts');

export function BackupButtons({ isEmpty }: { readonly isEmpty: boolean }) {
  const editor = useEditor();
  const picker = useRef<HTMLInputElement>(null);
  const [busy, setBusy] = useState(false);

  function run(work: (actions: Actions) => Promise<void>): void {
    setBusy(true);
    void import('../../editor/saving/backup.ts')
      .then(work)
      .catch((error) => report(editor, error))
      .finally(() => setBusy(false));
  }

  function restore({ target }: ChangeEvent<HTMLInputElement>): void {
    const files = [...(target.files ?? [])];
    // So that choosing the same file again counts as a change.
    target.value = '';
    run(({ restoreBackups }) => restoreBackups(editor, files));
  }

  return (
    <>
      <input ref={picker} hidden multiple type="file" accept=".zip" onChange={restore} />
      <Button icon={ArchiveRestore} disabled={busy} onClick={() => picker.current?.click()}>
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
