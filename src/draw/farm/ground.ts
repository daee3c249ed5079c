import type { Box } from '../../grid/cell.ts';
import { regionCells, type Region } from '../../grid/region.ts';
import type { Ground } from '../../model/farm-items.ts';
import type { Color } from '../../model/values.ts';
import type { Scene } from '../scene.ts';
import { paintArt, tileRect, type Art } from './art.ts';

const GROUND_COLORS: Record<Ground, Color> = {
  soil: '#dfba7f',
  firm: '#a9cd7c',
  sand: '#f1dfa8',
  'firm-sand': '#f8efd2',
  walkway: '#c4bdae',
  water: '#74b9e0',
  blocked: '#4f7554',
};

/** A mark for each ground but soil, so that they differ by more than colour. */
const TEXTURES: Partial<Record<Ground, Art>> = {
  firm: [{ path: 'M8 16l-1.5-5M11.5 16V9M15 16l1.5-5', line: '#86b05a', width: 1.4 }],
  sand: [{ path: 'M6 7h.1M16 10h.1M10 17h.1', line: '#cdb36c', width: 2.2 }],
  'firm-sand': [{ path: 'M6 14q6-4 12 0', line: '#ddcf9f', width: 1.4 }],
  walkway: [{ path: 'M3 8h18M3 16h18', line: '#a69e8c', width: 1.2 }],
  water: [{ path: 'M3 13q3-4 6 0t6 0 6 0', line: '#c3e4f6', width: 1.5 }],
  blocked: [{ path: 'M12 3l6 9h-3l5 8H4l5-8H6Z', fill: '#436848', outline: false }],
};

/** Below this many pixels a tile, textures would be noise. */
const TEXTURE_SCALE = 8;

export function groundColor(ground: Ground): Color {
  return GROUND_COLORS[ground];
}

/** One tile of a ground. */
export function groundArt(ground: Ground): Art {
  return [{ path: 'M1 1h22v22H1Z', fill: GROUND_COLORS[ground] }, ...(TEXTURES[ground] ?? [])];
}

export function paintGroundTexture(scene: Scene, ground: Ground, region: Region, area: Box): void {
  const texture = TEXTURES[ground];
  if (!texture || scene.scale < TEXTURE_SCALE) return;
  const tiles = regionCells(region, area)
    .filter(({ row, col }) => (col + 2 * row) % 5 === 0)
    .map((cell) => tileRect(scene.plan.grid, cell));
  paintArt(scene.surface, texture, tiles);
}
