import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { createJobRunner } from '../../editor/jobs.ts';
import { perEditor } from '../../editor/per-editor.ts';
import type { Preview } from '../../formats/preview.ts';
import type { Download, ExportRequest } from '../../jobs/export.ts';
import { messageOf } from '../../model/refusal.ts';
import { useEditor } from '../editor-context.ts';

const exporting = perEditor(createJobRunner);

export interface ExportState {
  /** The last one stays until the next is ready, so that the picture does not flicker. */
  readonly preview: Preview | null;
  readonly download: Download | null;
  readonly problem: string | null;
  /** From 0 to 1; zero while it is unknown. */
  readonly progress: number;
}

const STARTED = { download: null, problem: null, progress: 0 };

/** Writes the export in a worker whenever the request changes, so its true size can be shown. */
export function useExport(request: ExportRequest): ExportState {
  const [state, setState] = useState<ExportState & { of?: ExportRequest }>({
    ...STARTED,
    preview: null,
  });
  const editor = useEditor();
  const progress = useStore(exporting(editor), ({ running }) => running?.fraction ?? 0);
  useEffect(() => {
    let known: Partial<ExportState> = STARTED;
    const learn = (more: Partial<ExportState>) => {
      const fields = (known = { ...known, ...more });
      setState((old) => ({ ...old, ...fields, of: request }));
    };
    exporting(editor)
      .run('export', request, { onPartial: (preview) => learn({ preview }) })
      .then(
        (download) => download && learn({ download }),
        (error: unknown) => learn({ preview: known.preview ?? null, problem: messageOf(error) }),
      );
    return () => exporting(editor).cancel();
  }, [editor, request]);
  return state.of === request ? { ...state, progress } : { ...state, ...STARTED };
}
