import type { Point } from '../../grid/cell.ts';
import type { Color } from '../../model/values.ts';
import type { Path } from '../path.ts';
import type { Scene } from '../scene.ts';

/** Where to draw, in which look and how finely. */
export type Sheet = Pick<Scene, 'surface' | 'look' | 'seen' | 'scale'>;

/** The part of one material that is being drawn. */
export interface Patch extends Sheet {
  /** The ground colour, from which every other tone is mixed. */
  readonly color: Color;
  /** Closed loops that keep the material on their right, and the same loops as a shape. */
  readonly border: readonly (readonly Point[])[];
  readonly shape: Path;
  /** The part of the border that is near what is seen, to stroke, and a simpler line for broad bands. */
  readonly rim: Path;
  readonly softRim: () => Path;
  /** The loops round its own cells, without the part that lies beneath its neighbours. */
  readonly ownBorder: () => Patch['border'];
  /** False only where nothing within `reach` of the point can show, so work can be spared. */
  readonly isNear: (x: number, y: number, reach: number) => boolean;
  /** Whether the cell at a point has this material. */
  readonly isInside: (x: number, y: number) => boolean;
  /** Whether something that stands on the material, such as a tree, has its place at this point. */
  readonly hasRoom: (x: number, y: number) => boolean;
}

/** The steps of drawing a material, in order. Each depends on position alone, so tiles join. */
export interface Form {
  /** Beneath the ground colour: a shadow or a bank. */
  under?(patch: Patch): void;
  /** Clipped to the shape. */
  texture?(patch: Patch): void;
  edge?(patch: Patch): void;
  /** After the ground of all its neighbours, which it may overhang. */
  standing?(patch: Patch): void;
}

export type EdgeStyle = 'straight' | 'wavy' | 'frayed' | 'rugged' | 'jagged';

export interface Material {
  readonly edge: EdgeStyle;
  /** Covers the grid lines. */
  readonly hidesGrid?: true;
  readonly color: Form;
  readonly ink: Form;
}
