import { openLayout, STRATEGIES } from '../farm/open-ground/layout.ts';
import { addLayoutLevel } from '../farm/open-ground/level.ts';
import { layoutReport } from '../farm/open-ground/report.ts';
import { builtInSprinkler } from '../farm/reach.ts';
import type { Cell } from '../grid/cell.ts';
import { BLANK_GAME } from '../model/blanks.ts';
import { edit } from '../model/draft.ts';
import { SPRINKLER_KINDS } from '../model/farm-items.ts';
import type { Game } from '../model/records.ts';
import { Refusal } from '../model/refusal.ts';

export interface SprinklerOptions {
  readonly count: number;
  readonly kind?: 'basic' | 'quality' | 'iridium';
  readonly nozzle?: boolean;
  /**
   * Where to try, in order. A position is taken if the sprinkler and its water touch no earlier
   * one's. An endless source is fine, as long as it keeps reaching new ground.
   */
  readonly positions?: 'spiral' | 'line' | 'compact' | Iterable<Cell>;
}

export interface SprinklerLayout {
  /** Counted from the top left corner of the wall. Fewer than asked for if the positions ran out. */
  readonly sprinklers: readonly Cell[];
  readonly watered: number;
  /** With the wall. */
  readonly width: number;
  readonly height: number;
  readonly perimeter: number;
  /** What `sprinkler-layout` prints. */
  report(): string;
  toGame(): Game;
}

function checkChoice(name: string, value: string, choices: readonly string[]): void {
  if (choices.includes(value)) return;
  throw new Refusal(`"${name}" is one of ${choices.join(', ')}, not "${value}".`);
}

/** Lays out sprinklers on open ground, inside a wall. */
export function layOutSprinklers(options: SprinklerOptions): SprinklerLayout {
  const { count, kind = 'basic', nozzle = false, positions = 'spiral' } = options;
  checkChoice('kind', kind, SPRINKLER_KINDS);
  if (typeof positions === 'string') checkChoice('positions', positions, STRATEGIES);
  const layout = openLayout(builtInSprinkler(kind, nozzle), count, positions);
  const { sprinklers, watered, width, height, perimeter } = layout;
  return {
    sprinklers,
    watered,
    width,
    height,
    perimeter,
    report: () => layoutReport(layout),
    toGame: () =>
      edit({ ...BLANK_GAME, name: 'Sprinklers' }, (draft) => addLayoutLevel(draft, layout)),
  };
}
