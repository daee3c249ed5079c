import { growBox, intersectBoxes, type Box } from '../../../grid/cell.ts';
import { edgeKey, type Edge } from '../../../grid/edge.ts';
import { regionHas, type Region } from '../../../grid/region.ts';
import { levelBox } from '../../../model/lookup.ts';
import { createDoor, type EdgeMark } from '../../../model/marks.ts';
import { ROCK, type FloorPlan } from '../../floor-plan.ts';
import { isShut } from '../played-map.ts';
import { orSame } from './same.ts';

const keyOf = ({ row, col, side }: Edge) => edgeKey(row, col, side);

/**
 * The mark that an edge needs where all unexplored cells are rock, to look as it truly does. It says
 * only what stands there: a secret door, a wall mark and the wall of a hidden room come out alike.
 */
function exploredMark(plan: FloorPlan, explored: Region, edge: Edge): EdgeMark | null {
  const { row, col, side } = edge;
  const far = plan.grid.neighbour(edge, side);
  const [knowsNear, knowsFar] = [
    regionHas(explored, row, col),
    regionHas(explored, far.row, far.col),
  ];
  if (!knowsNear && !knowsFar) return null;
  const place = { row, col, side, room: null };
  const mark = plan.markAt(row, col, side);
  const slant = mark?.slant === undefined ? null : { slant: mark.slant };
  if (mark?.kind === 'window') return { kind: 'window', ...place };
  if (mark?.kind === 'door' && !mark.door.secret) {
    const { kind, material, broken, blocked, double } = mark.door;
    const door = createDoor(kind, { material, broken, blocked, double, closed: isShut(mark.door) });
    return { kind: 'door', ...place, door };
  }
  const isWall = mark ? mark.kind !== 'opening' : plan.isNaturalWall(row, col, side);
  const inside = knowsNear ? edge : far;
  const looksWalled =
    knowsNear && knowsFar
      ? plan.isNaturalWall(row, col, side)
      : plan.ownerAt(inside.row, inside.col) !== ROCK;
  if (isWall && (slant || !looksWalled)) return { kind: 'wall', ...place, ...slant };
  return !isWall && looksWalled ? { kind: 'opening', ...place } : null;
}

/** The marks of an explored Level. A change moves few of them in the list, so it repaints little. */
export class ExploredMarks {
  #list: readonly EdgeMark[] = [];
  readonly #places = new Map<number, number>();

  follow(plan: FloorPlan, explored: Region, boxes: readonly Box[]): readonly EdgeMark[] {
    const writes = new Map<number, EdgeMark | null>();
    for (const area of boxes) {
      const box = intersectBoxes(growBox(area, 1), growBox(levelBox(plan.level), 1));
      for (let row = box.row; row < box.row + box.height; row++) {
        for (let col = box.col; col < box.col + box.width; col++) {
          for (let side = 0; side < plan.grid.sides / 2; side++) {
            const key = edgeKey(row, col, side);
            const old = this.#list[this.#places.get(key) ?? -1] ?? null;
            const mark = orSame(exploredMark(plan, explored, { row, col, side }), old);
            if (mark !== old) writes.set(key, mark);
          }
        }
      }
    }
    if (writes.size > 0) this.#write([...writes].toSorted(([a], [b]) => a - b));
    return this.#list;
  }

  #write(writes: readonly (readonly [number, EdgeMark | null])[]): void {
    const list = [...this.#list];
    const put = (mark: EdgeMark, at: number) => {
      list[at] = mark;
      this.#places.set(keyOf(mark), at);
    };
    for (const [key, mark] of writes) {
      const at = this.#places.get(key) ?? list.length;
      if (mark) put(mark, at);
      else {
        const last = list.pop()!;
        if (at < list.length) put(last, at);
        this.#places.delete(key);
      }
    }
    this.#list = list;
  }
}
