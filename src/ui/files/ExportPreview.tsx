import { useMemo } from 'react';
import type { Format } from '../../formats/format.ts';
import type { Preview } from '../../formats/preview.ts';
import { foundrySteps } from '../../formats/tabletop/steps.ts';
import type { ExportRequest } from '../../jobs/export.ts';
import { toBase64 } from '../../model/pictures.ts';
import { formatNumber } from '../../model/words.ts';
import type { ExportState } from './use-export.ts';

const ROLL20_CELL = 70;

export function ExportPicture({ preview, download, problem }: ExportState) {
  const png = preview?.png;
  const source = useMemo(() => png && `data:image/png;base64,${toBase64(png)}`, [png]);
  return (
    <div className="export-picture" aria-busy={!download && !problem}>
      {download?.excerpt ? (
        <textarea
          readOnly
          aria-label="Preview"
          wrap={download.file.path.endsWith('.md') ? 'soft' : 'off'}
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
  );
}

function pictureSizes(frame: Preview['frame'], { dpi }: ExportRequest['options'], format: Format) {
  if (!frame) return [];
  const across = (unit: number) =>
    [frame.width, frame.height]
      .map((side) => formatNumber(Number((side / unit).toFixed(2))))
      .join(' × ');
  const suitsRoll20 = frame.cell % ROLL20_CELL === 0 && !dpi && ['png', 'jpeg'].includes(format.id);
  return [
    `${across(1)} px, ${frame.cell} per cell`,
    dpi && `${across(dpi)} inches at ${dpi} dpi`,
    suitsRoll20 && `In Roll20, set the page to ${across(frame.cell)} cells.`,
  ].filter((line) => typeof line === 'string');
}

interface FactsProps extends ExportState {
  readonly request: ExportRequest;
  readonly format: Format;
}

/** The export's final size, what it leaves out, and what to do with it. */
export function ExportFacts({ preview, download, request, format }: FactsProps) {
  const stated = download?.pages ?? preview?.tiles;
  const isZippedMap = format.writing?.preview === 'tiles' && download?.file.path.endsWith('.zip');
  const unzip = `Unzip it, and open the .${format.extensions[0]} file in Tiled. Keep the pictures beside it.`;
  const sizes = stated ? [stated] : pictureSizes(preview?.frame ?? null, request.options, format);
  const lost = preview?.lost ?? [];
  return (
    <>
      <Facts title="Size" lines={sizes} />
      <Facts title="Not in this format" lines={lost} />
      {isZippedMap && <Facts title="To open it" lines={[unzip]} />}
      {format.id === 'foundry' && <Facts title="To import it" lines={foundrySteps()} />}
    </>
  );
}

function Facts({ title, lines }: { readonly title: string; readonly lines: readonly string[] }) {
  if (lines.length === 0) return null;
  return (
    <section className="export-facts" aria-label={title}>
      <h3>{title}</h3>
      <ul className="file-notes">
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </section>
  );
}
