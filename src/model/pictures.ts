import type { Cell, Rect } from '../grid/cell.ts';
import type { Picture } from './records.ts';

/** How many whole tiles a picture's sheet holds. A picture that is not sliced is one tile. */
export function sheetSize({ sheet, width, height }: Picture): { rows: number; cols: number } {
  if (!sheet) return { rows: 1, cols: 1 };
  const fit = (length: number, tile: number) =>
    Math.max(0, Math.floor((length - sheet.margin + sheet.spacing) / (tile + sheet.spacing)));
  return { rows: fit(height, sheet.tileHeight), cols: fit(width, sheet.tileWidth) };
}

/** The pixels of one tile, or of the whole picture. */
export function tileRect({ sheet, width, height }: Picture, tile: Cell | null): Rect {
  if (!sheet || !tile) return { x: 0, y: 0, width, height };
  return {
    x: sheet.margin + tile.col * (sheet.tileWidth + sheet.spacing),
    y: sheet.margin + tile.row * (sheet.tileHeight + sheet.spacing),
    width: sheet.tileWidth,
    height: sheet.tileHeight,
  };
}

export function toBase64(bytes: Uint8Array): string {
  const chunk = 0x2000;
  let binary = '';
  for (let at = 0; at < bytes.length; at += chunk) {
    // Spreading a typed array is several times as slow.
    binary += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + chunk));
  }
  return btoa(binary);
}

export function fromBase64(data: string): Uint8Array<ArrayBuffer> {
  const binary = atob(data);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}
