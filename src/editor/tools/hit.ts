import type { Point } from '../../grid/cell.ts';
import { edgeMiddle, nearestEdge } from '../../grid/edge.ts';
import { getRoom, mainTilex } from '../../model/lookup.ts';
import type { Editor } from '../editor.ts';
import { currentPlan } from '../in-view.ts';
import type { Focus } from '../viewport/viewport.ts';

/** How near a mark's middle a click has to be, in map units. */
const MARK_REACH = 0.3;

/** The front thing at a point: a mark, an item, a paint, a floor's Room, or else the Level. */
export function thingAt(editor: Editor, point: Point): Focus {
  const plan = currentPlan(editor);
  const edge = nearestEdge(plan.grid, point);
  const middle = edgeMiddle(plan.grid, edge);
  const nearEdge = Math.hypot(middle.x - point.x, middle.y - point.y) <= MARK_REACH;
  if (nearEdge && plan.markAt(edge.row, edge.col, edge.side)) return { type: 'mark', edge };

  const tilexes = plan.tilexesAt(plan.grid.cellAt(point));
  const front = tilexes.findLast((tilex) => tilex.item) ?? tilexes.at(-1);
  if (!front) return { type: 'level', id: plan.level.id };
  const isFloor = mainTilex(plan.game, getRoom(plan.game, front.room)) === front;
  return isFloor ? { type: 'room', id: front.room } : { type: 'tilex', id: front.id };
}
