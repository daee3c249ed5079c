import { ZoomIn, ZoomOut } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import type { KeyboardEvent, PointerEvent, ReactNode } from 'react';
import { boxBetween, sameCell, type Box, type Cell } from '../../../grid/cell.ts';
import { sheetSize } from '../../../model/pictures.ts';
import type { Picture } from '../../../model/records.ts';
import { MAX_BLOCK_SIDE } from '../../../model/skin.ts';
import { IconButton } from '../../../ui/controls/Button.tsx';
import { ARROWS } from '../../../ui/stage/cell-cursor.ts';
import { PictureCanvas } from './PictureCanvas.tsx';
import { SheetLines } from './SheetLines.tsx';
import { useSheetZoom } from './use-sheet-zoom.ts';

interface Props {
  readonly picture: Picture;
  readonly sheet: NonNullable<Picture['sheet']>;
  readonly picked: Box | null;
  readonly onPick: (tiles: Box) => void;
  /** Shown under the sheet, beside the zoom buttons. */
  readonly children?: ReactNode;
}

const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(most, value));

/** A sliced sheet. A click or the arrows pick a tile; a drag or Shift picks a block. */
export function TilePalette({ picture, sheet, picked, onPick, children }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const [ends, setEnds] = useState<readonly [Cell, Cell] | null>(null);
  const { rows, cols } = sheetSize(picture);
  const { zoom, zoomIn, zoomOut } = useSheetZoom(frame, picture.fileName, cols);
  const [first, last] = ends ?? [picked, picked];

  // A tile that was picked up from the map may be anywhere on the sheet.
  const pickedKey = JSON.stringify(picked);
  useEffect(() => {
    const mark = pickedKey && frame.current?.querySelector('.picked');
    if (mark) mark.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [pickedKey]);

  function pick(wanted: Cell, extend: boolean): void {
    const onSheet = { row: clamp(wanted.row, 0, rows - 1), col: clamp(wanted.col, 0, cols - 1) };
    const from = extend && first ? first : onSheet;
    const near = (axis: keyof Cell) =>
      clamp(onSheet[axis], from[axis] - MAX_BLOCK_SIDE + 1, from[axis] + MAX_BLOCK_SIDE - 1);
    const to = { row: near('row'), col: near('col') };
    if (extend && last && sameCell(to, last)) return;
    setEnds([from, to]);
    onPick(boxBetween(from, to));
  }

  function tileUnder({ currentTarget, clientX, clientY }: PointerEvent): Cell {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const place = (shown: number, tile: number) =>
      Math.floor(((shown * picture.width) / width - sheet.margin) / (tile + sheet.spacing));
    return {
      row: place(clientY - top, sheet.tileHeight),
      col: place(clientX - left, sheet.tileWidth),
    };
  }

  function press(event: PointerEvent): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    pick(tileUnder(event), event.shiftKey);
  }

  function move(event: PointerEvent): void {
    if (event.currentTarget.hasPointerCapture(event.pointerId)) pick(tileUnder(event), true);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    if (!step || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const to = last ? { row: last.row + step.row, col: last.col + step.col } : { row: 0, col: 0 };
    pick(to, event.shiftKey);
  }

  return (
    <>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- as the map does */}
      <div
        ref={frame}
        className="tile-palette"
        role="application"
        aria-label="Tiles. Arrow keys pick one, and with Shift a block."
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it takes keys of its own
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        <div
          className="sheet"
          style={{
            width: `${zoom * 100}%`,
            touchAction: zoom > 1 || rows > cols ? 'auto' : 'none',
          }}
          onPointerDown={press}
          onPointerMove={move}
        >
          <PictureCanvas picture={picture} />
          <SheetLines picture={picture} picked={picked} />
        </div>
      </div>
      <div className="row picture-facts">
        <div>{children}</div>
        <IconButton
          icon={ZoomOut}
          label="Smaller tiles"
          className="small"
          disabled={!zoomOut}
          onClick={zoomOut}
        />
        <IconButton
          icon={ZoomIn}
          label="Larger tiles"
          className="small"
          disabled={!zoomIn}
          onClick={zoomIn}
        />
      </div>
    </>
  );
}
