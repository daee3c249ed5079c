import { boxesOverlap, encloseBoxes, growBox, type Box, type Cell } from '../../grid/cell.ts';
import { distance } from '../../grid/vector.ts';
import { getLevel, getRoom, mainTilex } from '../../model/lookup.ts';
import type { EdgeMark } from '../../model/marks.ts';
import type { Game, Tilex, WallStyle } from '../../model/records.ts';
import { changedIds } from '../../model/table.ts';
import { isDoubleDoor, MAX_DOOR_ROW } from '../double-doors.ts';
import type { FloorPlan } from '../floor-plan.ts';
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

/** The shapes of these marks and floors depend on more than their own edges. */
function isSensitive(mark: EdgeMark | undefined): boolean {
  return mark?.slant !== undefined || isDoubleDoor(mark);
}

function isShapedFloor(game: Game, tilex: Tilex): boolean {
  const room = getRoom(game, tilex.room);
  return room.wallStyle !== 'square' && mainTilex(game, room) === tilex;
}

function hasSensitive(plan: FloorPlan, box: Box): boolean {
  if (plan.tilexesIn(box, (tilex) => isShapedFloor(plan.game, tilex)).length > 0) return true;
  const { row: top, col: left, height, width } = growBox(box, 1);
  for (let row = top; row < top + height; row++) {
    for (let col = left; col < left + width; col++) {
      for (let side = 0; side < plan.grid.sides / 2; side++) {
        if (isSensitive(plan.markAt(row, col, side))) return true;
      }
    }
  }
  return false;
}

/**
 * The cells on whose edges the outline may differ from an earlier version of the game. Among square
 * walls those are the damaged cells, and near others `MAX_REACH` more. An ellipse or a polygon is
 * fitted to a whole floor, so an edit also reaches whatever part of that figure it moves.
 */
export function reshapedBoxes(before: Game, plan: FloorPlan): Box[] {
  const { game: after, grid } = plan;
  const levelId = plan.level.id;
  const damage = plan.damageSince(before);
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

  const figuresIn = (game: Game, id: number) => {
    const room = game.rooms.records[id];
    return room?.level === levelId ? figuresOf(game, grid, room) : undefined;
  };
  const figures = [...rooms].flatMap((id) => refitted(figuresIn(before, id), figuresIn(after, id)));
  // The plan no longer knows of what the edit took away or hid.
  const former: Box[] = [
    ...[...damage.tilexes]
      .flatMap((id) => before.tilexes.records[id] ?? [])
      .filter((tilex) => tilex.level === levelId && isShapedFloor(before, tilex)),
    ...(mayHide ? getLevel(before, levelId).marks : gone).filter(isSensitive).map(around),
  ];
  return [...damage.boxes, ...figures].map((box) => {
    const reached = growBox(box, MAX_REACH);
    const reaches =
      former.some((each) => boxesOverlap(each, reached)) || hasSensitive(plan, reached);
    return reaches ? reached : box;
  });
}
