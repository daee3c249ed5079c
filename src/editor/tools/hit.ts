import { tilexesShowing } from '../../draw/contents.ts';
import { isMarker } from '../../draw/markers.ts';
import type { Point } from '../../grid/cell.ts';
import { edgeMiddle, nearestEdge, type Edge } from '../../grid/edge.ts';
import { cellRegion } from '../../grid/region.ts';
import { distance } from '../../grid/vector.ts';
import { hitsItem } from '../../model/item-frame.ts';
import { kindOf } from '../../model/item-kinds.ts';
import { getRoom, mainTilex } from '../../model/lookup.ts';
import type { Tilex } from '../../model/records.ts';
import type { FloorPlan } from '../../plan/floor-plan.ts';
import { builtEdgeAt, cellShownAt } from '../../plan/outline/hit.ts';
import type { Editor } from '../editor.ts';
import { currentPlan } from '../in-view.ts';
import { shownZoom } from '../viewport/camera.ts';
import type { Focus } from '../viewport/viewport.ts';

/** How near a mark's middle a click has to be, in map units. */
const MARK_REACH = 0.3;

/** A thin or tiny item is hit from this many CSS pixels away. */
const ITEM_REACH = 3;

/** The front item that is drawn at a point, wherever its cells are. Floors hide all but markers. */
function itemAt(editor: Editor, point: Point): Tilex | undefined {
  const plan = currentPlan(editor);
  const { game, level } = plan;
  const cell = plan.grid.cellAt(point);
  const rank = (room: number) => level.rooms.indexOf(room);
  const floor = plan.contains(cell.row, cell.col) ? rank(plan.ownerAt(cell.row, cell.col)) : -1;
  const depth = ({ item }: Tilex) => kindOf(item!).depth?.(item!) ?? 0;
  const isUnderFloor = ({ room }: Tilex) =>
    rank(room) < floor && getRoom(game, room).kind === 'area';
  const near = tilexesShowing(plan, cellRegion(cell))
    .filter((tilex) => tilex.item)
    .filter((tilex) => isMarker(tilex) || !isUnderFloor(tilex))
    .toSorted((a, b) => rank(a.room) - rank(b.room) || a.zOrder - b.zOrder || depth(a) - depth(b));
  const reach = ITEM_REACH / shownZoom(editor.viewport.camera.getState());
  return (
    near.findLast((tilex) => hitsItem(game, tilex, point)) ??
    near.findLast((tilex) => kindOf(tilex.item!).free && hitsItem(game, tilex, point, reach))
  );
}

/** The edge of the mark at a point: one drawn close by, or an opening whose middle is near. */
function markedEdgeAt(plan: FloorPlan, point: Point): Edge | undefined {
  const nearest = nearestEdge(plan.grid, point);
  const isUpright = plan.markAt(nearest.row, nearest.col, nearest.side)?.slant === undefined;
  const isNear = isUpright && distance(edgeMiddle(plan.grid, nearest), point) <= MARK_REACH;
  return [builtEdgeAt(plan, point, MARK_REACH / 2), isNear ? nearest : null]
    .filter((edge) => edge !== null)
    .find(({ row, col, side }) => plan.markAt(row, col, side));
}

/** The front thing at a point: a mark, an item, a paint, a floor's Room, or else the Level. */
export function thingAt(editor: Editor, point: Point): Focus {
  const plan = currentPlan(editor);
  const edge = markedEdgeAt(plan, point);
  if (edge) return { type: 'mark', edge };

  // Colours and pictures fill whole cells, but floors and materials end at the wall that is drawn.
  const tiles = plan.tilexesAt(plan.grid.cellAt(point)).filter((tilex) => !tilex.item);
  const top = tiles.at(-1);
  const paints =
    top && top.zOrder > 0 && !top.material
      ? tiles
      : plan.tilexesAt(cellShownAt(plan, point)).filter((tilex) => !tilex.item);
  const front = itemAt(editor, point) ?? paints.at(-1);
  if (!front) return { type: 'level', id: plan.level.id };
  const isFloor = mainTilex(plan.game, getRoom(plan.game, front.room)) === front;
  return isFloor ? { type: 'room', id: front.room } : { type: 'tilex', id: front.id };
}
