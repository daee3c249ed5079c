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

/** The rooms inside buildings, by the names that their Levels store as their map. */
export const INTERIOR_TITLES = {
  shed: 'Shed',
  'big-shed': 'Big Shed',
  barn: 'Barn',
  'big-barn': 'Big Barn',
  'deluxe-barn': 'Deluxe Barn',
  coop: 'Coop',
  'big-coop': 'Big Coop',
  'deluxe-coop': 'Deluxe Coop',
  'slime-hutch': 'Slime Hutch',
  cellar: 'Cellar',
  'farm-cave': 'Farm Cave',
} as const;

export type InteriorName = keyof typeof INTERIOR_TITLES;

export function isInterior(map: string | null | undefined): map is InteriorName {
  return Object.hasOwn(INTERIOR_TITLES, map ?? '');
}

/** The map of a Level whose ground was read from a farm mod. */
export const MOD_MAP = 'mod';

/** Only on the farm itself do crows come, and only there can the carpenter build. */
export function isHomeFarm(map: string | null): boolean {
  return map !== 'greenhouse' && map !== 'ginger-island' && !isInterior(map);
}
