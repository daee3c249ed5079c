// What a drag with the Build tool sets down.
import type { Box, Cell } from '../grid/cell.ts';
import { BLANK_TILEX } from '../model/blanks.ts';
import type { FarmItem } from '../model/farm-items.ts';
import { Refusal } from '../model/refusal.ts';
import { formatNumber } from '../model/words.ts';
import { entryOf } from './catalogue/catalogue.ts';
import { flagsOn } from './forbidden.ts';
import { isGate } from './pieces.ts';
import { reachRadius, sprinklerReach } from './reach.ts';
import { FRUIT_TREE_SPACE } from './rules/placing.ts';
import { Survey } from './survey.ts';

export type Placement = Box & { readonly item: FarmItem };

const MAX_IN_A_BLOCK = 2500;

/** An item with its footprint centred on a cell. */
export function centredOn(item: FarmItem, { row, col }: Cell): Placement {
  const { height, width } = entryOf(item) ?? { height: 1, width: 1 };
  return { row: row - (height >> 1), col: col - (width >> 1), height, width, item };
}

/** No one wants these side by side, so a drag only moves the one. */
export function standsAlone(item: FarmItem): boolean {
  return item.type === 'building' || item.type === 'scarecrow' || isGate({ item });
}

/** From one to the next, as close as they grow or water without getting in each other's way. */
function pitchOf(item: FarmItem): number {
  if (item.type === 'sprinkler') return 2 * reachRadius(sprinklerReach(item)) + 1;
  if (item.type === 'tree') return { fruit: FRUIT_TREE_SPACE + 1, wild: 2, bush: 1 }[item.kind];
  return entryOf(item)?.width ?? 1;
}

function stepsBetween(from: number, to: number, pitch: number): number[] {
  const length = Math.floor(Math.abs(to - from) / pitch) + 1;
  return Array.from({ length }, (_, at) => from + at * pitch * Math.sign(to - from));
}

/**
 * A row or a block that starts on one cell and reaches towards another. It leaves out the places
 * that would be flagged, unless there is only one: that was asked for, and is told of instead.
 */
export function blockBetween(survey: Survey, item: FarmItem, from: Cell, to: Cell): Placement[] {
  const rows = stepsBetween(from.row, to.row, pitchOf(item));
  const cols = stepsBetween(from.col, to.col, pitchOf(item));
  if (rows.length * cols.length === 1) return [centredOn(item, from)];
  const inLevel = (steps: number[], side: number) => steps.filter((at) => at >= 0 && at < side);
  const [down, across] = [inLevel(rows, survey.level.height), inLevel(cols, survey.level.width)];
  if (down.length * across.length > MAX_IN_A_BLOCK)
    throw new Refusal(`One drag places at most ${formatNumber(MAX_IN_A_BLOCK)} things.`);
  const block = down.flatMap((row) => across.map((col) => centredOn(item, { row, col })));
  const isThere = new Set(
    survey.pieces
      .filter((old) => old.item.type === item.type)
      .map(({ row, col }) => `${row} ${col}`),
  );
  const wanted = block.filter(({ row, col }) => !isThere.has(`${row} ${col}`));
  const pieces = wanted.map((placement) => ({ ...BLANK_TILEX, ...placement, id: -1 }));
  const withThem = new Survey(survey.game, survey.level.id, [...survey.pieces, ...pieces]);
  const flagged = new Set(flagsOn(withThem, pieces).map(({ piece }) => piece));
  return wanted.filter((_, at) => !flagged.has(pieces[at]!));
}
