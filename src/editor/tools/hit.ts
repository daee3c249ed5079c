import { tilexesShowing } from '../../draw/contents.ts';
import type { Point } from '../../grid/cell.ts';
import { edgeMiddle, nearestEdge } from '../../grid/edge.ts';
import { cellRegion } from '../../grid/region.ts';
import { hitsItem } from '../../model/item-frame.ts';
import { kindOf } from '../../model/item-kinds.ts';
import { getRoom, mainTilex } from '../../model/lookup.ts';
import type { Tilex } from '../../model/records.ts';
import type { Editor } from '../editor.ts';
import { currentPlan } from '../in-view.ts';
import { shownZoom } from '../viewport/camera.ts';
import type { Focus } from '../viewport/viewport.ts';

/** How near a mark's middle a click has to be, in map units. */
const MARK_REACH = 0.3;

/** A thin or tiny item is hit from this many CSS pixels away. */
const ITEM_REACH = 3;

/** The front item that is drawn at a point, wherever its own cells are. A floor in front hides it. */
export function itemAt(editor: Editor, point: Point): Tilex | undefined {
  const plan = currentPlan(editor);
  const { game, level } = plan;
  const cell = plan.grid.cellAt(point);
  const rank = (room: number) => level.rooms.indexOf(room);
  const floor = plan.contains(cell.row, cell.col) ? rank(plan.ownerAt(cell.row, cell.col)) : -1;
  const depth = ({ item }: Tilex) => kindOf(item!).depth?.(item!) ?? 0;
  const near = tilexesShowing(plan, cellRegion(cell))
    .filter((tilex) => tilex.item)
    .filter((tilex) => rank(tilex.room) >= floor || getRoom(game, tilex.room).kind !== 'area')
    .toSorted((a, b) => rank(a.room) - rank(b.room) || a.zOrder - b.zOrder || depth(a) - depth(b));
  const reach = ITEM_REACH / shownZoom(editor.viewport.camera.getState());
  return (
    near.findLast((tilex) => hitsItem(game, tilex, point)) ??
    near.findLast((tilex) => kindOf(tilex.item!).free && hitsItem(game, tilex, point, reach))
  );
}

/** The front thing at a point: a mark, an item, a paint, a floor's Room, or else the Level. */
export function thingAt(editor: Editor, point: Point): Focus {
  const plan = currentPlan(editor);
  const edge = nearestEdge(plan.grid, point);
  const middle = edgeMiddle(plan.grid, edge);
  const nearEdge = Math.hypot(middle.x - point.x, middle.y - point.y) <= MARK_REACH;
  if (nearEdge && plan.markAt(edge.row, edge.col, edge.side)) return { type: 'mark', edge };

  const paints = plan.tilexesAt(plan.grid.cellAt(point)).filter((tilex) => !tilex.item);
  const front = itemAt(editor, point) ?? paints.at(-1);
  if (!front) return { type: 'level', id: plan.level.id };
  const isFloor = mainTilex(plan.game, getRoom(plan.game, front.room)) === front;
  return isFloor ? { type: 'room', id: front.room } : { type: 'tilex', id: front.id };
}
