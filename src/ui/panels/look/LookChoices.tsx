import { useEffect, useId, useRef } from 'react';
import { LOOK_TABLE, lookOf, showsSkin } from '../../../draw/looks/looks.ts';
import { paintThumbnail } from '../../../draw/looks/thumbnail.ts';
import { canvasSurface } from '../../../draw/surfaces/canvas.ts';
import type { Level, LookName } from '../../../model/records.ts';
import { useDocument, useEditor } from '../../editor-context.ts';
import { bitmaps } from '../../stage/browser-bitmaps.ts';
import { SkinChoice } from './SkinChoice.tsx';

const ORDER: readonly LookName[] = ['ink', 'painted', 'dark', 'parchment', 'blue', 'plain'];
/** In the canvas's own pixels. */
const SIZE = { width: 176, height: 132, cell: 22 };
/** Thumbnails wait for a pause in the editing, and then take turns, so that no frame pays for all. */
const DELAY = { first: 120, each: 25 };

interface Props {
  readonly level: Level;
  readonly onChange: (look: LookName) => void;
}

/** The looks as radio buttons, each showing a corner of the open Level. */
export function LookChoices({ level, onChange }: Props) {
  const group = useId();
  return (
    <div className="look-choices" role="radiogroup" aria-label="Looks">
      {ORDER.map((name, place) => (
        <label key={name}>
          <input
            type="radio"
            name={group}
            checked={name === level.look && !showsSkin(level)}
            onChange={() => onChange(name)}
          />
          <Thumbnail levelId={level.id} name={name} delay={DELAY.first + place * DELAY.each} />
          {LOOK_TABLE[name].title}
        </label>
      ))}
      <SkinChoice level={level} group={group} />
    </div>
  );
}

interface ThumbnailProps {
  readonly levelId: number;
  readonly name: LookName;
  readonly delay: number;
}

function Thumbnail({ levelId, name, delay }: ThumbnailProps) {
  const editor = useEditor();
  const game = useDocument((state) => state.committed);
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const timer = setTimeout(() => {
      const context = canvas.current?.getContext('2d');
      const level = game.levels.records[levelId];
      if (!context || !level) return;
      const isOwn = name === level.look && !showsSkin(level);
      const look = lookOf(isOwn ? level : { ...level, look: name, lookSettings: {} });
      context.reset();
      context.scale(SIZE.cell, SIZE.cell);
      paintThumbnail(canvasSurface(context, bitmaps), editor.viewport.shownPlan(), look, SIZE);
    }, delay);
    return () => clearTimeout(timer);
  }, [editor, game, levelId, name, delay]);
  return <canvas ref={canvas} width={SIZE.width} height={SIZE.height} aria-hidden />;
}
