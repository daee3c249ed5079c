import { edgeCells } from '../../../grid/edge.ts';
import { gridOf } from '../../../grid/grid.ts';
import { boxRegion, cellRegion } from '../../../grid/region.ts';
import type { Draft } from '../../draft.ts';
import { getLevel, getRoom, isEditable, levelBox, roomsOf } from '../../lookup.ts';
import type { EdgeMark } from '../../marks.ts';
import { paintLayerFor } from '../../paint-layers.ts';
import type { Room } from '../../records.ts';
import { copyNamer } from '../../words.ts';
import { bringInteriors } from '../interiors.ts';
import { LinkRenewal } from '../link-renewal.ts';
import { landMarks } from '../marks.ts';
import { adoptPictures } from '../pictures.ts';
import type { LinkEnd } from '../relink.ts';
import { addRoom, addRooms, type RoomFields } from '../rooms.ts';
import { addTilexes, settleRoom } from '../tilexes.ts';
import { mapPieces, piecesOf, type Fragment, type Part } from './fragment.ts';
import { addPieces, clearBeneath, PiecesByRoom, roomBeneath, tilexFrom } from './lay.ts';
import { clipFragment } from './transform.ts';

function fieldsOfCopy(room: Room, name = room.name): RoomFields {
  return { ...room, name, generated: false, locked: false, hidden: false };
}

/** Each floor becomes a Room of its own. Returns the new numbers by the old. */
function addFloors(draft: Draft, levelId: number, parts: readonly Part[]): Map<number, number> {
  const nameCopy = copyNamer(roomsOf(draft, getLevel(draft, levelId)).map((room) => room.name));
  const fields = parts.map(({ room }) => fieldsOfCopy(room, nameCopy(room.name)));
  const rooms = addRooms(draft, levelId, fields);
  parts.forEach((part, index) => {
    addTilexes(draft, rooms[index]!.id, piecesOf(part).map(tilexFrom));
    settleRoom(draft, rooms[index]!.id);
  });
  return new Map(parts.map(({ room }, index) => [room.id, rooms[index]!.id]));
}

/**
 * Where an area's contents go. One area alone goes to the active area; several go to the areas of
 * their names, which are made if the Level has none.
 */
function areaFor(draft: Draft, levelId: number, from: Room, active: Room | null): number {
  if (active?.kind === 'area') return active.id;
  const namesakes = roomsOf(draft, getLevel(draft, levelId)).filter(
    (room) => room.kind === 'area' && room.name === from.name && from.id >= 0 && isEditable(room),
  );
  const found = namesakes.find((room) => room.id === from.id) ?? namesakes.at(-1) ?? active;
  return (found ?? addRoom(draft, levelId, fieldsOfCopy(from))).id;
}

function paintHome(draft: Draft, roomId: number): number {
  const room = getRoom(draft, roomId);
  return (paintLayerFor(draft, room) ?? addRoom(draft, room.level, { kind: 'area', name: 'Paint' }))
    .id;
}

/**
 * Adds a copy of a fragment to a Level with the same grid, cropped to the Level. Links between its
 * things are renewed, and links to things left behind are cleared, unless a cut left them.
 * Returns the new floors' Rooms.
 */
export function pasteFragment(
  draft: Draft,
  levelId: number,
  fragment: Fragment,
  activeRoom: number | null = null,
  leftBehind: readonly LinkEnd[] = [],
): number[] {
  const clipped = clipFragment(fragment, boxRegion(levelBox(getLevel(draft, levelId))));
  const pictureNames = adoptPictures(draft, clipped.pictures);
  const links = new LinkRenewal(draft);
  const parts = mapPieces(clipped.parts, ({ tilex, region }) => {
    const picture = pictureNames.get(tilex.picture) ?? null;
    return { tilex: { ...tilex, picture, item: links.item(tilex.item) }, region };
  });
  const loose = parts.filter((part) => !part.floor);
  const floored = parts.filter((part) => part.floor);
  const homes = addFloors(draft, levelId, floored);
  const added = [...homes.values()];

  const active = activeRoom === null ? null : getRoom(draft, activeRoom);
  const piecesByRoom = new PiecesByRoom();
  for (const { room, pieces } of loose) {
    const isArea = room.kind === 'area';
    const elsewhere = () =>
      isArea
        ? areaFor(draft, levelId, room, loose.length === 1 ? active : null)
        : areaFor(draft, levelId, { ...room, kind: 'area', name: 'Paint', path: null }, active);
    for (const piece of pieces) {
      const beneath = isArea ? null : roomBeneath(draft, levelId, piece);
      if (beneath === null && !homes.has(room.id)) homes.set(room.id, elsewhere());
      const home = beneath ?? homes.get(room.id)!;
      piecesByRoom.add(piece.tilex.item ? home : paintHome(draft, home), piece);
    }
  }
  for (const [roomId, pieces] of piecesByRoom) {
    clearBeneath(draft, roomId, pieces);
    addPieces(draft, roomId, pieces);
  }

  const ownerOf = (mark: EdgeMark) => {
    if (mark.room === null) return null;
    const [near] = edgeCells(gridOf(fragment.grid), mark);
    return homes.get(mark.room) ?? roomBeneath(draft, levelId, { region: cellRegion(near) });
  };
  const marks = clipped.marks.map((mark) => ({ ...links.mark(mark), room: ownerOf(mark) }));
  landMarks(draft, levelId, marks);
  links.rejoin(leftBehind);
  links.clearLoneOnes();
  if (fragment.interiors) bringInteriors(draft, fragment.interiors, clipped);
  return added;
}
