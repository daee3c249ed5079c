import type { Cell } from '../../grid/cell.ts';
import { CROPS_SAFE_FROM_CROWS, reachDepth } from '../coverage.ts';
import { cellOf, poseProblem } from '../optimiser/problem.ts';
import { search } from '../optimiser/search.ts';
import { scarecrowReach } from '../reach.ts';
import { isFree, isPlantable, isWaterable, TILE } from '../survey.ts';
import { Passage } from './passage.ts';
import type { Plan } from './plan.ts';
import { areaOf, cellsWhere, clearingOf, isWithin, liftMovable, type Request } from './site.ts';

/** A scarecrow reaches ten times the tiles of a sprinkler, and few of them are needed. */
const EFFORT = 0.15;

/** Drawn toward the farmhouse instead, a scarecrow would stand on the way there, far from its crops. */
function middleOf(cells: readonly Cell[]): Cell {
  const mean = (axis: keyof Cell) =>
    Math.round(cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length);
  return { row: mean('row'), col: mean('col') };
}

/** Guards every crop, and every watered tile unless the goal is only the crops. */
export function planScarecrows(request: Request): Plan {
  const { survey, lifted } = liftMovable(request, ['scarecrow']);
  const { farm, tiles } = survey;
  if (!farm.crows || farm.scarecrows === 'none') return { lifted, added: [] };

  const water = reachDepth(survey, 'sprinkler');
  const guard = reachDepth(survey, 'scarecrow');
  const isWatered = (index: number) => isWaterable(tiles[index]!) && water[index]! > 0;
  const isCrop = (index: number) =>
    (isPlantable(tiles[index]!) && (tiles[index]! & TILE.crop) !== 0) ||
    (farm.goal !== 'crops' && isWatered(index));
  const crops = tiles.reduce((sum, _, index) => sum + Number(isCrop(index)), 0);
  const isOpen = (index: number) =>
    isCrop(index) && guard[index] === 0 && isWithin(request, survey.cellAt(index));
  const open = cellsWhere(survey, isOpen);
  if (crops <= CROPS_SAFE_FROM_CROWS || open.length === 0) return { lifted, added: [] };

  const problem = poseProblem({
    aim: farm.scarecrows === 'fewest' ? 'fewest' : 'spared',
    area: areaOf(open),
    spot: middleOf(open),
    stocks: [{ reach: scarecrowReach(false), owned: 0, endless: true, homes: [] }],
    passage: new Passage(survey),
    tileAt(cell) {
      const index = survey.indexOf(cell.row, cell.col);
      const tile = tiles[index];
      if (tile === undefined) return null;
      return {
        wanted: isOpen(index),
        free: isFree(tile) && isWithin(request, cell),
        precious: isCrop(index) || isWatered(index),
        clearing: isOpen(index) ? 0 : clearingOf(tile),
        planted: false,
      };
    },
  });
  const { layout } = search(problem, { effort: EFFORT });
  const item = { type: 'scarecrow', deluxe: false, keep: false } as const;
  return { lifted, added: layout.map(({ place }) => ({ ...cellOf(problem.box, place), item })) };
}
