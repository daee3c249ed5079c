import { boxContains, boxesOverlap, growBox } from '../../grid/cell.ts';
import { edgeCells } from '../../grid/edge.ts';
import { gridOf } from '../../grid/grid.ts';
import { regionHas, regionsOverlap, type Region } from '../../grid/region.ts';
import type { Draft } from '../draft.ts';
import type { Item } from '../items.ts';
import { floorRegion, getLevel, getRoom, mainTilex, tilexesOf } from '../lookup.ts';
import { itemTouches } from '../run-line.ts';
import { deleteMarks, isProtectedMark } from './marks.ts';
import { erasePaint, removeCells } from './paint.ts';
import { deleteRooms } from './rooms.ts';
import { deleteTilexes } from './tilexes.ts';

/** Removes a Room's visible paint from some cells, and the visible items that touch them. */
function eraseContents(draft: Draft, roomId: number, region: Region): void {
  erasePaint(draft, roomId, region);
  eraseItems(draft, roomId, region);
}

export function eraseItems(
  draft: Draft,
  roomId: number,
  region: Region,
  wanted: (item: Item) => boolean = () => true,
): void {
  const touched = tilexesOf(draft, getRoom(draft, roomId)).filter(
    (tilex) =>
      tilex.item &&
      wanted(tilex.item) &&
      !tilex.hidden &&
      boxesOverlap(tilex, region) &&
      itemTouches(draft, tilex, region),
  );
  // An item with a Pattern, such as a fence, is one piece on each cell.
  for (const tilex of touched) {
    if (tilex.pattern === null) deleteTilexes(draft, [tilex.id]);
    else removeCells(draft, tilex, region);
  }
}

/**
 * Turns a Room's floor back to rock, with what lay on it and the doors that led onto it. A Room
 * that is left with nothing is deleted.
 */
export function eraseFloor(draft: Draft, roomId: number, region: Region): void {
  const room = getRoom(draft, roomId);
  const floor = mainTilex(draft, room);
  const before = floorRegion(draft, room);
  if (!floor || !regionsOverlap(before, region)) return;
  eraseContents(draft, roomId, region);
  removeCells(draft, floor, region);

  const grid = gridOf(getLevel(draft, room.level).grid);
  const near = growBox(region, 1);
  deleteMarks(
    draft,
    room.level,
    (mark) =>
      boxContains(near, mark.row, mark.col) &&
      !isProtectedMark(draft, mark) &&
      edgeCells(grid, mark).some(
        ({ row, col }) => regionHas(region, row, col) && regionHas(before, row, col),
      ),
  );
  if (getRoom(draft, roomId).tilexes.length === 0) deleteRooms(draft, [roomId]);
}
