import { useEffect, useRef } from 'react';
import { placement, type Pose } from '../../../draw/matrix.ts';
import type { Cell } from '../../../grid/cell.ts';
import { tileRect } from '../../../model/pictures.ts';
import { artOfTile } from '../../../model/terrain/members.ts';
import { bitmaps } from '../../../ui/stage/browser-bitmaps.ts';
import type { OpenTileset } from './open-tileset.ts';

const MOST_PIXELS = 4096;

export interface PlacedTile {
  readonly cell: Cell;
  readonly id: number;
  readonly pose?: Pose;
}

interface Props {
  readonly open: OpenTileset;
  readonly rows: number;
  readonly cols: number;
  /** Back to front. */
  readonly tiles: readonly PlacedTile[];
}

/** Tiles side by side, at their own size. Style sheets decide how large they show. */
export function TileCanvas({ open, rows, cols, tiles }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { members, tileWidth, tileHeight } = open;
  const scale = Math.min(1, MOST_PIXELS / Math.max(cols * tileWidth, rows * tileHeight));
  const [width, height] = [cols * tileWidth, rows * tileHeight].map((it) => Math.ceil(it * scale));
  useEffect(() => {
    let wanted = true;
    void bitmaps.load(members).then(() => {
      const context = wanted ? canvas.current?.getContext('2d') : null;
      if (!context) return;
      context.reset();
      for (const { cell, id, pose } of tiles) {
        const art = artOfTile(members, id);
        const image = art && bitmaps.get(art.picture);
        if (!image) continue;
        const { x, y, width: across, height: down } = tileRect(art.picture, art.tile);
        const centre = {
          x: (cell.col + 0.5) * tileWidth * scale,
          y: (cell.row + 0.5) * tileHeight * scale,
        };
        context.setTransform(...placement(centre, scale, scale, pose));
        context.drawImage(image, x, y, across, down, -across / 2, -down / 2, across, down);
      }
    });
    return () => void (wanted = false);
  }, [members, tiles, tileWidth, tileHeight, scale]);
  return <canvas ref={canvas} className="tile-canvas" {...{ width, height }} aria-hidden />;
}

export function OneTile({ open, id }: { readonly open: OpenTileset; readonly id: number | null }) {
  const tiles = id === null ? [] : [{ cell: { row: 0, col: 0 }, id }];
  return <TileCanvas {...{ open, tiles }} rows={1} cols={1} />;
}
