import { generateNewDungeon } from '../dungeon/generate.ts';
import type { DungeonOptions } from '../dungeon/presets.ts';
import { PRESET_NAMES, SETTING_NAMES, SETTINGS } from '../dungeon/settings.ts';
import { DEFAULT_GRIDS } from '../grid/grid.ts';
import { BLANK_LEVEL } from '../model/blanks.ts';
import { createGame as createWithLevel } from '../model/edits/levels.ts';
import { LIMITS } from '../model/limits.ts';
import type { Game } from '../model/records.ts';
import { check, oneOf, optionsOf, seed, text, trust, whole } from './arguments.ts';

export interface GameOptions {
  readonly name?: string;
  /** 30 by default. */
  readonly rows?: number;
  /** 40 by default. */
  readonly cols?: number;
  readonly grid?: 'square' | 'hex';
  readonly look?: 'ink' | 'blue' | 'parchment' | 'plain' | 'painted' | 'dark';
}

const side = whole(1, LIMITS.levelSide);
const appearance = { grid: SETTINGS.grid.schema, look: SETTINGS.look.schema };
const gameOptions = optionsOf({ name: text, rows: side, cols: side, ...appearance });

/** A game with one Level of solid rock, whose id is 0. */
export function createGame(options: GameOptions = {}): Game {
  check('options', gameOptions, options);
  const {
    name,
    rows = BLANK_LEVEL.height,
    cols = BLANK_LEVEL.width,
    grid = 'square',
    look = BLANK_LEVEL.look,
  } = options;
  return trust(
    createWithLevel(name, { height: rows, width: cols, grid: DEFAULT_GRIDS[grid], look }),
  );
}

const dungeonOptions = optionsOf(
  {
    preset: oneOf(PRESET_NAMES),
    ...Object.fromEntries(SETTING_NAMES.map((name) => [name, SETTINGS[name].schema])),
  },
  { seed },
);

/** A new game that holds one generated dungeon. */
export function createDungeon(options: DungeonOptions): Game {
  check('options', dungeonOptions, options);
  return trust(generateNewDungeon(options).game);
}
