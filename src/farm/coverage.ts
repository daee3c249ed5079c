import type { FarmItem } from '../model/farm-items.ts';
import type { Standing } from './pieces.ts';
import { itemReach } from './reach.ts';
import { CLEARABLE, isPlantable, isWaterable, TILE, type Survey } from './survey.ts';

/** Crows leave alone a farm with no more crops than this. */
export const CROPS_SAFE_FROM_CROWS = 15;

/** How many things of one type reach each tile. The buildings with a reach are Junimo huts. */
export function reachDepth(
  survey: Survey,
  type: FarmItem['type'],
  things: readonly Standing[] = survey.pieces,
): Uint8ClampedArray {
  const depth = new Uint8ClampedArray(survey.tiles.length);
  for (const { item, row, col } of things) {
    if (item.type !== type) continue;
    for (const step of itemReach(item)) {
      const index = survey.indexOf(row + step.row, col + step.col);
      if (index >= 0) depth[index]!++;
    }
  }
  return depth;
}

export function isThirstyCrop(tile: number): boolean {
  return isPlantable(tile) && (tile & TILE.crop) !== 0 && !(tile & TILE.selfWatered);
}

/** Whether the plan leaves a tile fit for a crop. It clears only the tiles that it has a use for. */
export function isReady({ farm }: Survey, tile: number, isSprayed: boolean): boolean {
  const isOfUse = tile & TILE.crop || (farm.goal !== 'crops' && isSprayed && isWaterable(tile));
  return isPlantable(tile) && (!(tile & CLEARABLE) || Boolean(isOfUse));
}

/** Counts of the tiles that the player can plant once the to-do list is done. */
export interface Tally {
  readonly sprinklers: number;
  readonly scarecrows: number;
  readonly watered: number;
  readonly doublyWatered: number;
  readonly dry: number;
  readonly crops: number;
  readonly cropsByHand: number;
  readonly cropsOpenToCrows: number;
  /** Watered tiles that no scarecrow guards. */
  readonly wateredOpenToCrows: number;
}

export function tally(survey: Survey): Tally {
  const water = reachDepth(survey, 'sprinkler');
  const guard = reachDepth(survey, 'scarecrow');
  const counts = { watered: 0, doublyWatered: 0, dry: 0, crops: 0, cropsByHand: 0 };
  const open = { crops: 0, watered: 0 };
  survey.tiles.forEach((tile, index) => {
    if (!isReady(survey, tile, water[index]! > 0)) return;
    const sprays = isWaterable(tile) ? water[index]! : 0;
    counts[sprays > 0 ? 'watered' : 'dry']++;
    if (sprays > 1) counts.doublyWatered++;
    if (sprays > 0 && !guard[index]) open.watered++;
    if (!(tile & TILE.crop)) return;
    counts.crops++;
    if (sprays === 0 && isThirstyCrop(tile)) counts.cropsByHand++;
    if (!guard[index]) open.crops++;
  });
  const drawsCrows = (crops: number) => survey.farm.crows && crops > CROPS_SAFE_FROM_CROWS;
  const countOf = (type: string) => survey.pieces.filter(({ item }) => item.type === type).length;
  return {
    ...counts,
    sprinklers: countOf('sprinkler'),
    scarecrows: countOf('scarecrow'),
    cropsOpenToCrows: drawsCrows(counts.crops) ? open.crops : 0,
    wateredOpenToCrows: drawsCrows(counts.watered) ? open.watered : 0,
  };
}
