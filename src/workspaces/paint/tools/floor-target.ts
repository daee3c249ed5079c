import type { Room, WallStyle } from '../../../model/records.ts';

export type FloorKind = 'room' | 'hallway';

/** What becomes of floor that was begun on a Room, or on rock. */
export interface FloorTarget {
  /** The Room that it is added to. With none it makes a new one. */
  readonly extended: Room | null;
  /** Whether it goes over other floors, instead of stopping at them. */
  readonly covers: boolean;
}

function canExtend(under: Room, style: WallStyle | undefined): boolean {
  // Anything added to an ellipse would spoil it.
  if (style === 'round') return false;
  if (style === undefined || style === under.wallStyle) return true;
  // Angled walls keep a room's right angles. Hallways of two styles join without a wall anyway.
  return style === 'angled' && under.wallStyle === 'square' && under.kind === 'room';
}

/**
 * Floor begun inside a Room of its kind extends it, unless its shape needs walls of another style.
 * Only a tower, or a room begun on rock, covers other floors, so a hallway can run from room to room.
 */
export function floorTarget(under: Room | null, kind: FloorKind, style?: WallStyle): FloorTarget {
  return {
    extended: under?.kind === kind && canExtend(under, style) ? under : null,
    covers: kind === 'room' && (!under || style === 'round'),
  };
}
