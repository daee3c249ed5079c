import { ArrowUp, Film, Plus, X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { frameAt } from '../../../model/animation.ts';
import type { TileDetails } from '../../../model/tileset.ts';
import { Button, IconButton } from '../../../ui/controls/Button.tsx';
import { NumberField } from '../../../ui/controls/NumberField.tsx';
import { Section } from '../../../ui/controls/Section.tsx';
import type { OpenTileset } from './open-tileset.ts';
import { OneTile } from './TileCanvas.tsx';

type Frames = TileDetails['frames'];

const USUAL_MILLISECONDS = 150;
const MOST_FRAMES_AT_ONCE = 64;

/** New frames last as long as the one before them. */
export function withFrames(frames: Frames, ids: readonly number[]): Frames {
  const milliseconds = frames.at(-1)?.milliseconds ?? USUAL_MILLISECONDS;
  return [...frames, ...ids.map((id) => ({ id, milliseconds }))];
}

function Playing({ open, frames }: { readonly open: OpenTileset; readonly frames: Frames }) {
  const [time, setTime] = useState(0);
  const frame = frameAt(frames, time);
  const until = frame?.until;
  useEffect(() => {
    if (until === undefined) return;
    const timer = setTimeout(() => setTime(until), until - time);
    return () => clearTimeout(timer);
  }, [time, until]);
  return <OneTile open={open} id={frame?.id ?? null} />;
}

interface Props {
  readonly open: OpenTileset;
  readonly tile: TileDetails;
  /** The tiles that are picked, of which `tile` is the first. */
  readonly ids: readonly number[];
  readonly addsFrames: boolean;
  readonly setAddsFrames: (adds: boolean) => void;
  readonly onChange: (frames: Frames, merge?: string) => void;
}

export function FrameFields({ open, tile, ids, addsFrames, setAddsFrames, onChange }: Props) {
  const { frames } = tile;
  const offersBlock = ids.length > 1 && ids.length <= MOST_FRAMES_AT_ONCE && frames.length === 0;
  return (
    <Section title="Animation">
      {frames.map((frame, at) => (
        // oxlint-disable-next-line react/no-array-index-key -- a frame is known by its place
        <div key={at} className="row with-buttons tile-frame">
          <OneTile open={open} id={frame.id} />
          <NumberField
            label={`Frame ${at + 1}`}
            unit="ms"
            min={1}
            max={3_600_000}
            value={frame.milliseconds}
            onChange={(milliseconds) =>
              onChange(frames.with(at, { ...frame, milliseconds }), `frame ${at}`)
            }
          />
          <IconButton
            icon={ArrowUp}
            label={`Play frame ${at + 1} earlier`}
            className="small"
            disabled={at === 0}
            onClick={() => onChange(frames.toSpliced(at - 1, 2, frame, frames[at - 1]!))}
          />
          <IconButton
            icon={X}
            label={`Remove frame ${at + 1}`}
            className="small"
            onClick={() => onChange(frames.toSpliced(at, 1))}
          />
        </div>
      ))}
      <div className="row tile-heading">
        {frames.length > 0 && <Playing {...{ open, frames }} />}
        {offersBlock && !addsFrames ? (
          <Button icon={Film} onClick={() => onChange(withFrames([], ids))}>
            Play these {ids.length} in turn
          </Button>
        ) : (
          <Button icon={Plus} aria-pressed={addsFrames} onClick={() => setAddsFrames(!addsFrames)}>
            {addsFrames ? 'Stop adding frames' : 'Add frames'}
          </Button>
        )}
      </div>
    </Section>
  );
}
