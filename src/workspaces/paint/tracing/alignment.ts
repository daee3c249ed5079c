import type { Point, Rect } from '../../../grid/cell.ts';
import type { Grid } from '../../../grid/grid.ts';
import { rectRound } from '../../../grid/rect.ts';
import { distance } from '../../../grid/vector.ts';
import type { Picture } from '../../../model/records.ts';

// Where a picture has to lie, in map units, for its own grid to meet the Level's.

/** A picture may start this far before the first cell, where a whole cell more would be silly. */
const OVERHANG = 0.15;
/** How far from a grid line a hand that aimed at it may land, in cells. */
const AIM = 0.08;

/** What a row of cells is wider than its columns: nothing on squares, and a part of a hex. */
const fringe = ({ cellWidth, pitch, stagger }: Grid) => cellWidth - pitch.x + stagger.x;

export function cellsAcross(grid: Grid, { width }: Rect): number {
  return (width - fringe(grid)) / grid.pitch.x;
}

export function withCellsAcross(grid: Grid, rect: Rect, cells: number): Rect {
  const width = cells * grid.pitch.x + fringe(grid);
  return { x: rect.x, y: rect.y, width, height: (rect.height * width) / rect.width };
}

/** Maps are often sold with their size in their name, as in "Tavern 30x20.jpg". */
export function statedCellsAcross({ fileName, width, height }: Picture): number | null {
  const sizes = Array.from(fileName.matchAll(/(?<!\d)(\d{1,3}) ?[x×] ?(\d{1,3})(?!\d)/gi));
  const fitting = sizes
    .flatMap(([, a, b]) => [[Number(a), Number(b)] as const, [Number(b), Number(a)] as const])
    .find(([across, down]) => across < width && Math.abs((across * height) / width - down) < 0.1);
  return fitting?.[0] || null;
}

/** How many whole squares down a box is, if it is `across` squares wide. */
export function squaresDown({ width, height }: Rect, across: number): number {
  return Math.round((height / width) * across);
}

function nearOrigin(at: number, period: number): number {
  return at - Math.floor((at + OVERHANG) / period) * period;
}

/** From a drag between opposite corners of a block of the picture's squares, `across` wide. */
export function alignedToSquares(
  grid: Grid,
  rect: Rect,
  from: Point,
  to: Point,
  across: number,
): Rect {
  const box = rectRound([from, to]);
  const down = squaresDown(box, across);
  // Both sides measure the one scale, which halves the hand's error and never stretches the picture.
  const scale = (across * grid.pitch.x + down * grid.pitch.y) / (box.width + (down && box.height));
  const dragged = {
    x: nearOrigin((rect.x - box.x) * scale, grid.pitch.x),
    y: nearOrigin((rect.y - box.y) * scale, grid.pitch.y),
    width: rect.width * scale,
    height: rect.height * scale,
  };
  return croppedToGrid(grid, rect, [from, to], box.width / across) ?? dragged;
}

/** A bought map is cut along its grid lines. If the drag agrees with that, it gives the exact size. */
function croppedToGrid(grid: Grid, rect: Rect, corners: readonly Point[], square: number) {
  const estimate = Math.round(rect.width / square);
  const isWhole = (cells: number, within: number) => Math.abs(cells - Math.round(cells)) < within;
  const fits = (cells: number) => {
    const side = rect.width / cells;
    const onLines = ({ x, y }: Point) =>
      isWhole((x - rect.x) / side, AIM) && isWhole((y - rect.y) / side, AIM);
    return isWhole(rect.height / side, AIM / 4) && corners.every(onLines);
  };
  const cells = [estimate, estimate - 1, estimate + 1].find((each) => each > 0 && fits(each));
  return cells ? withCellsAcross(grid, { ...rect, x: 0, y: 0 }, cells) : null;
}

/** From a drag between the middles of two of the picture's hexes, `steps` apart in a straight line. */
export function alignedToHexes(
  grid: Grid,
  rect: Rect,
  from: Point,
  to: Point,
  steps: number,
): Rect {
  const first = { row: 0, col: 0 };
  const middle = grid.centre(first);
  const step = distance(middle, grid.centre(grid.neighbour(first, 0)));
  const scale = (steps * step) / distance(from, to);
  const corner = {
    x: middle.x + (rect.x - from.x) * scale,
    y: middle.y + (rect.y - from.y) * scale,
  };
  // Any move from one hex to another keeps the fit. This one brings the corner into the first hex.
  const nearest = grid.centre(grid.cellAt(corner));
  return {
    x: corner.x - nearest.x + middle.x,
    y: corner.y - nearest.y + middle.y,
    width: rect.width * scale,
    height: rect.height * scale,
  };
}
