import { boxesOverlap, encloseBoxes, growBox, type Box, type Cell } from '../../grid/cell.ts';
import { gridOf } from '../../grid/grid.ts';
import { distance } from '../../grid/vector.ts';
import { getLevel, getRoom, mainTilex } from '../../model/lookup.ts';
import type { Game, WallStyle } from '../../model/records.ts';
import { changedIds } from '../../model/table.ts';
import { damageBetween, type Damage } from '../damage.ts';
import { isDoubleDoor, MAX_DOOR_ROW } from '../double-doors.ts';
import { figuresOf, type Figures, type Fitted } from './figures.ts';

/** How many cells away a change can move a line of each style, unless it changes a figure. */
export const STYLE_REACH: Record<WallStyle, number> = { square: 0, angled: 4, round: 4, rough: 4 };
export const MAX_REACH = Math.max(...Object.values(STYLE_REACH), MAX_DOOR_ROW);

const around = ({ row, col }: Cell): Box => growBox({ row, col, height: 1, width: 1 }, 1);

function isSame(a: Fitted, b: Fitted | undefined): boolean {
  if (!b || Math.abs(a.share - b.share) > 1e-7) return false;
  return a.corner && b.corner ? distance(a.corner, b.corner) < 1e-7 : a.corner === b.corner;
}

/** At most one box, round the edges where two versions of a floor's figures differ. */
function refitted(was: Figures | undefined, now: Figures | undefined): Box[] {
  const differing = (from?: Figures, to?: Figures) =>
    [...(from ?? [])].flatMap(([key, each]) =>
      isSame(each, to?.get(key)) ? [] : around(each.edge),
    );
  const boxes = was === now ? [] : [...differing(was, now), ...differing(now, was)];
  return boxes.length > 0 ? [boxes.reduce(encloseBoxes)] : [];
}

/** Where a Level has anything whose shape depends on more than its own edge. */
function sensitiveBoxes(game: Game, levelId: number): Box[] {
  const { rooms, marks } = getLevel(game, levelId);
  const boxes: Box[] = [];
  for (const id of rooms) {
    const room = getRoom(game, id);
    const floor = room.wallStyle === 'square' ? null : mainTilex(game, room);
    if (floor) boxes.push(floor);
  }
  for (const mark of marks) {
    if (mark.slant !== undefined || isDoubleDoor(mark)) boxes.push(around(mark));
  }
  return boxes;
}

/**
 * The cells on whose edges the outline may differ between two versions of a game. Among square
 * walls those are the damaged cells, and near others `MAX_REACH` more. An ellipse or a polygon is
 * fitted to a whole floor, so an edit also reaches whatever part of that figure it moves.
 */
export function reshapedBoxes(
  before: Game,
  after: Game,
  levelId: number,
  damage: Damage = damageBetween(before, after, levelId),
): Box[] {
  const rooms = new Set<number>();
  for (const game of [before, after]) {
    for (const id of damage.tilexes) {
      const tilex = game.tilexes.records[id];
      if (tilex?.level === levelId && tilex.zOrder === 0 && !tilex.item) rooms.add(tilex.room);
    }
  }
  const { gone, added } = damage.marks;
  // A Room that is hidden or shown takes its marks with it, even if it has no floor.
  const mayHide =
    before.rooms !== after.rooms &&
    [...changedIds(before.rooms, after.rooms)].some(
      (id) => before.rooms.records[id]?.hidden !== after.rooms.records[id]?.hidden,
    );
  if (rooms.size + gone.length + added.length === 0 && !mayHide) return [];

  const grid = gridOf(getLevel(after, levelId).grid);
  const figuresIn = (game: Game, id: number) => {
    const room = game.rooms.records[id];
    return room?.level === levelId ? figuresOf(game, grid, room) : undefined;
  };
  const figures = [...rooms].flatMap((id) => refitted(figuresIn(before, id), figuresIn(after, id)));
  const sensitive = [before, after].flatMap((game) => sensitiveBoxes(game, levelId));
  return [...damage.boxes, ...figures].map((box) => {
    const reached = growBox(box, MAX_REACH);
    return sensitive.some((each) => boxesOverlap(each, reached)) ? reached : box;
  });
}
