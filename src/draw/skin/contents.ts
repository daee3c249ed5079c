import type { Box } from '../../grid/cell.ts';
import type { Edge } from '../../grid/edge.ts';
import type { EdgeMark } from '../../model/marks.ts';
import type { Tilex } from '../../model/records.ts';
import { isSkinned, type Ground } from './ground.ts';
import { hasThinWallLayer } from './layers.ts';

/** Sorts out what the skin's tile layers do not draw: paints under its walls, over them, and items. */
export function leftOver({ plan, skin }: Ground, tilexes: readonly Tilex[]) {
  const paints = tilexes.filter((tilex) => !tilex.item && !isSkinned(plan, skin, tilex));
  const isDecoration = ({ picture, room, zOrder }: Tilex) =>
    picture !== null && (zOrder > 0 || plan.game.rooms.records[room]!.kind === 'area');
  return {
    under: paints.filter((tilex) => !isDecoration(tilex)),
    over: paints.filter(isDecoration),
    items: tilexes.filter(({ item }) => item),
  };
}

/** The doors and windows on and round some cells, and the thin walls that no tile layer draws. */
export function edgesIn(ground: Ground, { row: top, col: left, height, width }: Box) {
  const hasLayer = hasThinWallLayer(ground.skin);
  const { grid } = ground.plan;
  // An edge on the right border may belong to a hex outside it.
  const more = Number(grid.kind === 'hex');
  const marks: EdgeMark[] = [];
  const walls: Edge[] = [];
  for (let row = top - 1; row < top + height; row++) {
    for (let col = left - 1; col < left + width + more; col++) {
      for (let side = 0; side < grid.sides / 2; side++) {
        const mark = ground.plan.markAt(row, col, side);
        if (mark?.kind === 'door' || mark?.kind === 'window') marks.push(mark);
        else if (!hasLayer && ground.isThinWall(row, col, side)) walls.push({ row, col, side });
      }
    }
  }
  return { marks, walls };
}
