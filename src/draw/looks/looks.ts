import type { Level, LookName } from '../../model/records.ts';
import type { Color } from '../../model/values.ts';

/** Starting colours and decoration. A colour that the user set always shows instead. */
export interface Look {
  readonly title: string;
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

export const LOOK_TABLE: Record<LookName, Look> = {
  ink: {
    title: 'Ink',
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
};

export function backgroundOf(level: Level): Color {
  return level.color ?? LOOK_TABLE[level.look].rock;
}
