import { useEffect, useState } from 'react';
import type { Preview } from '../../formats/preview.ts';
import type { Download, ExportRequest } from '../../jobs/export.ts';
import { runJob } from '../../jobs/run.ts';
import { messageOf } from '../../model/refusal.ts';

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
  useEffect(() => {
    const running = new AbortController();
    let known: Partial<ExportState> = STARTED;
    const learn = (more: Partial<ExportState>) => {
      const fields = (known = { ...known, ...more });
      if (!running.signal.aborted) setState((old) => ({ ...old, ...fields, of: request }));
    };
    runJob('export', request, {
      signal: running.signal,
      onPartial: (preview) => learn({ preview }),
      onProgress: ({ fraction }) => learn({ progress: fraction }),
    }).then(
      (download) => learn({ download }),
      (error: unknown) => learn({ preview: known.preview ?? null, problem: messageOf(error) }),
    );
    return () => running.abort();
  }, [request]);
  return state.of === request ? state : { ...state, ...STARTED };
}
