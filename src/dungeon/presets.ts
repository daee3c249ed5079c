import { DEFAULT_SETTINGS, fitRoomSizes, SETTING_NAMES } from './settings.ts';
import type { DungeonSettings, SettingName, StyleName, ThemeName } from './settings.ts';

type Changes = Partial<DungeonSettings>;

const STYLE_DEFAULTS: Record<StyleName, Changes> = {
  rooms: {},
  maze: { maxRoomSize: 7, density: 40, loops: 35, deadEnds: 55, doors: 60, theme: 'labyrinth' },
  caves: {
    minRoomSize: 5,
    maxRoomSize: 11,
    density: 50,
    loops: 30,
    deadEnds: 25,
    doors: 0,
    lockedDoors: 0,
    theme: 'cavern',
  },
  classic: { minRoomSize: 2, maxRoomSize: 4, shapes: ['rectangle'], stock: false },
};

/** Each preset is stocked from the theme of the same name. */
const PRESETS: Record<ThemeName, Changes & { style: StyleName }> = {
  crypt: {
    style: 'rooms',
    maxRoomSize: 8,
    shapes: ['rectangle', 'round', 'cross'],
    density: 65,
    galleries: 80,
    loops: 20,
    deadEnds: 15,
    doors: 55,
    secretDoors: 35,
  },
  keep: { style: 'rooms' },
  mine: {
    style: 'rooms',
    maxRoomSize: 8,
    shapes: ['rectangle', 'round', 'ell'],
    density: 15,
    galleries: 100,
    loops: 45,
    deadEnds: 70,
    doors: 25,
    secretDoors: 10,
  },
  labyrinth: { style: 'maze' },
  cavern: { style: 'caves' },
};

export interface DungeonOptions extends Partial<DungeonSettings> {
  /** Any text. The same seed and settings give the same dungeon on every machine. */
  readonly seed: string | number;
  /** Settings to start from, in place of the style's own. */
  readonly preset?: ThemeName | undefined;
}

/** Fills in what is not given, from the preset and the style. Default room sizes shrink to fit. */
export function resolveSettings(options: Omit<DungeonOptions, 'seed'>): DungeonSettings {
  const given: Changes = Object.fromEntries(
    Object.entries(options).filter(
      ([name, value]) => name in DEFAULT_SETTINGS && value !== undefined,
    ),
  );
  const preset: Changes = options.preset
    ? { ...PRESETS[options.preset], theme: options.preset }
    : {};
  const style = given.style ?? preset.style ?? DEFAULT_SETTINGS.style;
  const fitted = fitRoomSizes({
    ...DEFAULT_SETTINGS,
    ...STYLE_DEFAULTS[style],
    ...preset,
    ...given,
  });
  return {
    ...fitted,
    minRoomSize: given.minRoomSize ?? Math.min(fitted.minRoomSize, given.maxRoomSize ?? Infinity),
    maxRoomSize: given.maxRoomSize ?? Math.max(fitted.maxRoomSize, fitted.minRoomSize),
  };
}

/** The settings that are the user's own: no preset or style is chosen for their sake. */
export function ownSettings(settings: DungeonSettings): Changes {
  const { rows, cols, grid, levels, look, furniture, numbering } = settings;
  return { rows, cols, grid, levels, look, furniture, numbering };
}

/** The preset that these settings are, at whatever size, if any. */
export function presetOf(settings: DungeonSettings): ThemeName | null {
  const { stock, theme } = settings;
  const preset = resolveSettings({ ...ownSettings(settings), preset: theme, stock });
  const isSame = (name: SettingName) => String(preset[name]) === String(settings[name]);
  return SETTING_NAMES.every(isSame) ? theme : null;
}
