import { edgeLines } from '../../draw/edge-lines.ts';
import type { Point } from '../../grid/cell.ts';
import { edgeEnds } from '../../grid/edge.ts';
import { isMarkHidden, levelBox } from '../../model/lookup.ts';
import type { Door } from '../../model/marks.ts';
import type { FloorPlan } from '../../plan/floor-plan.ts';
import type { Segment } from '../output/walls.ts';
import { rounded } from '../output/xml.ts';

/** As a share of a cell. */
const THICKNESS = 1 / 8;

export interface Barrier {
  readonly type: 'wall' | 'door' | 'window';
  readonly ends: Segment;
  readonly door?: Door;
}

/**
 * What stops a body. It follows the edges of cells, as the tiles do, and not a Room's drawn
 * outline: the simpler physics engines cannot turn a rectangle.
 */
export function barriersOf(plan: FloorPlan): Barrier[] {
  const barriers: Barrier[] = [];
  const walls = edgeLines(plan.grid, levelBox(plan.level), (row, col, side) =>
    plan.edgeAt(row, col, side) === 'wall' ? 'wall' : null,
  );
  let from: Point = { x: 0, y: 0 };
  walls.get('wall')?.trace({
    moveTo: (x, y) => (from = { x, y }),
    lineTo: (x, y) => barriers.push({ type: 'wall', ends: [from, (from = { x, y })] }),
    bezierCurveTo() {},
    closePath() {},
  });
  for (const mark of plan.level.marks) {
    if (isMarkHidden(plan.game, mark)) continue;
    const ends = edgeEnds(plan.grid, mark);
    if (mark.kind === 'window') barriers.push({ type: 'window', ends });
    if (mark.kind === 'door' && (mark.door.kind !== 'archway' || mark.door.secret)) {
      barriers.push({ type: 'door', ends, door: mark.door });
    }
  }
  return barriers;
}

/** A thin rectangle along a line, in the line's pixels. Tiled turns it about its first corner. */
export function thinRectangle([from, to]: Segment, cell: number) {
  const thickness = cell * THICKNESS;
  const [across, down] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(across, down);
  const [left, top] = [Math.min(from.x, to.x), Math.min(from.y, to.y)];
  const box = (x: number, y: number, width: number, height: number, rotation = 0) => ({
    x: rounded(x),
    y: rounded(y),
    width: rounded(width),
    height: rounded(height),
    rotation: rounded(rotation),
  });
  if (down === 0) return box(left, top - thickness / 2, length, thickness);
  if (across === 0) return box(left - thickness / 2, top, thickness, length);
  const aside = thickness / 2 / length;
  const degrees = (Math.atan2(down, across) * 180) / Math.PI;
  return box(from.x + down * aside, from.y - across * aside, length, thickness, degrees);
}

/** A layer with one tile wherever there is no floor, and none of these layers has a tile. */
export function rockLayer(plan: FloorPlan, layers: readonly Uint32Array[], gid: number) {
  const { height, width } = plan.level;
  const gids = new Uint32Array(height * width);
  for (let row = 0, at = 0; row < height; row++) {
    for (let col = 0; col < width; col++, at++) {
      if (layers.every((layer) => layer[at] === 0) && !plan.roomAt({ row, col })) gids[at] = gid;
    }
  }
  return gids;
}
