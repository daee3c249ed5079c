/** The game's maps by their stored names. The first eight are farms, in the game's order. */
export const MAP_TITLES = {
  standard: 'Standard Farm',
  riverland: 'Riverland Farm',
  forest: 'Forest Farm',
  hilltop: 'Hill-top Farm',
  wilderness: 'Wilderness Farm',
  fourcorners: 'Four Corners Farm',
  beach: 'Beach Farm',
  meadowlands: 'Meadowlands Farm',
  greenhouse: 'Greenhouse',
  'ginger-island': 'Ginger Island',
} as const;

export type MapName = keyof typeof MAP_TITLES;

function isMapName(name: string): name is MapName {
  return Object.hasOwn(MAP_TITLES, name);
}

export const MAP_NAMES = Object.keys(MAP_TITLES).filter(isMapName);

/** Only on the farm itself do crows come, and only there can the carpenter build. */
export function isHomeFarm(map: string | null): boolean {
  return map !== 'greenhouse' && map !== 'ginger-island';
}
