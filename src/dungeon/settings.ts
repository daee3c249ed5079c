import * as v from 'valibot';
import { LIMITS } from '../model/limits.ts';
import { LOOKS, type LookName } from '../model/records.ts';
import { Refusal } from '../model/refusal.ts';
import { formatNumber } from '../model/words.ts';

/** Goes up whenever the same seed and settings would give another dungeon. All versions stay. */
export const LATEST_GENERATOR = 2;

export const STYLE_NAMES = ['rooms', 'maze', 'caves', 'classic'] as const;
export const THEME_NAMES = [
  'crypt',
  'keep',
  'mine',
  'labyrinth',
  'cavern',
  'temple',
  'sewer',
] as const;
export const PRESET_NAMES = [...THEME_NAMES, 'one-shot'] as const;
const PLACE_NAMES = ['none', ...PRESET_NAMES] as const;
export const SHAPE_NAMES = ['rectangle', 'round', 'cross', 'ell'] as const;
export const NUMBERINGS = ['letters', 'numbers'] as const;
export type StyleName = (typeof STYLE_NAMES)[number];
export type ThemeName = (typeof THEME_NAMES)[number];
export type PresetName = (typeof PRESET_NAMES)[number];
export type PlaceName = (typeof PLACE_NAMES)[number];
export type ShapeName = (typeof SHAPE_NAMES)[number];
export type Numbering = (typeof NUMBERINGS)[number];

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
  /** Whether rooms are called A0, B0, C0 as in donjuan, or 1, 2, 3. */
  readonly numbering: Numbering;
  /** The generator's version. The settings below need version 2. */
  readonly generator: number;
  /** The landmarks that are laid before the style digs. */
  readonly place: PlaceName;
  readonly water: number;
  /** How often a place's wings mirror each other. */
  readonly symmetry: number;
  readonly ruin: number;
}

export type SettingName = keyof DungeonSettings;
export type NumberSetting = {
  [Name in SettingName]: DungeonSettings[Name] extends number ? Name : never;
}[SettingName];

interface Setting<Value> {
  readonly label: string;
  /** For the command line's help. */
  readonly help: string;
  /** The value where no preset or style gives another. */
  readonly standard: Value;
  /** Each of its messages finishes the sentence "… must be". */
  readonly schema: v.GenericSchema;
  /** Reads a link's or a flag's text. The result is not yet checked. */
  fromText(text: string): unknown;
}

function number(label: string, standard: number, min: number, max: number, help: string) {
  const fits = (value: unknown) =>
    Number.isInteger(value) && Number(value) >= min && Number(value) <= max;
  const schema = v.custom(fits, `a whole number from ${min} to ${formatNumber(max)}`);
  return { label, help, standard, min, max, schema, fromText: Number };
}

const share = (label: string, standard: number, help: string) =>
  number(label, standard, 0, 100, `${help}, from 0 to 100`);

const oneOf = (choices: readonly string[]) =>
  v.picklist(choices, `one of ${choices.map((each) => `"${each}"`).join(', ')}`);

function choice<Name extends string>(
  label: string,
  standard: NoInfer<Name>,
  choices: readonly Name[],
) {
  const help = `One of ${choices.join(', ')}`;
  return { label, help, standard, choices, schema: oneOf(choices), fromText: String };
}

function toggle(label: string, help: string) {
  const fromText = (text: string) => (text === 'true' || text === 'false' ? text === 'true' : text);
  const schema = v.boolean('true or false');
  return { label, help: `${help}: true or false`, standard: true, schema, fromText };
}

function list<Entry>(
  label: string,
  standard: readonly Entry[],
  entry: v.GenericSchema,
  help: string,
) {
  const fromText = (text: string) => text.split(',').filter(Boolean);
  return { label, help, standard, schema: v.array(entry, 'a list'), fromText };
}

function isPatternText(text: unknown): boolean {
  const rows = typeof text === 'string' && text.includes('1') ? text.split('/') : [''];
  return rows.every((row) => /^[01]+$/.test(row) && row.length === rows[0]!.length);
}

const patternText = v.custom(isPatternText, 'rows of 0 and 1, of one length, with at least one 1');

