import { useEffect, useRef } from 'react';
import { canvasSurface } from '../../draw/canvas-surface.ts';
import { levelRect, paintLevel } from '../../draw/painter.ts';
import { FloorPlan } from '../../model/floor-plan.ts';
import type { Game } from '../../model/records.ts';
import { bitmaps } from './browser-bitmaps.ts';

interface Props {
  readonly game: Game;
  /** The first Level unless stated. */
  readonly levelId?: number;
  /** The canvas's longer side, in its own pixels. Style sheets decide how large it shows. */
  readonly side?: number;
}

/** A small picture of a Level, by the same painter as the map. */
export function LevelPreview({ game, levelId = game.levelOrder[0]!, side = 720 }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    let wanted = true;
    void bitmaps.load(game.pictures).then(() => {
      const element = canvas.current;
      if (!wanted || !element) return;
      const plan = new FloorPlan(game, levelId);
      const { width, height } = levelRect(plan.level);
      const exact = side / Math.max(width, height);
      const scale = exact >= 3 ? Math.floor(exact) : exact;
      element.width = Math.ceil(width * scale);
      element.height = Math.ceil(height * scale);
      const context = element.getContext('2d')!;
      context.scale(scale, scale);
      paintLevel(canvasSurface(context, bitmaps), plan, { scale });
    });
    return () => void (wanted = false);
  }, [game, levelId, side]);
  return <canvas ref={canvas} className="level-preview" aria-hidden />;
}
