import { themeOfSeed } from './plot/choose-story.ts';
import {
  DEFAULT_SETTINGS,
  fitRoomSizes,
  PRESET_NAMES,
  SETTING_NAMES,
  SettingsRefusal,
} from './settings.ts';
import type { DungeonSettings, PresetName, SettingName, StyleName } from './settings.ts';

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

type Presets = Partial<Record<PresetName, Changes>>;

const FIRST_PRESETS: Presets = {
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

const SECOND_PRESETS: Presets = {
  crypt: { ...FIRST_PRESETS.crypt, place: 'crypt', loops: 30, symmetry: 100, ruin: 25 },
  keep: { place: 'keep', loops: 25, doors: 95, symmetry: 30, water: 0 },
  mine: { ...FIRST_PRESETS.mine, place: 'mine', loops: 35, symmetry: 0, water: 25, ruin: 40 },
  labyrinth: { style: 'maze', place: 'labyrinth' },
  cavern: { style: 'caves', place: 'cavern', density: 65, water: 35 },
  temple: { place: 'temple', loops: 15, symmetry: 100, water: 0, ruin: 10 },
  sewer: { place: 'sewer', loops: 30, symmetry: 25, water: 40, ruin: 20 },
  'one-shot': { place: 'one-shot', rows: 22, cols: 28, loops: 45, secretDoors: 35, symmetry: 20 },
};

/** What a version of the generator starts from. */
function versionOf(generator: number): { defaults: Changes; presets: Presets } {
  if (generator === 1) return { defaults: {}, presets: FIRST_PRESETS };
  const defaults = { generator, numbering: 'numbers', water: 10, symmetry: 50, ruin: 15 } as const;
  return { defaults, presets: SECOND_PRESETS };
}

export function presetNames(generator: number): PresetName[] {
  return PRESET_NAMES.filter((name) => name in versionOf(generator).presets);
}

export interface DungeonOptions extends Partial<DungeonSettings> {
  /** Any text. The same seed and settings give the same dungeon on every machine. */
  readonly seed: string | number;
  /** Settings to start from, in place of the style's own. */
  readonly preset?: PresetName | undefined;
}

/**
 * Fills in what is not given, from the version, the preset and the style. Default room sizes shrink
 * to fit. A preset has the theme of its name, and a one-shot has one that the seed chooses.
 */
export function resolveSettings(options: Partial<DungeonOptions>): DungeonSettings {
  const given: Changes = Object.fromEntries(
    Object.entries(options).filter(
      ([name, value]) => name in DEFAULT_SETTINGS && value !== undefined,
    ),
  );
  const isSecondOnly = presetNames(2).some(
    (name) => name === options.preset && !FIRST_PRESETS[name],
  );
  const generator = given.generator ?? (isSecondOnly ? 2 : 1);
  if (isSecondOnly && generator === 1)
    throw new SettingsRefusal({ generator: `The ${options.preset} preset needs generator 2.` });
  const { defaults, presets } = versionOf(generator);
  const name = options.preset ?? (generator === 1 || given.style ? undefined : 'keep');
  const theme = name === 'one-shot' ? (given.theme ?? themeOfSeed(String(options.seed))) : name;
  const preset: Changes = name && theme ? { ...presets[name], theme } : {};
  const style = given.style ?? preset.style ?? DEFAULT_SETTINGS.style;
  const fitted = fitRoomSizes({
    ...DEFAULT_SETTINGS,
    ...defaults,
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
  const { rows, cols, grid, levels, look, furniture, numbering, generator } = settings;
  return { rows, cols, grid, levels, look, furniture, numbering, generator };
}

/** The preset that these settings are, at whatever size, if any. */
export function presetOf(settings: DungeonSettings): PresetName | null {
  const { stock, theme, place, generator } = settings;
  const named = place === 'one-shot' ? place : theme;
  if (!presetNames(generator).includes(named)) return null;
  const preset = resolveSettings({ ...ownSettings(settings), preset: named, theme, stock });
  const isSame = (name: SettingName) => String(preset[name]) === String(settings[name]);
  return SETTING_NAMES.every(isSame) ? named : null;
}
