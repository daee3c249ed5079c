import { isHomeFarm } from '../../farm/maps/names.ts';
import type { Season } from '../../model/farm-items.ts';
import type { Level } from '../../model/records.ts';
import type { Color } from '../../model/values.ts';

interface Palette {
  readonly soil: Color;
  readonly lawn: Color;
  readonly sand: Color;
  readonly water: Color;
  /** The floor of the woods, where no one can walk. */
  readonly wilds: Color;
  readonly cliff: Color;
  /** Long grass and weeds. */
  readonly grass: Color;
  readonly hoed: Color;
}

export const PALETTES: Record<Season, Palette> = {
  spring: {
    soil: '#e2ba78',
    lawn: '#95c95e',
    sand: '#f0dca4',
    water: '#5ab4d9',
    wilds: '#4c9050',
    cliff: '#a87c55',
    grass: '#68b447',
    hoed: '#8a5a36',
  },
  summer: {
    soil: '#e6b76a',
    lawn: '#7cbd4b',
    sand: '#f4dd9c',
    water: '#43aed6',
    wilds: '#3a7f45',
    cliff: '#ab7a4e',
    grass: '#4da23c',
    hoed: '#8a5632',
  },
  fall: {
    soil: '#dcab6c',
    lawn: '#b8b052',
    sand: '#ecd29a',
    water: '#559fc0',
    wilds: '#80763a',
    cliff: '#9d6f4e',
    grass: '#b98b35',
    hoed: '#7f4f31',
  },
  winter: {
    soil: '#d9d3d0',
    lawn: '#f2f6fb',
    sand: '#ebe3cf',
    water: '#7db7d9',
    wilds: '#c3d4e4',
    cliff: '#8b8390',
    grass: '#9fb4a8',
    hoed: '#7d6660',
  },
};

/** It is always summer under a roof and on the island. */
export function hasSeasons({ farm }: Level): boolean {
  return isHomeFarm(farm?.map ?? null);
}

export function seasonOf(level: Level): Season {
  return hasSeasons(level) ? (level.farm?.season ?? 'spring') : 'summer';
}
