import { ZoomIn, ZoomOut } from 'lucide-react';
import { useMemo, useState, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import type { Box, Cell, Point } from '../../../grid/cell.ts';
import { boxRegion, regionCells } from '../../../grid/region.ts';
import { IconButton } from '../../../ui/controls/Button.tsx';
import { ARROWS } from '../../../ui/stage/cell-cursor.ts';
import type { OpenTileset } from './open-tileset.ts';
import { TileCanvas } from './TileCanvas.tsx';

/** How wide a tile shows, in CSS pixels. Narrower than `least`, its corners are hard to hit. */
const TILE_SIDE = { least: 28, most: 96 };
const ZOOMS = { least: 0.25, most: 4 };

/** A point of the sheet, counted in tiles, and the tile that it is on. */
export interface Spot extends Point {
  readonly cell: Cell;
}

interface Props {
  readonly open: OpenTileset;
  /** What a press does here, in a sentence. */
  readonly hint: string;
  /** Begins a drag, and returns what follows it. */
  readonly onPress: (spot: Spot) => ((spot: Spot) => void) | void;
  readonly onHover?: (spot: Spot | null) => void;
  readonly onArrow: (step: Cell, shift: boolean) => void;
  readonly onEnter?: () => void;
  readonly picked?: Box | null;
  /** SVG to lay over the tiles, in which a tile is one unit. */
  readonly children?: ReactNode;
}

export const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(most, value));

export function SheetView({ open, hint, picked, children, ...on }: Props) {
  const { rows, cols, tileWidth, tileHeight } = open;
  const [zoom, setZoom] = useState(1);
  const [drag, setDrag] = useState<{ follow: (spot: Spot) => void } | null>(null);
  const tiles = useMemo(() => {
    const cells = regionCells(boxRegion({ row: 0, col: 0, height: open.rows, width: open.cols }));
    return cells.flatMap((cell) => {
      const id = open.idAt(cell);
      return id === null ? [] : [{ cell, id }];
    });
  }, [open]);

  function spotOf({ currentTarget, clientX, clientY }: PointerEvent): Spot {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const x = clamp(((clientX - left) / width) * cols, 0, cols - 0.001);
    const y = clamp(((clientY - top) / height) * rows, 0, rows - 0.001);
    return { x, y, cell: { row: Math.floor(y), col: Math.floor(x) } };
  }

  function press(event: PointerEvent): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const follow = on.onPress(spotOf(event));
    setDrag(follow ? { follow } : null);
  }

  function move(event: PointerEvent): void {
    on.onHover?.(spotOf(event));
    if (event.currentTarget.hasPointerCapture(event.pointerId)) drag?.follow(spotOf(event));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    if (step) on.onArrow(step, event.shiftKey);
    else if (event.key === 'Enter' || event.key === ' ') on.onEnter?.();
    else return;
    event.preventDefault();
  }

  const fitted = `min(100cqw, ${(100 * cols * tileWidth) / (rows * tileHeight)}cqh)`;
  const width = `calc(${zoom} * clamp(${cols * TILE_SIDE.least}px, ${fitted}, ${cols * TILE_SIDE.most}px))`;
  const lines = [
    ...Array.from({ length: rows + 1 }, (_, row) => `M0 ${row}H${cols}`),
    ...Array.from({ length: cols + 1 }, (_, col) => `M${col} 0V${rows}`),
  ];
  const outline = picked && {
    x: picked.col,
    y: picked.row,
    width: picked.width,
    height: picked.height,
  };
  return (
    <div className="stack tileset-sheet">
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- as the map does */}
      <div
        className="tileset-scroller"
        role="application"
        aria-label="Sheet"
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it takes keys of its own
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        <div
          className="tile-board"
          style={{ width }}
          onPointerDown={press}
          onPointerMove={move}
          onPointerLeave={() => on.onHover?.(null)}
        >
          <TileCanvas {...{ open, rows, cols, tiles }} />
          <svg viewBox={`0 0 ${cols} ${rows}`} preserveAspectRatio="none" aria-hidden>
            <path className="lines" d={lines.join('')} />
            {children}
            {outline && <rect className="halo" {...outline} />}
            {outline && <rect className="picked" {...outline} />}
          </svg>
        </div>
      </div>
      <div className="row tileset-hint">
        <output className="muted">{hint}</output>
        <IconButton
          icon={ZoomOut}
          label="Zoom out"
          className="small"
          disabled={zoom <= ZOOMS.least}
          onClick={() => setZoom(zoom / Math.SQRT2)}
        />
        <IconButton
          icon={ZoomIn}
          label="Zoom in"
          className="small"
          disabled={zoom >= ZOOMS.most}
          onClick={() => setZoom(zoom * Math.SQRT2)}
        />
      </div>
    </div>
  );
}

/** A block moved by an arrow key, or with Shift resized, as far as the sheet allows. */
export function nudged({ rows, cols }: OpenTileset, block: Box, step: Cell, resizes: boolean): Box {
  const { row, col, height, width } = block;
  if (resizes) {
    return {
      ...block,
      height: clamp(height + step.row, 1, rows - row),
      width: clamp(width + step.col, 1, cols - col),
    };
  }
  return {
    ...block,
    row: clamp(row + step.row, 0, rows - height),
    col: clamp(col + step.col, 0, cols - width),
  };
}
