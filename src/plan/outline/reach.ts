import { growBox, type Box } from '../../grid/cell.ts';
import { gridOf } from '../../grid/grid.ts';
import { getLevel, getRoom } from '../../model/lookup.ts';
import type { Game, WallStyle } from '../../model/records.ts';
import { damageBetween } from '../damage.ts';
import { figureOf } from './figures.ts';

/** How many cells away a change can move a line of each style. */
export const STYLE_REACH: Record<WallStyle, number> = { square: 0, angled: 4, round: 4, rough: 4 };

/** The cells in which the outline may differ between two versions of a game. */
export function reshapedBoxes(before: Game, after: Game, levelId: number): Box[] {
  const damage = damageBetween(before, after, levelId);
  const level = getLevel(after, levelId);
  const grid = gridOf(level.grid);
  const boxes = [...damage.boxes];
  let floors = damage.marks.gone.length + damage.marks.added.length > 0;
  for (const game of [before, after]) {
    for (const id of damage.tilexes) {
      const tilex = game.tilexes.records[id];
      if (tilex?.level !== levelId || tilex.zOrder !== 0 || tilex.item) continue;
      floors = true;
      if (figureOf(game, grid, getRoom(game, tilex.room))) boxes.push(tilex);
    }
  }
  if (!floors) return [];
  const styled = [before, after].some((game) =>
    getLevel(game, levelId).rooms.some((id) => getRoom(game, id).wallStyle !== 'square'),
  );
  return styled ? boxes.map((box) => growBox(box, STYLE_REACH.rough)) : boxes;
}
