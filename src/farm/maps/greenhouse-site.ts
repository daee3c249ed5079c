import { sameCell } from '../../grid/cell.ts';
import { regionWhere } from '../../grid/region.ts';
import type { Draft } from '../../model/draft.ts';
import { GROUND_SIGNS, GROUNDS, type Farm } from '../../model/farm-items.ts';
import { getLevel } from '../../model/lookup.ts';
import { farmOf, paintGround } from '../edits.ts';
import { isGreenhouse, piecesOf, type Standing } from '../pieces.ts';
import grounds from './grounds.json' with { type: 'json' };

const USUAL = { row: 10, col: 25 };
/** The maps on which the game lays soil over the greenhouse's first place once it is moved. */
const SITES = [
  { map: 'standard', ...USUAL },
  { map: 'hilltop', ...USUAL },
  { map: 'wilderness', ...USUAL },
  { map: 'fourcorners', row: 29, col: 36 },
] as const;
const PATCH = { height: 6, width: 9 };

function siteOf({ map, origin }: Farm) {
  const site = SITES.find((each) => each.map === map);
  const { row, col } = origin ?? { row: 0, col: 0 };
  if (!site) return null;
  const signAt = (down: number, across: number) => grounds[site.map][down - row]![across - col];
  return { row: site.row + row, col: site.col + col, ...PATCH, signAt };
}

export function hasLeftItsSite(farm: Farm, things: readonly Standing[]): boolean {
  const [site, greenhouse] = [siteOf(farm), things.find(isGreenhouse)];
  return site !== null && greenhouse !== undefined && !sameCell(site, greenhouse);
}

/** Lays soil on the greenhouse's first place, or else the ground that the map has there. */
export function layGreenhouseSite(draft: Draft, levelId: number, isVacated: boolean): void {
  const site = siteOf(farmOf(getLevel(draft, levelId)));
  if (!site) return;
  for (const ground of GROUNDS) {
    const isOfGround = (row: number, col: number) =>
      isVacated ? ground === 'soil' : site.signAt(row, col) === GROUND_SIGNS[ground];
    paintGround(draft, levelId, ground, regionWhere(site, isOfGround));
  }
}

/** Follows a planned move of the greenhouse, away from its first place or back to it. */
export function followGreenhouse(draft: Draft, levelId: number): void {
  const level = getLevel(draft, levelId);
  const farm = farmOf(level);
  if (hasLeftItsSite(farm, farm.current)) return;
  layGreenhouseSite(draft, levelId, hasLeftItsSite(farm, piecesOf(draft, level)));
}
