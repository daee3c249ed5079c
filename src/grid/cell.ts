/** A place on a grid, counted from the top left. */
export interface Cell {
  readonly row: number;
  readonly col: number;
}

/** A rectangle of cells. */
export interface Box extends Cell {
  readonly height: number;
  readonly width: number;
}

/** A position in map units: one unit is a square cell's width, or a hex from flat to flat. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A rectangle in map units or in pixels. */
export interface Rect extends Point {
  readonly width: number;
  readonly height: number;
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a.row === b.row && a.col === b.col;
}

export function boxContains(box: Box, row: number, col: number): boolean {
  return (
    row >= box.row && row < box.row + box.height && col >= box.col && col < box.col + box.width
  );
}

export function isEmptyBox(box: Box): boolean {
  return box.height === 0 || box.width === 0;
}

/** The smallest box that holds both cells. */
export function boxBetween(a: Cell, b: Cell): Box {
  return {
    row: Math.min(a.row, b.row),
    col: Math.min(a.col, b.col),
    height: Math.abs(a.row - b.row) + 1,
    width: Math.abs(a.col - b.col) + 1,
  };
}

export function intersectBoxes(a: Box, b: Box): Box {
  const row = Math.max(a.row, b.row);
  const col = Math.max(a.col, b.col);
  return {
    row,
    col,
    height: Math.max(0, Math.min(a.row + a.height, b.row + b.height) - row),
    width: Math.max(0, Math.min(a.col + a.width, b.col + b.width) - col),
  };
}

export function boxesOverlap(a: Box, b: Box): boolean {
  return (
    a.row < b.row + b.height &&
    b.row < a.row + a.height &&
    a.col < b.col + b.width &&
    b.col < a.col + a.width
  );
}

export function encloseBoxes(a: Box, b: Box): Box {
  const row = Math.min(a.row, b.row);
  const col = Math.min(a.col, b.col);
  return {
    row,
    col,
    height: Math.max(a.row + a.height, b.row + b.height) - row,
    width: Math.max(a.col + a.width, b.col + b.width) - col,
  };
}

export function growBox(box: Box, margin: number): Box {
  return {
    row: box.row - margin,
    col: box.col - margin,
    height: box.height + 2 * margin,
    width: box.width + 2 * margin,
  };
}

export function middleCell(box: Box): Cell {
  return { row: box.row + ((box.height - 1) >> 1), col: box.col + ((box.width - 1) >> 1) };
}
