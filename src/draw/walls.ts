import { edgeEnds } from '../grid/edge.ts';
import type { EdgeMark } from '../model/marks.ts';
import { paintMark } from './doors.ts';
import { edgeLines, onWholePixels } from './edge-lines.ts';
import { DETAIL, type Scene } from './scene.ts';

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
