import { edgeEnds } from '../../grid/edge.ts';
import { cellsUnder } from '../../grid/grid.ts';
import { growRect } from '../../grid/rect.ts';
import type { EdgeMark } from '../../model/marks.ts';
import { paintMark } from './doors.ts';
import { edgeLines, onWholePixels } from '../edge-lines.ts';
import { DETAIL, type Scene } from '../scene.ts';
import type { Pass } from './pass.ts';

/** How far from its edge a door's symbol may show, in map units. */
const DOOR_REACH = 0.5;

export const WALLS: Pass = {
  reach: DOOR_REACH,
  paint(scene, { hasFloors }) {
    const hasWalls = hasFloors || scene.plan.level.marks.length > 0;
    if (hasWalls && scene.scale >= DETAIL.walls) paintWalls(scene);
  },
};

function paintWalls(scene: Scene): void {
  const { surface, plan, look, scale } = scene;
  const marks: EdgeMark[] = [];
  const wallAt = (row: number, col: number, side: number) => {
    const mark = plan.markAt(row, col, side);
    if (mark) marks.push(mark);
    const isWall = mark ? mark.kind === 'wall' : plan.isNaturalWall(row, col, side);
    return isWall ? 'wall' : null;
  };
  const near = growRect(scene.seen, DOOR_REACH * Math.max(1, plan.grid.cellHeight));
  const pixels = Math.max(1, Math.round(look.wallWidth * scale));
  const wallWidth = pixels / scale;
  // Square-ended lines that overrun by this much close a hex's corners. Round ends are far slower.
  const hexLines = { seen: near, overrun: (wallWidth / 2) * Math.tan(Math.PI / 6) };
  const walls = edgeLines(plan.grid, cellsUnder(plan.grid, near), wallAt, hexLines).get('wall');
  onWholePixels(scene, pixels, () => {
    const cap = plan.grid.kind === 'square' ? 'square' : 'butt';
    if (walls) surface.stroke(walls, { color: look.ink, width: wallWidth, cap });
    if (scale < DETAIL.doors) return;
    for (const mark of marks) {
      if (mark.kind !== 'door' && mark.kind !== 'window') continue;
      paintMark(surface, { ...look, wallWidth }, mark, edgeEnds(plan.grid, mark));
    }
  });
}
