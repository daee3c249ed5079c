import { Download } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { closeDialog } from '../../editor/dialogs.ts';
import {
  EXPORT_FORMATS,
  exportRequest,
  exportSettings,
} from '../../editor/files/export-settings.ts';
import { notify } from '../../editor/notices.ts';
import { download as save } from '../../editor/saving/download.ts';
import type { ExportRequest } from '../../jobs/export.ts';
import { Button } from '../controls/Button.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { useEditor } from '../editor-context.ts';
import { ExportOptions } from './ExportOptions.tsx';
import { ExportFacts, ExportPicture } from './ExportPreview.tsx';
import { useExport } from './use-export.ts';
import './files.css';

export default function ExportDialog() {
  const editor = useEditor();
  const settings = useStore(exportSettings(editor));
  const [shown] = useState(() => ({
    ...editor.document.getState(),
    ...editor.viewport.getState(),
  }));
  const request = useMemo(() => exportRequest(settings, shown), [settings, shown]);
  const state = useExport(request);
  const { download, problem } = state;

  // Export may be pressed before the file is ready. A change of options takes that back.
  const [wanted, setWanted] = useState<ExportRequest | null>(null);
  useEffect(() => {
    if (wanted !== request || !download) return;
    save(download.file.path, download.file.bytes);
    closeDialog(editor);
    notify(editor, `Downloaded ${download.file.path}.`);
  }, [editor, wanted, request, download]);

  return (
    <Dialog
      title="Export"
      size="large"
      actions={
        <>
          <FileLine {...state} />
          <Button onClick={() => closeDialog(editor)}>Cancel</Button>
          <Button
            kind="primary"
            icon={Download}
            disabled={problem !== null}
            onClick={() => setWanted(request)}
          >
            {wanted === request && !problem ? 'Exporting…' : 'Export'}
          </Button>
        </>
      }
    >
      <div className="export">
        <FormatList />
        <ExportPicture {...state} />
        <div className="export-side stack">
          <p className="muted">{settings.format.writing?.purpose}.</p>
          <ExportOptions shown={shown} />
          <ExportFacts {...state} request={request} format={settings.format} />
        </div>
      </div>
    </Dialog>
  );
}

function FormatList() {
  const editor = useEditor();
  const chosen = useStore(exportSettings(editor), (settings) => settings.format);
  return (
    <div className="export-formats" role="radiogroup" aria-label="Format">
      {EXPORT_FORMATS.map((format) => (
        <label key={format.id}>
          <input
            type="radio"
            name="export-format"
            checked={format === chosen}
            onChange={() => exportSettings(editor).setState({ format, view: null })}
          />
          {format.name}
        </label>
      ))}
    </div>
  );
}

function fileSize(bytes: number): string {
  return bytes < 2 ** 20 ? `${Math.ceil(bytes / 1024)} kB` : `${(bytes / 2 ** 20).toFixed(1)} MB`;
}

function FileLine({ download, problem, progress }: ReturnType<typeof useExport>) {
  return (
    <output className="export-file muted" aria-label="File">
      {download && `${download.file.path} · ${fileSize(download.file.bytes.length)}`}
      {!download && !problem && (
        <progress className="file-progress" aria-label="Writing" value={progress || undefined} />
      )}
    </output>
  );
}
