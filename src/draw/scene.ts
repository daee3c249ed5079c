import type { Box, Rect } from '../grid/cell.ts';
import type { FloorPlan } from '../plan/floor-plan.ts';
import type { Look } from './looks/looks.ts';
import type { Surface } from './surfaces/surface.ts';

/** One run of the painter. */
export interface Scene {
  readonly surface: Surface;
  readonly plan: FloorPlan;
  readonly look: Look;
  /** The cells that have to come out right. More may be drawn round them. */
  readonly area: Box;
  /** The part of the map that is seen. Whatever lies wholly outside it may be left out. */
  readonly seen: Rect;
  /** Output pixels per map unit. */
  readonly scale: number;
  /** The time at which animated tiles are shown, in milliseconds. With none, they stand still. */
  readonly time?: number;
}

/** The pixels per cell below which each detail would be noise, and is left out. */
export const DETAIL = {
  walls: 2.5,
  items: 3,
  hexes: 3,
  hatching: 9,
  grid: 6,
  doors: 5,
  text: 7,
  shadows: 6,
  texture: 13,
  dots: 16,
};

/** How far from a cell a skin's tiles for it are decided, in cells. */
export const SKIN_REACH = 3;
