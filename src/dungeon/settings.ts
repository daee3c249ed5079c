import { LIMITS } from '../model/limits.ts';
import { LOOKS, type LookName } from '../model/records.ts';
import { Refusal } from '../model/refusal.ts';
import { formatNumber } from '../model/words.ts';

/** Goes up whenever the same seed and settings would give another dungeon. */
export const GENERATOR_VERSION = 1;

export const STYLE_NAMES = ['rooms', 'maze', 'caves', 'classic'] as const;
export const THEME_NAMES = ['crypt', 'keep', 'mine', 'labyrinth', 'cavern'] as const;
export const SHAPE_NAMES = ['rectangle', 'round', 'cross', 'ell'] as const;
export type StyleName = (typeof STYLE_NAMES)[number];
export type ThemeName = (typeof THEME_NAMES)[number];
export type ShapeName = (typeof SHAPE_NAMES)[number];

/** Everything but the seed that decides a dungeon. Shares run from 0 to 100. */
export interface DungeonSettings {
  readonly style: StyleName;
  readonly grid: 'square' | 'hex';
  readonly rows: number;
  readonly cols: number;
  readonly levels: number;
  /** The shortest and the longest side of a room. */
  readonly minRoomSize: number;
  readonly maxRoomSize: number;
  /** Rooms on each level. With 0, the style decides. */
  readonly maxRooms: number;
  /** How often the classic style tries to place a room, successes included. */
  readonly roomAttempts: number;
  readonly shapes: readonly ShapeName[];
  /** Further room shapes, each as rows of ones and zeroes between slashes: `010/111/010`. */
  readonly patterns: readonly string[];
  readonly density: number;
  /** How much of a `rooms` dungeon lies along long hallways. */
  readonly galleries: number;
  /** How often a maze turns. */
  readonly winding: number;
  readonly loops: number;
  readonly deadEnds: number;
  /** The share of entrances that have a door or a portcullis, not an archway or a gap. */
  readonly doors: number;
  readonly lockedDoors: number;
  readonly secretDoors: number;
  /** Whether to write a title and a room key. */
  readonly stock: boolean;
  /** Whether stocking also puts symbols on the map. */
  readonly furniture: boolean;
  readonly theme: ThemeName;
  readonly look: LookName;
}

export type SettingName = keyof DungeonSettings;
export type NumberSetting = {
  [Name in SettingName]: DungeonSettings[Name] extends number ? Name : never;
}[SettingName];

const share = (label: string) => ({ label, min: 0, max: 100 });

export const RANGES: Record<NumberSetting, { label: string; min: number; max: number }> = {
  rows: { label: 'Rows', min: 4, max: LIMITS.levelSide },
  cols: { label: 'Columns', min: 4, max: LIMITS.levelSide },
  levels: { label: 'Levels', min: 1, max: LIMITS.levels },
  minRoomSize: { label: 'Smallest room', min: 1, max: 100 },
  maxRoomSize: { label: 'Largest room', min: 1, max: 100 },
  maxRooms: { label: 'Rooms', min: 0, max: 100_000 },
  roomAttempts: { label: 'Attempts', min: 1, max: 100_000 },
  density: share('Density'),
  galleries: share('Long hallways'),
  winding: share('Winding'),
  loops: share('Loops'),
  deadEnds: share('Dead ends'),
  doors: share('Doors'),
  lockedDoors: share('Locked doors'),
  secretDoors: share('Secret doors'),
};

const CHOICES = {
  style: STYLE_NAMES,
  grid: ['square', 'hex'],
  theme: THEME_NAMES,
  look: LOOKS,
} as const;

/** All levels together, so that what is generated can always be saved. */
const MAX_CELLS = LIMITS.levelSide * LIMITS.levelSide;

/** A sentence for each setting that is impossible. */
export type Problems = Partial<Record<SettingName, string>>;

