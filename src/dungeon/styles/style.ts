import type { Cell } from '../../grid/cell.ts';
import type { Random } from '../../model/random.ts';
import type { Site, Space } from '../dig/site.ts';
import type { DungeonSettings } from '../settings.ts';

/** What a style is given to dig one Level. */
export interface Digging {
  readonly site: Site;
  readonly settings: DungeonSettings;
  readonly random: Random;
  /** Cells that must be floor, because stairs stand there. */
  readonly landings: readonly Cell[];
  /** Hallways of one cell that wait in front of kept doors. */
  readonly looseEnds: readonly Space[];
  readonly nextName: () => string;
  /** From 0 to 1. */
  readonly progress: (fraction: number) => void;
}

export interface Style {
  /** Whether all floor ends up reachable. Only such a dungeon gets an entrance, locks and secrets. */
  readonly connects: boolean;
  /** Whether an entrance without a door is a bare gap, not an archway. */
  readonly isNatural: boolean;
  dig(digging: Digging): void;
}

/** How many more rooms are needed to have as many as were asked for, or at least one. */
export function roomsLacking({ site, settings }: Digging): number {
  return Math.max(1, settings.maxRooms) - site.newRooms().length;
}
