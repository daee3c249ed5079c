import type { Level, LookName } from '../../model/records.ts';
import type { Color } from '../../model/values.ts';
import { HATCHING } from '../passes/hatching.ts';
import { LAYERS } from '../passes/layers.ts';
import type { Pass } from '../passes/pass.ts';
import { ROOM_NAMES } from '../passes/room-names.ts';
import { WALLS } from '../passes/walls.ts';

/** Starting colours and decoration. A colour that the user set always shows instead. */
export interface Look {
  readonly title: string;
  /** Drawn in this order. */
  readonly passes: readonly Pass[];
  /**
   * How symbols, doors and materials are drawn: as lines of `ink` on `floor`, either of which may
   * be the darker, or in their own colours, lit from the top left.
   */
  readonly form: 'ink' | 'color';
  readonly rock: Color;
  readonly floor: Color;
  readonly hallway: Color;
  /** Walls, symbols and text. */
  readonly ink: Color;
  readonly rockGrid: Color;
  readonly floorGrid: Color;
  /** In map units. */
  readonly wallWidth: number;
  /** Strokes in the rock along the walls. */
  readonly hatching: Color | null;
  /** A band on the floor under the walls that face the light. */
  readonly shadow: Color | null;
}

const PASSES = [HATCHING, LAYERS, WALLS, ROOM_NAMES];

const LOOKS_BY_NAME = {
  ink: {
    title: 'Ink',
    passes: PASSES,
    form: 'ink',
    rock: '#ece8df',
    floor: '#fffdf8',
    hallway: '#fffdf8',
    ink: '#1f1d1a',
    rockGrid: '#1f1d1a10',
    floorGrid: '#1f1d1a2b',
    wallWidth: 0.13,
    hatching: '#2c2924',
    shadow: '#1f1d1a1a',
  },
  blue: {
    title: 'Classic blue',
    passes: PASSES,
    form: 'ink',
    rock: '#3b78b5',
    floor: '#ffffff',
    hallway: '#ffffff',
    ink: '#2a619b',
    rockGrid: '#ffffff14',
    floorGrid: '#3b78b580',
    wallWidth: 0.12,
    hatching: null,
    shadow: null,
  },
  parchment: {
    title: 'Parchment',
    passes: PASSES,
    form: 'ink',
    rock: '#dcc496',
    floor: '#f7ebcd',
    hallway: '#f1e2bf',
    ink: '#4a3018',
    rockGrid: '#4a301810',
    floorGrid: '#6b4a2638',
    wallWidth: 0.13,
    hatching: '#6b4a26',
    shadow: '#6b4a2624',
  },
  plain: {
    title: 'Plain colours',
    passes: PASSES,
    form: 'ink',
    rock: '#ffffff',
    floor: '#f7f7f5',
    hallway: '#f7f7f5',
    ink: '#222222',
    rockGrid: '#00000012',
    floorGrid: '#00000030',
    wallWidth: 0.09,
    hatching: null,
    shadow: null,
  },
  painted: {
    title: 'Painted',
    passes: PASSES,
    form: 'color',
    rock: '#35312f',
    floor: '#b3a892',
    hallway: '#a39a88',
    ink: '#241d18',
    rockGrid: '#ffffff10',
    floorGrid: '#00000038',
    wallWidth: 0.24,
    hatching: null,
    shadow: '#140c0840',
  },
  dark: {
    title: 'Dark',
    passes: PASSES,
    form: 'ink',
    rock: '#12151b',
    floor: '#2a303b',
    hallway: '#2a303b',
    ink: '#e4dcc8',
    rockGrid: '#ffffff10',
    floorGrid: '#e4dcc830',
    wallWidth: 0.12,
    hatching: '#687183',
    shadow: '#00000050',
  },
} as const;

export const LOOK_TABLE: Record<LookName, Look> = LOOKS_BY_NAME;

/** The look that a Level is drawn in. */
export function lookOf(level: Level): Look {
  return LOOK_TABLE[level.look];
}

export function backgroundOf(level: Level): Color {
  return level.color ?? LOOK_TABLE[level.look].rock;
}
