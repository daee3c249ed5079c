import { useEffect, useRef } from 'react';
import { loadArt } from '../../draw/art.ts';
import { startingLevel } from '../../model/lookup.ts';
import type { Game } from '../../model/records.ts';
import { bitmaps } from './browser-bitmaps.ts';
import { paintPreview } from './paint-preview.ts';

interface Props {
  readonly game: Game;
  /** The Level that the game opens on, unless stated. */
  readonly levelId?: number;
  /** The canvas's longer side, in its own pixels. Style sheets decide how large it shows. */
  readonly side?: number;
}

/** A small picture of a Level, by the same painter as the map. */
export function LevelPreview({ game, levelId = startingLevel(game), side = 720 }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    let wanted = true;
    void Promise.all([bitmaps.load(game.pictures), loadArt(game)]).then(() => {
      if (wanted && canvas.current) paintPreview(canvas.current, game, levelId, side);
    });
    return () => void (wanted = false);
  }, [game, levelId, side]);
  return <canvas ref={canvas} className="level-preview" aria-hidden />;
}
