import type { Draft } from '../../draft.ts';
import { getRoom, getTilex } from '../../lookup.ts';
import { eraseFloor } from '../floors.ts';
import { deleteHeldMarks, landMarks, liftHeldMarks } from '../marks.ts';
import { extendFloor, removeCells } from '../paint.ts';
import { deleteRooms } from '../rooms.ts';
import {
  deleteTilexes,
  moveTilexToRoom,
  setTilexRegion,
  settleRoom,
  updateTilex,
} from '../tilexes.ts';
import { isSolid, isWhole, piecesOf, type Fragment, type Piece } from './fragment.ts';
import { addPieces, clearBeneath, PiecesByRoom, roomBeneath } from './lay.ts';

function cutOut(draft: Draft, { tilex, region }: Piece): void {
  removeCells(draft, getTilex(draft, tilex.id), region);
}

/** Puts a whole Tilex where its piece is, keeping its number. */
function carry(draft: Draft, { tilex, region }: Piece): void {
  const { id, item, flipX, flipY, turn, offset } = tilex;
  updateTilex(draft, id, { item, flipX, flipY, turn, offset });
  const { row, col, height, width } = region;
  if (isSolid(tilex)) updateTilex(draft, id, { row, col, height, width });
  else setTilexRegion(draft, id, region);
}

/**
 * Moves what `from` holds to where `to`, a transformed `from`, has it. Rooms, whole Tilexes and
 * links keep their numbers. What moves without its floor joins the Room that it lands in.
 */
export function moveFragment(draft: Draft, levelId: number, from: Fragment, to: Fragment): void {
  const whole = new Set<number>();
  for (const piece of from.parts.flatMap(piecesOf)) {
    if (isWhole(draft, piece)) whole.add(piece.tilex.id);
    else cutOut(draft, piece);
  }

  for (const { room, floor } of to.parts) {
    if (!floor) continue;
    if (!whole.has(floor.tilex.id)) extendFloor(draft, room.id, floor.region);
    else {
      carry(draft, floor);
      if (room.path) draft.rooms.put({ ...getRoom(draft, room.id), path: room.path });
      settleRoom(draft, room.id);
    }
  }

  const piecesByRoom = new PiecesByRoom();
  for (const { room, floor, pieces } of to.parts) {
    for (const piece of pieces) {
      const stays = floor !== null || room.kind === 'area';
      piecesByRoom.add(stays ? room.id : (roomBeneath(draft, levelId, piece) ?? room.id), piece);
    }
  }
  for (const [roomId, pieces] of piecesByRoom) {
    clearBeneath(draft, roomId, pieces, whole);
    for (const piece of pieces.filter(({ tilex }) => whole.has(tilex.id))) {
      carry(draft, piece);
      moveTilexToRoom(draft, piece.tilex.id, roomId);
    }
  }
  for (const [roomId, pieces] of piecesByRoom) {
    const cut = pieces.filter(({ tilex }) => !whole.has(tilex.id));
    addPieces(draft, roomId, cut);
  }

  liftHeldMarks(draft, levelId, from.marks);
  landMarks(draft, levelId, to.marks);
}

/** Deletes what a fragment holds from the Level that it was taken from. */
export function deleteFragment(draft: Draft, levelId: number, { parts, marks }: Fragment): void {
  const emptied = new Set(
    parts.filter(
      (part) =>
        part.floor &&
        piecesOf(part).filter((piece) => isWhole(draft, piece)).length === part.room.tilexes.length,
    ),
  );
  const rest = parts.filter((part) => !emptied.has(part));
  const pieces = rest.flatMap((part) => part.pieces);
  const items = pieces.filter(({ tilex }) => isSolid(tilex)).map(({ tilex }) => tilex.id);

  deleteHeldMarks(draft, levelId, marks);
  deleteRooms(
    draft,
    Array.from(emptied, (part) => part.room.id),
  );
  deleteTilexes(draft, items);
  for (const piece of pieces) if (!isSolid(piece.tilex)) cutOut(draft, piece);
  for (const { room, floor } of rest) if (floor) eraseFloor(draft, room.id, floor.region);
}
