import { growBox, type Rect } from '../grid/cell.ts';
import { boxRect, gridOf } from '../grid/grid.ts';
import { growRect } from '../grid/rect.ts';
import { damageBetween } from '../plan/damage.ts';
import { getLevel } from '../model/lookup.ts';
import type { Game } from '../model/records.ts';
import { spillCells } from './painter.ts';
import { namePlate } from './passes/room-names.ts';

/** Past this many changed Tilexes, drawing everything again is simpler and no slower. */
const MAX_TRACED = 2000;
/** How far a change shows beyond its cells, in map units: by grid lines, or by walls and hatching. */
const LINE_MARGIN = 0.15;
const WALL_MARGIN = 0.95;

/** The parts of a Level's picture that differ between two versions of a game. Null means all. */
export function redrawnRects(before: Game, after: Game, levelId: number): Rect[] | null {
  const damage = damageBetween(before, after, levelId);
  if (damage.everything || damage.tilexes.size + damage.boxes.length > MAX_TRACED) return null;
  const grid = gridOf(getLevel(after, levelId).grid);

  let margin = damage.marks.gone.length + damage.marks.added.length > 0 ? WALL_MARGIN : LINE_MARGIN;
  let spill = 0;
  const rooms = new Set<number>();
  for (const game of [before, after]) {
    for (const id of damage.tilexes) {
      const tilex = game.tilexes.records[id];
      if (tilex?.level !== levelId) continue;
      rooms.add(tilex.room);
      if (tilex.item || tilex.zOrder === 0) margin = WALL_MARGIN;
      spill = Math.max(spill, spillCells(game, grid, tilex));
    }
  }
  const cells = damage.boxes.map((box) => growRect(boxRect(grid, growBox(box, spill)), margin));
  const names = [...rooms].flatMap((id) => movedName(before, after, id));
  return [...cells, ...names];
}

function movedName(before: Game, after: Game, roomId: number): Rect[] {
  const [was, now] = [before, after].map((game) => {
    const room = game.rooms.records[roomId];
    return room && !room.hidden ? namePlate(game, room) : null;
  });
  if (JSON.stringify(was) === JSON.stringify(now)) return [];
  return [was, now].flatMap((plate) => (plate ? [plate.bounds] : []));
}
