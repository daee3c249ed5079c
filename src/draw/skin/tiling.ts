// How a skin's tiles lie on a Level's cells.
import type { Point } from '../../grid/cell.ts';
import { shapeOf, type CellShape, type Grid } from '../../grid/grid.ts';
import { tileRect } from '../../model/pictures.ts';
import type { Picture } from '../../model/records.ts';

export interface Tiling {
  /** The cells as the tiles fill them. */
  readonly grid: Grid;
  /** Square tiles on hexes are laid like bricks, which have the same six neighbours. */
  readonly isBricks: boolean;
  /** The top left of the first tile. */
  readonly origin: Point;
  /** How large one tile of a thing is drawn, in map units. */
  sizeOf(picture: Picture): Point;
  /** Pixel art that lay between the ground's pixels would look wrong, and engines would blur it. */
  onPixels(picture: Picture, point: Point): Point;
}

/** On hexes, a thing's tile keeps the ground's pixels if that makes it this many cells wide. */
const FITTING = { least: 0.5, most: 1.25 };
const WITHIN_HEX: Point = { x: 0.8, y: 0.8 };
const FIRST = { row: 0, col: 0 };

function asBricks(grid: Grid): Grid {
  const { x: cellWidth, y: cellHeight } = grid.pitch;
  const corners = grid.corners.map(({ x, y }) => ({
    x: (Math.sign(x) * cellWidth) / 2,
    y: (Math.sign(y) * cellHeight) / 2,
  }));
  return { ...grid, cellWidth, cellHeight, corners };
}

/** `shape` is that of the tiles, and `ground` the picture that floors and materials come from. */
export function tilingOf(cells: Grid, shape: CellShape, ground: Picture | undefined): Tiling {
  const isBricks = shape !== shapeOf(cells);
  const grid = isBricks ? asBricks(cells) : cells;
  const origin = {
    x: (cells.cellWidth - grid.cellWidth) / 2,
    y: (cells.cellHeight - grid.cellHeight) / 2,
  };
  const pixelOf = (picture: Picture): Point => {
    const { width, height } = tileRect(grid.kind === 'hex' ? (ground ?? picture) : picture, FIRST);
    return { x: grid.cellWidth / width, y: grid.cellHeight / height };
  };
  return {
    grid,
    isBricks,
    origin,
    sizeOf(picture) {
      if (grid.kind === 'square') return { x: 1, y: grid.cellHeight };
      const [{ width, height }, pixel] = [tileRect(picture, FIRST), pixelOf(picture)];
      const size = { x: width * pixel.x, y: height * pixel.y };
      return size.x >= FITTING.least && size.x <= FITTING.most ? size : WITHIN_HEX;
    },
    onPixels(picture, { x, y }) {
      const pixel = pixelOf(picture);
      return {
        x: origin.x + Math.round((x - origin.x) / pixel.x + 1e-6) * pixel.x,
        y: origin.y + Math.round((y - origin.y) / pixel.y + 1e-6) * pixel.y,
      };
    },
  };
}
