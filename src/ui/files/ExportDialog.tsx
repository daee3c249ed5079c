import { Download } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { closeDialog } from '../../editor/dialogs.ts';
import {
  exportRequest,
  exportSettings,
  formatsFor,
  NO_PASSING_CHOICES,
  settled,
  subjectOf,
  withChange,
  type ExportSettings,
} from '../../editor/files/export-settings.ts';
import { notify } from '../../editor/notices.ts';
import { download as save } from '../../editor/saving/download.ts';
import type { ExportRequest } from '../../jobs/export.ts';
import { Button } from '../controls/Button.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { useEditor } from '../editor-context.ts';
import { ExportFacts } from './ExportFacts.tsx';
import { ExportFormats } from './ExportFormats.tsx';
import { ExportOptions } from './ExportOptions.tsx';
import { ExportPreview } from './ExportPreview.tsx';
import { useExport } from './use-export.ts';
import './export.css';

export default function ExportDialog() {
  const editor = useEditor();
  const store = exportSettings(editor);
  const chosen = useStore(store);
  const [subject] = useState(() => subjectOf(editor));
  const settings = useMemo(() => settled(chosen, subject), [chosen, subject]);
  const request = useMemo(() => exportRequest(settings, subject), [settings, subject]);
  const change = (more: Partial<ExportSettings>) => store.setState(withChange(chosen, more));
  useEffect(() => () => store.setState(NO_PASSING_CHOICES), [store]);
  const state = useExport(request);
  const { download, problem } = state;

  // One page is only the default for as long as it fits.
  const fallsBack = Boolean(problem && state.preview?.overflows) && chosen.layout !== 'page';
  useEffect(() => {
    if (fallsBack) store.setState({ overflows: true });
  }, [store, fallsBack]);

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
        <ExportFormats
          formats={formatsFor(subject)}
          chosen={settings.format}
          onChange={(format) => change({ format })}
        />
        <ExportPreview settings={settings} subject={subject} change={change} state={state} />
        <div className="export-side stack">
          <header>
            <h3>{settings.format.name}</h3>
            <p className="muted">{settings.format.description}</p>
          </header>
          <ExportOptions settings={settings} subject={subject} change={change} />
          <ExportFacts settings={settings} subject={subject} state={state} />
        </div>
      </div>
    </Dialog>
  );
}

function fileSize(bytes: number): string {
  return bytes < 2 ** 20 ? `${Math.ceil(bytes / 1024)} kB` : `${(bytes / 2 ** 20).toFixed(1)} MB`;
}

function FileLine({ download, problem, progress }: ReturnType<typeof useExport>) {
  return (
    <output className="export-file muted" aria-label="File">
      {download && <span>{download.file.path}</span>}
      {download && ` · ${fileSize(download.file.bytes.length)}`}
      {!download && !problem && <progress aria-label="Writing" value={progress || undefined} />}
    </output>
  );
}
