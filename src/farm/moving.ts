import type { Cell } from '../grid/cell.ts';
import { intersect, regionFromCells, regionHas, unite, uniteAll } from '../grid/region.ts';
import type { Draft } from '../model/draft.ts';
import { piecesOf as piecesIn, type Fragment } from '../model/edits/fragments/fragment.ts';
import { fragmentOfTilex } from '../model/edits/fragments/take.ts';
import { updateTilex } from '../model/edits/tilexes.ts';
import { isSpread } from '../model/farm-items.ts';
import { getLevel, getRoom, tilexRegion } from '../model/lookup.ts';
import type { Game } from '../model/records.ts';
import { removeFenceUnder, spreadPiece } from './edits.ts';
import { followGreenhouse } from './maps/greenhouse-site.ts';
import { patchAt } from './patches.ts';
import { isGate, isGreenhouse, isPiece, piecesOf, type Piece } from './pieces.ts';

/**
 * One Tilex holds all of a farm's weeds, or all its wood fence. This is the piece of it on a cell:
 * one weed, one patch of a crop, path or grass, or one run of fence with its gates.
 */
export function pieceOfSpread(game: Game, piece: Piece, cell: Cell): Fragment | null {
  const whole = tilexRegion(game, piece);
  if (!isSpread(piece.item) || !regionHas(whole, cell.row, cell.col)) return null;
  const room = getRoom(game, piece.room);
  const gates = piecesOf(game, getLevel(game, room.level))
    .filter((other) => piece.item.type === 'fence' && isGate(other) && other.room === room.id)
    .map((tilex) => ({ tilex, region: tilexRegion(game, tilex) }));
  const run = unite(whole, uniteAll(gates.map(({ region }) => region)));
  const cells = piece.item.type === 'debris' ? regionFromCells([cell]) : patchAt(run, cell);
  const pieces = [
    { tilex: piece, region: intersect(whole, cells) },
    ...gates.filter(({ tilex }) => regionHas(cells, tilex.row, tilex.col)),
  ];
  return { ...fragmentOfTilex(game, piece), cells, parts: [{ room, floor: null, pieces }] };
}

/** What is moved by hand lands as if it had been placed there, and the planner leaves it alone. */
export function settleMove(draft: Draft, { parts }: Fragment): void {
  const levelId = parts[0]?.room.level;
  if (levelId === undefined) return;
  const moved = parts.flatMap(piecesIn);
  for (const { tilex, region } of moved) {
    if (!isPiece(tilex)) continue;
    const { id, item } = tilex;
    if ('keep' in item && !item.keep) updateTilex(draft, id, { item: { ...item, keep: true } });
    if (isSpread(item)) spreadPiece(draft, levelId, item, region);
    if (isGate(tilex)) removeFenceUnder(draft, levelId, region);
    if (isGreenhouse(tilex)) followGreenhouse(draft, levelId);
  }
}
