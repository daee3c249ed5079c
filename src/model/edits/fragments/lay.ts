import { middleCell } from '../../../grid/cell.ts';
import { NOWHERE, regionHas, unite } from '../../../grid/region.ts';
import type { Draft } from '../../draft.ts';
import { getLevel, getRoom, isEditable, mainTilex, tilexRegion } from '../../lookup.ts';
import { addCells, paintsOf, removeCells, samePaint, visiblePaints } from '../paint.ts';
import { addTilexes, Z_ORDER, type NewTilex } from '../tilexes.ts';
import { isSolid, type Piece } from './fragment.ts';

/** The fields of a new Tilex that is like a piece. */
export function tilexFrom({ tilex, region }: Piece): NewTilex {
  if (!isSolid(tilex)) return { ...tilex, region };
  return { ...tilex, row: region.row, col: region.col, height: region.height, width: region.width };
}

/** Takes a Room's visible paint off the cells that these pieces will paint, but for some Tilexes. */
export function clearBeneath(
  draft: Draft,
  roomId: number,
  pieces: readonly Piece[],
  spared: ReadonlySet<number> = new Set(),
): void {
  const covered = pieces.reduce(
    (all, { tilex, region }) => (tilex.item || tilex.hidden ? all : unite(all, region)),
    NOWHERE,
  );
  for (const tilex of visiblePaints(draft, getRoom(draft, roomId))) {
    if (!spared.has(tilex.id)) removeCells(draft, tilex, covered);
  }
}

/** Adds pieces to a Room. Paint joins the Tilex of the same paint, if the Room has one. */
export function addPieces(draft: Draft, roomId: number, pieces: readonly Piece[]): void {
  const room = getRoom(draft, roomId);
  const paints = paintsOf(draft, room);
  const added: NewTilex[] = [];
  for (const piece of pieces) {
    const { item, hidden, zOrder } = piece.tilex;
    const same =
      !item && paints.find((tilex) => tilex.hidden === hidden && samePaint(tilex, piece.tilex));
    if (same) addCells(draft, draft.tilexes.records[same.id]!, piece.region);
    else {
      const lowest = room.kind === 'area' ? 0 : Z_ORDER.paint;
      added.push({ ...tilexFrom(piece), zOrder: Math.max(lowest, zOrder) });
    }
  }
  addTilexes(draft, roomId, added);
}

/** The Room whose floor a piece lands on, if that Room can be edited. */
export function roomBeneath(
  draft: Draft,
  levelId: number,
  piece: Pick<Piece, 'region'>,
): number | null {
  const { row, col } = middleCell(piece.region);
  const id = getLevel(draft, levelId).rooms.findLast((each) => {
    const room = getRoom(draft, each);
    const floor = room.hidden ? null : mainTilex(draft, room);
    return floor !== null && regionHas(tilexRegion(draft, floor), row, col);
  });
  return id !== undefined && isEditable(getRoom(draft, id)) ? id : null;
}

/** Pieces by the Room that each is to go into. */
export class PiecesByRoom extends Map<number, Piece[]> {
  add(roomId: number, piece: Piece): void {
    const pieces = this.get(roomId);
    if (pieces) pieces.push(piece);
    else this.set(roomId, [piece]);
  }
}