/** The longest side that a room can have. Only classic rooms may touch the border. */
function roomSpace({ style, rows, cols }: DungeonSettings): number {
  return Math.min(rows, cols) - (style === 'classic' ? 0 : 2);
}

export function settingProblems(settings: DungeonSettings): Problems {
  const alone = valueProblems(settings);
  return Object.keys(alone).length > 0 ? alone : conflicts(settings);
}

function valueProblems(settings: DungeonSettings): Problems {
  const problems: Record<string, string> = {};
  for (const [name, { label, min, max }] of Object.entries(RANGES)) {
    const value: unknown = Reflect.get(settings, name);
    if (Number.isInteger(value) && Number(value) >= min && Number(value) <= max) continue;
    problems[name] = `${label} must be a whole number from ${min} to ${formatNumber(max)}.`;
  }
  for (const [name, choices] of Object.entries(CHOICES)) {
    const value: unknown = Reflect.get(settings, name);
    if (choices.some((choice) => choice === value)) continue;
    problems[name] = `The ${name} must be one of ${choices.join(', ')}.`;
  }
  if (settings.shapes.some((shape) => !SHAPE_NAMES.includes(shape))) {
    problems.shapes = `Room shapes must be among ${SHAPE_NAMES.join(', ')}.`;
  }
  if (!settings.patterns.every(isPatternText)) {
    problems.patterns =
      'A room Pattern must be rows of 0 and 1, of one length, with at least one 1.';
  }
  return problems;
}

function isPatternText(text: string): boolean {
  const rows = text.split('/');
  return (
    text.includes('1') && rows.every((row) => /^[01]+$/.test(row) && row.length === rows[0]!.length)
  );
}

function conflicts(settings: DungeonSettings): Problems {
  const { style, rows, cols, levels, minRoomSize, maxRoomSize, shapes, patterns } = settings;
  const problems: Problems = {};
  const space = roomSpace(settings);
  const tooLarge = (size: number) =>
    `A room ${size} cells across does not fit in a level of ${rows} × ${cols}; the most is ${space}.`;
  if (minRoomSize > space) problems.minRoomSize = tooLarge(minRoomSize);
  else if (minRoomSize > maxRoomSize) {
    problems.minRoomSize = `The smallest room (${minRoomSize}) is larger than the largest (${maxRoomSize}).`;
  }
  if (maxRoomSize > space) problems.maxRoomSize = tooLarge(maxRoomSize);
  if (rows * cols * levels > MAX_CELLS) {
    problems.levels =
      `A dungeon has at most ${formatNumber(MAX_CELLS)} cells, ` +
      `so at this size the most levels is ${Math.floor(MAX_CELLS / (rows * cols))}.`;
  }
  if (style === 'rooms' || style === 'maze') {
    if (shapes.length + patterns.length === 0) problems.shapes = 'Choose at least one room shape.';
    const fits = (bits: string[]) => bits.length <= rows - 2 && bits[0]!.length <= cols - 2;
    if (!patterns.every((text) => fits(text.split('/')))) {
      problems.patterns = `A chosen Pattern does not fit in a level of ${rows} × ${cols}.`;
    }
  }
  return problems;
}

/** A Refusal that says which settings to change. */
export class SettingsRefusal extends Refusal {
  readonly problems: Problems;

  constructor(problems: Problems) {
    super(Object.values(problems)[0]);
    this.problems = problems;
  }
}

export function checkSettings(settings: DungeonSettings): void {
  const problems = settingProblems(settings);
  if (Object.keys(problems).length > 0) throw new SettingsRefusal(problems);
}

/** Lowers the room sizes to what the level can hold. */
export function fitRoomSizes(settings: DungeonSettings): DungeonSettings {
  const space = Math.max(1, roomSpace(settings));
  return {
    ...settings,
    minRoomSize: Math.min(settings.minRoomSize, space),
    maxRoomSize: Math.min(settings.maxRoomSize, space),
  };
}
