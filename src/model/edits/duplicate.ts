import { intersectBoxes } from '../../grid/cell.ts';
import type { Placement } from '../../grid/placement.ts';
import type { Draft } from '../draft.ts';
import { getLevel, getRoom, getTilex, levelBox, mainTilex, roomsOf } from '../lookup.ts';
import type { Level } from '../records.ts';
import { copyNamer } from '../words.ts';
import { Copier } from './copier.ts';
import { extentOf, type Fragment } from './fragments/fragment.ts';
import { clearBeneath, tilexFrom } from './fragments/lay.ts';
import { pasteFragment } from './fragments/paste.ts';
import { fragmentOfRoom, fragmentOfTilex } from './fragments/take.ts';
import { placeFragment, placementInside, restingPlacement } from './fragments/transform.ts';
import { reorderLevel } from './levels.ts';
import { LinkRenewal } from './link-renewal.ts';
import { addTilex } from './tilexes.ts';

/** Where a duplicate goes: next to the original if there is room, or else nearly on top of it. */
export function placementBeside(fragment: Fragment, level: Level): Placement {
  const resting = restingPlacement(fragment);
  const { row, col } = resting.middle;
  const { height, width } = fragment.cells;
  const shifted = (down: number, across: number) => ({
    ...resting,
    middle: { row: row + down, col: col + across },
  });
  const fits = (placement: Placement) => {
    const extent = extentOf(placeFragment(fragment, placement));
    const inside = intersectBoxes(extent, levelBox(level));
    return inside.height === extent.height && inside.width === extent.width;
  };
  const sides = [shifted(0, width), shifted(height, 0), shifted(0, -width), shifted(-height, 0)];
  return sides.find(fits) ?? placementInside(fragment, shifted(1, 1), levelBox(level)) ?? resting;
}

function beside(draft: Draft, levelId: number, fragment: Fragment): Fragment {
  return placeFragment(fragment, placementBeside(fragment, getLevel(draft, levelId)));
}

/** Puts a copy after the Level, and returns its number. */
export function duplicateLevel(draft: Draft, id: number): number {
  const level = getLevel(draft, id);
  const nameCopy = copyNamer(draft.levelOrder.map((each) => getLevel(draft, each).name));
  const copier = new Copier(draft, draft);
  const copy = copier.level({ ...level, name: nameCopy(level.name) });
  copier.links.clearLoneOnes();
  reorderLevel(draft, copy, draft.levelOrder.indexOf(id) + 1);
  return copy;
}

/** A floor is copied beside itself, and an area in place, just in front. Returns the new number. */
export function duplicateRoom(draft: Draft, id: number): number {
  const room = getRoom(draft, id);
  if (mainTilex(draft, room)) {
    const [copy] = pasteFragment(
      draft,
      room.level,
      beside(draft, room.level, fragmentOfRoom(draft, room)),
    );
    if (copy !== undefined) return copy;
  }
  const level = getLevel(draft, room.level);
  const name = copyNamer(roomsOf(draft, level).map((each) => each.name))(room.name);
  const copier = new Copier(draft, draft);
  const copy = copier.room({ ...room, name, generated: false, locked: false }, level.id);
  const rooms = level.rooms.toSpliced(level.rooms.indexOf(id) + 1, 0, copy);
  draft.levels.put({ ...level, rooms });
  copier.links.clearLoneOnes();
  return copy;
}

/** Copies a paint or an item beside itself, in its own Room. Returns the new number. */
export function duplicateTilex(draft: Draft, id: number): number {
  const tilex = getTilex(draft, id);
  const { parts } = beside(draft, tilex.level, fragmentOfTilex(draft, tilex));
  const piece = parts[0]!.floor ?? parts[0]!.pieces[0]!;
  const links = new LinkRenewal(draft);
  clearBeneath(draft, tilex.room, [piece], new Set([id]));
  const copy = addTilex(draft, tilex.room, { ...tilexFrom(piece), item: links.item(tilex.item) });
  links.clearLoneOnes();
  return copy.id;
}
