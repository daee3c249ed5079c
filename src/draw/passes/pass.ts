import type { Rect } from '../../grid/cell.ts';
import type { Game, Room, Tilex } from '../../model/records.ts';
import type { Scene } from '../scene.ts';

/** What the painter has gathered for its passes. */
export interface Contents {
  /** The Tilexes that may show in the scene, back to front, and their Rooms. */
  readonly tilexes: readonly Tilex[];
  readonly rooms: ReadonlySet<Room>;
  /** Whether any of those Rooms has a floor. */
  readonly hasFloors: boolean;
  /** Whether the caller wants grid lines, and what decorates the rock round the floors. */
  readonly grid: boolean;
  readonly surround: boolean;
}

/** An edit, as a pass sees it. */
export interface Change {
  readonly before: Game;
  readonly after: Game;
  readonly levelId: number;
  /** The Rooms whose Tilexes changed. */
  readonly rooms: ReadonlySet<number>;
}

/** One step of a look. It draws any part of a map exactly as it draws that part of the whole. */
export interface Pass {
  /** How far from a changed floor or edge mark its drawing may differ, in map units. */
  readonly reach: number;
  /** Where else an edit changes its drawing. */
  redrawn?(change: Change): Rect[];
  paint(scene: Scene, contents: Contents): void;
}
