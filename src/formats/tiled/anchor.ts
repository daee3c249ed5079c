import type { Point, Rect } from '../../grid/cell.ts';

// Tiled turns an object about its anchor, and Gridwright about its middle. An anchor's place in
// its box is given in fractions of the box.

export const TOP_LEFT: Point = { x: 0, y: 0 };
export const BOTTOM_LEFT: Point = { x: 0, y: 1 };

export function anchorOfAlignment(alignment: string): Point {
  if (alignment === '' || alignment === 'unspecified') return BOTTOM_LEFT;
  const along = (low: string, high: string) =>
    alignment.includes(low) ? 0 : alignment.includes(high) ? 1 : 0.5;
  return { x: along('left', 'right'), y: along('top', 'bottom') };
}

/** From a box's anchor to its top left corner as Gridwright keeps it, before the turn. */
export function anchorToCorner(size: Omit<Rect, 'x' | 'y'>, anchor: Point, turn: number): Point {
  const [x, y] = [(0.5 - anchor.x) * size.width, (0.5 - anchor.y) * size.height];
  const [cos, sin] = [Math.cos((turn * Math.PI) / 180), Math.sin((turn * Math.PI) / 180)];
  return { x: x * cos - y * sin - size.width / 2, y: x * sin + y * cos - size.height / 2 };
}

/** A tileset's drawing offset moves a tile object just as a shifted anchor would. */
export function shiftedAnchor(anchor: Point, offset: Point | null, tile: Omit<Rect, 'x' | 'y'>) {
  if (!offset) return anchor;
  return { x: anchor.x - offset.x / tile.width, y: anchor.y - offset.y / tile.height };
}
