import { edgesBeyond, sameEdge, type Edge } from '../grid/edge.ts';
import type { EdgeMark } from '../model/marks.ts';
import type { FloorPlan } from './floor-plan.ts';

/** The longest row of double doors that is paired off, in edges. */
export const MAX_DOOR_ROW = 4;

export function isDoubleDoor(mark: EdgeMark | undefined): boolean {
  return mark?.kind === 'door' && mark.door.double && !mark.door.secret;
}

/** The double door that goes on from one end of an edge, unless a wall comes between them. */
function nextDouble(plan: FloorPlan, edge: Edge, end: 0 | 1): EdgeMark | null {
  const beyond = edgesBeyond(plan.grid, edge, end);
  const built = beyond.filter(
    ({ row, col, side }) => !['none', 'opening'].includes(plan.edgeAt(row, col, side)),
  );
  const [next] = built;
  if (!next || built.length > 1 || (plan.grid.kind === 'square' && next !== beyond[1])) return null;
  const mark = plan.markAt(next.row, next.col, next.side);
  return mark && isDoubleDoor(mark) ? mark : null;
}

function rowFrom(plan: FloorPlan, edge: Edge, end: 0 | 1): EdgeMark[] {
  const row: EdgeMark[] = [];
  for (let next; row.length < MAX_DOOR_ROW && (next = nextDouble(plan, edge, end)); edge = next) {
    row.push(next);
    const from = edge;
    end = edgesBeyond(plan.grid, next, 0).some((each) => sameEdge(each, from)) ? 1 : 0;
  }
  return row;
}

/**
 * The other leaf of a double door that spans two edges. A double door with no such
 * neighbour has both its leaves on one edge.
 */
export function otherLeaf(plan: FloorPlan, mark: EdgeMark): EdgeMark | null {
  if (!isDoubleDoor(mark)) return null;
  const [before, after] = [rowFrom(plan, mark, 0), rowFrom(plan, mark, 1)];
  const length = before.length + 1 + after.length;
  if (length % 2 === 1 || length > MAX_DOOR_ROW) return null;
  return before.length % 2 === 1 ? before[0]! : after[0]!;
}
