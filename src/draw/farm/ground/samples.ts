import type { Ground } from '../../../model/farm-items.ts';
import type { Art } from '../art.ts';
import { box, dots } from '../icon-shapes.ts';
import { GROUND_COLORS } from '../loader.ts';
import { art, darker, flat, line, moved, solid } from '../pictures/parts.ts';
import { grownTree } from '../pictures/trees.ts';

const MARKS: Record<Ground, Art> = {
  soil: [flat(dots(0.9, 6, 8, 16, 6, 12, 14, 19, 17, 7, 19), darker(GROUND_COLORS.soil))],
  firm: [line('M8 16l-1.5-5M11.5 16V9M15 16l1.5-5', '#5c9a40', 1.4)],
  sand: [line('M5 9q4-2 8 0M10 16q4-2 9 0', '#cdb36c', 1.4)],
  'firm-sand': [line('M6 13q6-3 12 0', '#ddcf9f', 1.4)],
  walkway: [line('M1 8h22M1 16h22M9 1v7M16 8v8M7 16v7', '#968e7c', 1)],
  water: [line('M4 12q2 3 4 0t4 0q2 3 4 0t4 0', '#e4f6fc', 1.4)],
  blocked: moved(grownTree('pine-tree', 'spring', 1), 7.5, 13.5, 0.36),
};

/** One tile of a ground, for a palette. */
export function groundSample(ground: Ground): Art {
  return art(solid(box(0, 0, 24, 24, 3), GROUND_COLORS[ground]), MARKS[ground]);
}
