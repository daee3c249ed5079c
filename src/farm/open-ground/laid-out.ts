import type { Cell } from '../../grid/cell.ts';
import { regionFromCells } from '../../grid/region.ts';
import type { Farm } from '../../model/farm-items.ts';
import { modelKey } from '../reach.ts';
import type { Survey } from '../survey.ts';
import type { OpenLayout } from './layout.ts';
import { fitsLevel } from './level.ts';

export type LaidOut = NonNullable<Farm['laidOut']>;

function shapeOf(cells: readonly Cell[]): string {
  return JSON.stringify(regionFromCells(cells).rows);
}

/** Whether a layout's sprinklers still stand as it has them. One too large to draw never stood. */
export function stillStands({ pieces }: Survey, laidOut: LaidOut, layout: OpenLayout): boolean {
  const standing = pieces.filter(
    ({ item }) => item.type === 'sprinkler' && modelKey(item) === modelKey(laidOut.model),
  );
  if (laidOut.strategy !== 'stroke')
    return !fitsLevel(layout) || shapeOf(standing) === shapeOf(layout.sprinklers);
  const places = new Set(standing.map(({ row, col }) => `${row} ${col}`));
  return laidOut.stroke.every(({ row, col }) => places.has(`${row} ${col}`));
}
