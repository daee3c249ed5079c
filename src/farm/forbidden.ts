import { boxesOverlap, growBox, sameCell, type Cell } from '../grid/cell.ts';
import { isSpread } from '../model/farm-items.ts';
import { capitalised } from '../model/words.ts';
import { pieceLabel, type Piece } from './pieces.ts';
import { findCutOffs } from './rules/cut-offs.ts';
import { DOUBTS, FRUIT_TREE_SPACE, REFUSALS, REGRETS } from './rules/placing.ts';
import type { Rule, Site } from './rules/site.ts';
import { isToBeCleared, type Survey } from './survey.ts';

/** A placement that the player should hear of. It is flagged, and never removed. */
export interface Flag {
  readonly piece: Piece;
  readonly cells: readonly Cell[];
  readonly reason: string;
  /** Whether the game allows it. */
  readonly isAllowed: boolean;
}

const known = new WeakMap<Survey, Flag[]>();

/** Worked out once for each survey, since the map, the pointer and the panels all ask. */
export function findForbidden(survey: Survey): Flag[] {
  if (!known.has(survey))
    known.set(survey, [...flagsOn(survey, survey.pieces), ...findCutOffs(survey)]);
  return known.get(survey)!;
}

/** What is wrong with one piece where it stands. Quick enough for every move of the pointer. */
export function forbiddenReason(survey: Survey, piece: Piece): string | undefined {
  const nearby = growBox(piece, FRUIT_TREE_SPACE);
  const neighbours = survey.pieces.filter((other) => boxesOverlap(other, nearby));
  return check(survey, [piece], neighbours)[0]?.reason;
}

/** What is wrong with some of the survey's pieces where they stand, without walking the farm. */
export function flagsOn(survey: Survey, pieces: readonly Piece[]): Flag[] {
  return check(survey, pieces, survey.pieces);
}

/**
 * The first flag of a piece, in full sentences. It walks the farm, to find what is cut off. Given
 * a cell, a spread piece answers only for that tile.
 */
export function objectionTo(survey: Survey, { id, item }: Piece, cell?: Cell): string | undefined {
  const isHere = (at: Cell) => !cell || !isSpread(item) || sameCell(at, cell);
  const flag = findForbidden(survey).find(
    ({ piece, cells }) => piece.id === id && cells.some(isHere),
  );
  return flag && (flag.isAllowed ? flag.reason : `The game would not allow this. ${flag.reason}`);
}

/** Each flag as a sentence that says what and where. */
export function warningsOf(survey: Survey): string[] {
  return findForbidden(survey).map(({ piece, cells, reason, isAllowed }) => {
    const where = `at row ${cells[0]!.row}, column ${cells[0]!.col}`;
    const verdict = isAllowed ? 'is worth a look' : 'is not allowed in the game';
    return `${capitalised(pieceLabel(piece))} ${where} ${verdict}. ${reason}`;
  });
}

function firstReason(rules: readonly Rule[], site: Site): string | null {
  return rules.reduce<string | null>((found, rule) => found ?? rule(site), null);
}

function faultAt(site: Site): Pick<Flag, 'reason' | 'isAllowed'> | null {
  const stands = site.survey.today.has(site.piece, site.cell);
  const refusal = stands ? null : firstReason(REFUSALS, site);
  const reason = refusal ?? firstReason(stands ? DOUBTS : REGRETS, site);
  return reason === null ? null : { reason, isAllowed: refusal === null };
}

function check(survey: Survey, pieces: readonly Piece[], among: readonly Piece[]): Flag[] {
  const buildings = among.filter(({ item }) => item.type === 'building');
  const occupants = new Map<number, Piece[]>();
  for (const piece of among) {
    survey.forEachTile(piece, (index) => {
      if (isToBeCleared(piece, survey.tiles[index]!)) return;
      occupants.set(index, [...(occupants.get(index) ?? []), piece]);
    });
  }
  return pieces.flatMap((piece) => {
    const othersAt = ({ row, col }: Cell) =>
      (occupants.get(survey.indexOf(row, col)) ?? []).filter((other) => other !== piece);
    const flags = new Map<string, Flag & { cells: Cell[] }>();
    survey.forEachTile(piece, (index) => {
      const cell = survey.cellAt(index);
      const tile = survey.tiles[index]!;
      const fault = faultAt({ survey, piece, cell, tile, buildings, othersAt });
      if (!fault) return;
      if (!flags.has(fault.reason)) flags.set(fault.reason, { piece, cells: [], ...fault });
      flags.get(fault.reason)!.cells.push(cell);
    });
    return [...flags.values()];
  });
}
