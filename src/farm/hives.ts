import { regionHas, type Region } from '../grid/region.ts';
import type { FarmItem } from '../model/farm-items.ts';
import { cropNamed } from './crops.ts';
import type { Piece } from './pieces.ts';
import { itemReach } from './reach.ts';
import type { Survey } from './survey.ts';

export function isFlower(item: FarmItem): boolean {
  return item.type === 'plot' && cropNamed(item.crop)?.habit === 'flower';
}

/** The bee houses that have one of these tiles within their reach. */
export function hivesReaching({ pieces }: Survey, flowers: Region): Piece[] {
  return pieces.filter(
    ({ item, row, col }) =>
      item.type === 'bee-house' &&
      itemReach(item).some((step) => regionHas(flowers, row + step.row, col + step.col)),
  );
}
