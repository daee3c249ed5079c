import type { GridStyle, Hatching } from '../../model/look-settings.ts';
import type { Color } from '../../model/values.ts';
import type { Pass } from '../passes/pass.ts';

/** How a Level is drawn. A colour that the user gave to a floor, a paint or an item shows instead. */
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
  /** Set where the user chose the floors' colour, which then tints textured floors too. */
  readonly chosenFloor?: Color;
  /** Walls, symbols and text. */
  readonly ink: Color;

  /** In map units. */
  readonly wallWidth: number;
  /** From 0, for ruled walls, to 1. */
  readonly roughness: number;
  /** What marks the rock along the walls. */
  readonly hatching: Hatching;
  readonly hatchingColor: Color;
  /** The wash under the hatching. */
  readonly band: Color;
  /** What walls and things cast, away from the top left. */
  readonly shadow: Color | null;
  /** How far a wall's shadow falls, from 0 to 1. */
  readonly shadowDepth: number;
  /** Pebbles and cracks on bare floors. */
  readonly debris: boolean;
  /** How much of each material's own colour is washed over the paper, where the form is ink. */
  readonly wash: number;
  readonly night: boolean;

  /** The grid in rooms and hallways, and on the open ground outside them. */
  readonly grid: GridStyle;
  readonly groundGrid: GridStyle;
  readonly floorGrid: Color;
  readonly rockGrid: Color;
  /** Whether the grid covers bare rock even on a Level that has floors. */
  readonly gridOnRock: boolean;
}
