import type { Ground } from '../../model/farm-items.ts';
import type { Color } from '../../model/values.ts';

const GROUND_COLORS: Record<Ground, Color> = {
  soil: '#c99b5f',
  firm: '#8fbf62',
  sand: '#ecd9a0',
  'firm-sand': '#f4e8c4',
  walkway: '#b9b2a4',
  water: '#6db3dd',
  blocked: '#47694a',
};

export function groundColor(ground: Ground): Color {
  return GROUND_COLORS[ground];
}
