import { edgeEnds } from '../grid/edge.ts';
import { corner } from '../grid/grid.ts';
import { ROCK } from '../model/floor-plan.ts';
import type { EdgeMark } from '../model/marks.ts';
import type { Color } from '../model/values.ts';
import { paintMark } from './doors.ts';
import { edgeLines, onWholePixels } from './edge-lines.ts';
import { Path } from './path.ts';
import { DETAIL, type Scene } from './scene.ts';

const SHADOW_DEPTH = 0.22;

export function paintWalls(scene: Scene): void {
  const { surface, plan, look, area, scale } = scene;
  const marks: EdgeMark[] = [];
  const walls = edgeLines(plan.grid, area, (row, col, side) => {
    const mark = plan.markAt(row, col, side);
    if (mark) marks.push(mark);
    const isWall = mark ? mark.kind === 'wall' : plan.isNaturalWall(row, col, side);
    return isWall ? 'wall' : null;
  }).get('wall');
  const pixels = Math.max(1, Math.round(look.wallWidth * scale));
  const wallWidth = pixels / scale;
  onWholePixels(scene, pixels, () => {
    const cap = plan.grid.kind === 'square' ? 'square' : 'round';
    if (walls) surface.stroke(walls, { color: look.ink, width: wallWidth, cap });
    if (scale < DETAIL.doors) return;
    for (const mark of marks) {
      if (mark.kind !== 'door' && mark.kind !== 'window') continue;
      paintMark(surface, { ...look, wallWidth }, mark, edgeEnds(plan.grid, mark));
    }
  });
}

/** Shades the floor under the walls on its top and left, as if lit from there. */
export function paintShadows({ surface, plan, area }: Scene, color: Color): void {
  const { grid } = plan;
  const litSides = grid.corners.flatMap((from, side) => {
    const to = grid.corners[(side + 1) % grid.sides]!;
    const outward = { x: from.x + to.x, y: from.y + to.y };
    const inward = -SHADOW_DEPTH / Math.hypot(outward.x, outward.y);
    return outward.x + outward.y < 0
      ? [{ side, x: outward.x * inward, y: outward.y * inward }]
      : [];
  });
  const path = new Path();
  for (let row = area.row; row < area.row + area.height; row++) {
    for (let col = area.col; col < area.col + area.width; col++) {
      if (plan.ownerAt(row, col) === ROCK) continue;
      for (const { side, x, y } of litSides) {
        if (plan.edgeAt(row, col, side) !== 'wall') continue;
        const from = corner(grid, { row, col }, side);
        const to = corner(grid, { row, col }, side + 1);
        path.polygon([from, to, { x: to.x + x, y: to.y + y }, { x: from.x + x, y: from.y + y }]);
      }
    }
  }
  surface.fill(path, color);
}
