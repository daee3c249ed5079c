import type { Settled, Subject } from '../../editor/files/export-settings.ts';
import type { Preview } from '../../formats/preview.ts';
import { foundrySteps, ROLL20_STEPS, UNIVERSAL_STEPS } from '../../formats/tabletop/steps.ts';
import { formatNumber } from '../../model/words.ts';
import type { ExportState } from './use-export.ts';

const ROLL20_CELL = 70;

interface Props {
  readonly settings: Settled;
  readonly subject: Subject;
  readonly state: ExportState;
}

function pictureSizes(frame: Preview['frame'], settings: Settled, { traits }: Subject) {
  if (!frame) return [];
  const { format, sizing, dpi, pictureApart } = settings;
  const across = (unit: number) =>
    [frame.width, frame.height]
      .map((side) => formatNumber(Number((side / unit).toFixed(2))))
      .join(' × ');
  const isBitmap = ['png', 'jpeg'].includes(format.id) && sizing !== 'print';
  const isForRoll20 =
    format.id === 'uvtt'
      ? pictureApart
      : traits.played && isBitmap && frame.cell % ROLL20_CELL === 0;
  return [
    `${across(1)} px, ${frame.cell} per cell`,
    sizing === 'print' && `${across(dpi)} inches at ${dpi} dpi`,
    isForRoll20 && `In Roll20, set the page to ${across(frame.cell)} cells.`,
  ].filter((line) => typeof line === 'string');
}

/** The export's final size, what to do with it, and what it leaves out. */
export function ExportFacts({ settings, subject, state: { preview, download } }: Props) {
  const { format, pictureApart } = settings;
  const stated = download?.pages ?? preview?.tiles;
  const isZippedMap = format.use === 'engine' && download?.file.path.endsWith('.zip');
  const unzip = settings.faithful
    ? 'Unzip it over your project, or by itself. Its files have the paths that the map names.'
    : `Unzip it, and open the .${format.extensions[0]} file. Keep the pictures beside it.`;
  const sizes = stated ? [stated] : pictureSizes(preview?.frame ?? null, settings, subject);
  if (settings.overflows && settings.layout === 'key')
    sizes.push('This adventure does not fit on one page, so it has the key layout.');
  const importing = 'To import it';
  return (
    <>
      <Facts title="Size" lines={download?.advice ? [...sizes, download.advice] : sizes} />
      <Facts title="Not in this format" lines={(download ?? preview)?.lost ?? []} />
      {isZippedMap && <Facts title="To open it" lines={[unzip]} />}
      {format.id === 'foundry' && <Facts title={importing} lines={foundrySteps()} numbered />}
      {format.id === 'uvtt' && (
        <Facts
          title={importing}
          lines={pictureApart ? ROLL20_STEPS : UNIVERSAL_STEPS}
          numbered={pictureApart}
        />
      )}
    </>
  );
}

interface FactsProps {
  readonly title: string;
  readonly lines: readonly string[];
  readonly numbered?: boolean;
}

function Facts({ title, lines, numbered }: FactsProps) {
  if (lines.length === 0) return null;
  const List = numbered ? 'ol' : 'ul';
  return (
    <section className="export-facts" aria-label={title}>
      <h4>{title}</h4>
      <List>
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </List>
    </section>
  );
}
