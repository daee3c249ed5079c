import { Eye } from 'lucide-react';
import { useMemo } from 'react';
import { follows } from '../../editor/files/export-settings.ts';
import { exportFormat } from '../../formats/export-formats.ts';
import { toBase64 } from '../../model/pictures.ts';
import { Button } from '../controls/Button.tsx';
import type { ExportProps } from './ExportOptions.tsx';
import type { ExportState } from './use-export.ts';

export function ExportPreview({
  settings,
  change,
  state,
}: ExportProps & { readonly state: ExportState }) {
  const { preview, download, problem } = state;
  const { format, view } = settings;
  const png = preview?.png;
  const source = useMemo(() => png && `data:image/png;base64,${toBase64(png)}`, [png]);
  if (view !== 'master' && !follows(format, 'view')) {
    return (
      <div className="export-preview">
        <SecretsNotice action="Include the secrets" onClick={() => change({ secretsAgreed: true })}>
          {`A ${format.name} file has no view for players, so it holds every secret.`}
        </SecretsNotice>
      </div>
    );
  }
  return (
    <div className="export-preview">
      {preview?.showsSecretFloor && view !== 'handout' && (
        <SecretsNotice action="Leave it out" onClick={() => change({ view: 'handout' })}>
          This shows floor that lies behind secret doors.
        </SecretsNotice>
      )}
      <div className="export-picture" aria-busy={!download && !problem}>
        {download?.excerpt ? (
          <textarea
            readOnly
            aria-label="Preview"
            wrap={format.id === 'markdown' ? 'soft' : 'off'}
            value={download.excerpt}
          />
        ) : (
          source && <img src={source} alt="Preview" />
        )}
        {problem && (
          <p className="callout error" role="alert">
            {problem}
          </p>
        )}
      </div>
      {problem && preview?.overflows && (
        <Button onClick={() => change({ format: exportFormat('pdf'), layout: 'key' })}>
          Use the key layout
        </Button>
      )}
    </div>
  );
}

interface NoticeProps {
  readonly action: string;
  readonly onClick: () => void;
  readonly children: string;
}

function SecretsNotice({ action, onClick, children }: NoticeProps) {
  return (
    <div className="callout warning export-secrets">
      <Eye aria-hidden />
      <output>{children}</output>
      <Button onClick={onClick}>{action}</Button>
    </div>
  );
}
