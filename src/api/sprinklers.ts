import * as v from 'valibot';
import { openLayout, STRATEGIES } from '../farm/open-ground/layout.ts';
import { addLayoutLevel } from '../farm/open-ground/level.ts';
import { layoutReport } from '../farm/open-ground/report.ts';
import { builtInSprinkler } from '../farm/reach.ts';
import type { Cell } from '../grid/cell.ts';
import { BLANK_GAME } from '../model/blanks.ts';
import { edit } from '../model/draft.ts';
import { SPRINKLER_KINDS } from '../model/farm-items.ts';
import { LIMITS } from '../model/limits.ts';
import type { Game } from '../model/records.ts';
import { Refusal } from '../model/refusal.ts';
import { formatNumber } from '../model/words.ts';
import { cell, check, flag, oneOf, optionsOf, trust, whole } from './arguments.ts';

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

const isIterable = (value: unknown) =>
  typeof value === 'object' && value !== null && Symbol.iterator in value;

const sprinklerOptions = optionsOf(
  {
    kind: oneOf(SPRINKLER_KINDS),
    nozzle: flag,
    positions: v.union(
      [oneOf(STRATEGIES), v.custom(isIterable)],
      `${oneOf(STRATEGIES).message}, or an iterable of cells`,
    ),
  },
  { count: whole(1, LIMITS.sprinklers) },
);

function* checkedCells(positions: Iterable<Cell>): Iterable<Cell> {
  let at = 0;
  for (const position of positions) {
    check(`options.positions[${at++}]`, cell, position);
    yield position;
  }
}

/** Far-flung positions would ask for a report longer than a string can be. */
const MAX_REPORTED_TILES = 100_000_000;

/** Lays out sprinklers on open ground, inside a wall. */
export function layOutSprinklers(options: SprinklerOptions): SprinklerLayout {
  check('options', sprinklerOptions, options);
  const { count, kind = 'basic', nozzle = false, positions = 'spiral' } = options;
  const source = typeof positions === 'string' ? positions : checkedCells(positions);
  const layout = openLayout(builtInSprinkler(kind, nozzle), count, source);
  const { sprinklers, watered, width, height, perimeter } = layout;
  return {
    sprinklers,
    watered,
    width,
    height,
    perimeter,
    report() {
      if (width * height <= MAX_REPORTED_TILES) return layoutReport(layout);
      throw new Refusal(
        `A report shows at most ${formatNumber(MAX_REPORTED_TILES)} tiles, not ${width} x ${height}.`,
      );
    },
    toGame: () =>
      trust(edit({ ...BLANK_GAME, name: 'Sprinklers' }, (draft) => addLayoutLevel(draft, layout))),
  };
}