/** The page's form, links, the command line and the library all read this table. */
export const SETTINGS = {
  style: choice('Style', 'rooms', STYLE_NAMES),
  grid: choice('Grid', 'square', ['square', 'hex']),
  rows: number('Rows', 36, 4, LIMITS.levelSide, 'The height of each level, in cells'),
  cols: number('Columns', 48, 4, LIMITS.levelSide, 'The width of each level, in cells'),
  levels: number('Levels', 1, 1, LIMITS.levels, 'How many levels'),
  minRoomSize: number('Smallest room', 3, 1, 100, 'The shortest side of a room, in cells'),
  maxRoomSize: number('Largest room', 9, 1, 100, 'The longest side of a room, in cells'),
  maxRooms: number('Rooms', 0, 0, 100_000, 'Rooms on each level; 0 fills the level'),
  roomAttempts: number('Attempts', 100, 1, 100_000, 'How often classic tries to place a room'),
  shapes: list('Shapes', SHAPE_NAMES, oneOf(SHAPE_NAMES), `Any of ${SHAPE_NAMES.join(',')}`),
  patterns: list<string>('Patterns', [], patternText, 'Further room shapes, such as 010/111/010'),
  density: share('Density', 55, 'How closely rooms are packed'),
  galleries: share('Long hallways', 45, 'How many rooms lie along long hallways'),
  winding: share('Winding', 50, 'How often a maze turns'),
  loops: share('Loops', 35, 'How many second ways there are'),
  deadEnds: share('Dead ends', 10, 'How many hallways lead nowhere'),
  doors: share('Doors', 75, 'How many entrances have a door'),
  lockedDoors: share('Locked doors', 20, 'How many doors are locked'),
  secretDoors: share('Secret doors', 20, 'How many doors are secret'),
  stock: toggle('Write a title and a room key', 'Whether to write a room key'),
  furniture: toggle('Put furniture on the map', 'Whether to furnish the rooms'),
  theme: choice('Theme', 'keep', THEME_NAMES),
  look: choice('Look', 'ink', LOOKS),
  numbering: choice('Numbers', 'letters', NUMBERINGS),
  generator: number('Generator', 1, 1, LATEST_GENERATOR, 'The version; 2 makes places with a plot'),
  place: choice('Place', 'none', PLACE_NAMES),
  water: share('Water', 0, 'How many rooms have standing water'),
  symmetry: share('Symmetry', 0, 'How often wings mirror each other'),
  ruin: share('Ruin', 0, 'How much has fallen in'),
} satisfies { [Name in SettingName]: Setting<DungeonSettings[Name]> };

export const SETTING_NAMES = Object.keys(SETTINGS).filter(
  (name): name is SettingName => name in SETTINGS,
);

/** Settings with a value for each name, which `settingProblems` has still to check. */
export function settingsFrom(valueOf: (name: SettingName) => unknown): DungeonSettings {
  const entries = SETTING_NAMES.map((name) => [name, valueOf(name) ?? SETTINGS[name].standard]);
  return Object.fromEntries(entries);
}

export const DEFAULT_SETTINGS = settingsFrom(() => undefined);

const SECOND_SETTINGS = ['place', 'water', 'symmetry', 'ruin'] as const;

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
  const problems: Problems = {};
  for (const name of SETTING_NAMES) {
    const { label, schema } = SETTINGS[name];
    const [issue] = v.safeParse(schema, settings[name]).issues ?? [];
    const subject = typeof SETTINGS[name].standard === 'boolean' ? `"${label}"` : label;
    if (issue)
      problems[name] = `${subject} must ${issue.path ? 'each be' : 'be'} ${issue.message}.`;
  }
  return problems;
}

function conflicts(settings: DungeonSettings): Problems {
  const { style, rows, cols, levels, minRoomSize, maxRoomSize, shapes, patterns } = settings;
  const problems: Problems = {};
  for (const name of settings.generator === 1 ? SECOND_SETTINGS : []) {
    const { label, standard } = SETTINGS[name];
    if (settings[name] !== standard) problems[name] = `${label} needs generator 2.`;
  }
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
