import { Download } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { closeDialog, showDialog } from '../../editor/dialogs.ts';
import type { Editor } from '../../editor/editor.ts';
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
import type { Download as Written, ExportRequest } from '../../jobs/export.ts';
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
  const { preview, download, problem } = state;

  // One page is only the default for as long as it fits.
  const fallsBack = Boolean(problem && preview?.overflows) && chosen.layout !== 'page';
  useEffect(() => {
    if (fallsBack) store.setState({ overflows: true });
  }, [store, fallsBack]);

  // Export may be pressed before the file is ready. A change of options takes that back.
  const [wanted, setWanted] = useState<{ request: ExportRequest; isEarly: boolean } | null>(null);
  const isWanted = wanted?.request === request;
  const listed = (wanted?.isEarly ? preview : download)?.lost;
  useEffect(() => {
    if (isWanted && download) deliver(editor, download, listed);
  }, [editor, isWanted, download, listed]);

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
            onClick={() => setWanted({ request, isEarly: !download })}
          >
            {isWanted && !problem ? 'Exporting…' : 'Export'}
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

/** Some losses are found only by writing the file, which may be too late for the dialog to list them. */
function deliver(editor: Editor, { file, lost }: Written, listed: readonly string[] = []): void {
  save(file.path, file.bytes);
  closeDialog(editor);
  const news = `Downloaded ${file.path}.`;
  if (lost.every((line) => listed.includes(line))) return notify(editor, news);
  const action = { title: 'See what', run: () => showDialog(editor, 'export') };
  notify(editor, `${news} It leaves something out.`, { action });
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
