import type { Rect } from '../../grid/cell.ts';
import type { Game, Tilex } from '../../model/records.ts';
import { FloorPlan } from '../../plan/floor-plan.ts';
import type { Outline } from '../../plan/outline/outline.ts';
import type { Scene } from '../scene.ts';

/** What the painter has gathered for its passes. */
export interface Contents {
  /** The Tilexes that may show in the scene, back to front. */
  readonly tilexes: readonly Tilex[];
  /** Right as far from what is seen as any pass reaches. Null when too far out for walls. */
  readonly outline: Outline | null;
  /** What the caller wants: see `PaintOptions`. */
  readonly grid: boolean;
  readonly guides: boolean;
  readonly surround: boolean;
  readonly margins: boolean;
}

/** An edit, as a pass sees it. */
export interface Change {
  readonly before: Game;
  readonly after: Game;
  readonly levelId: number;
  /** The Level as it is after the edit. */
  readonly plan: FloorPlan;
  readonly tilexes: ReadonlySet<number>;
  /** Where floors, walls or doors may have changed. */
  readonly reshaped: readonly Rect[];
}

/** One step of a look. It draws any part of a map exactly as it draws that part of the whole. */
export interface Pass {
  /** How far from a changed part of the outline its drawing may differ, in map units. */
  readonly reach: number;
  /** Where else an edit changes its drawing. */
  redrawn?(change: Change): Rect[];
  paint(scene: Scene, contents: Contents): void;
}

export function reachOf(passes: readonly Pass[]): number {
  return Math.max(...passes.map((pass) => pass.reach));
}
