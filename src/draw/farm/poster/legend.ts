// What a poster lists below its map.
import { entryById } from '../../../farm/catalogue/catalogue.ts';
import { GROUPS, type Group } from '../../../farm/catalogue/entry.ts';
import { stockOf, type Stock } from '../../../farm/catalogue/stock.ts';
import type { Survey } from '../../../farm/survey.ts';
import type { Box, Point } from '../../../grid/cell.ts';
import type { FarmItem, Season } from '../../../model/farm-items.ts';
import { formatNumber } from '../../../model/words.ts';
import { fitLettering, letter, letteringWidth } from '../../lettering/lettering.ts';
import type { Surface } from '../../surfaces/surface.ts';
import { boundsOf, FARM_INK, paintArt, type Art } from '../art.ts';
import { ICON_SIZE } from '../icon-shapes.ts';
import { sampleArt } from '../sprites.ts';

export interface LegendLine {
  readonly art: Art;
  readonly name: string;
  readonly count: number;
}

/** In the poster's unit. */
export const LINE = { width: 13, height: 2.1 };
const ICON = 1.7;
const TEXT = 0.95;
export const FAINT_INK = '#7d6650';

/** Where things go that the catalogue does not have. */
const UNLISTED: Partial<Record<FarmItem['type'], Group>> = {
  plot: 'Crops',
  sprinkler: 'Sprinklers',
  path: 'Paths and floors',
  tree: 'Trees and grass',
};

function shelfOf({ id, example }: Stock): number {
  return GROUPS.indexOf(entryById(id)?.group ?? UNLISTED[example.item.type] ?? 'Other things');
}

/** All that stands in an area, in the catalogue's order. */
export function legendLines({ game, pieces }: Survey, area: Box, season: Season): LegendLine[] {
  return stockOf(game, pieces, area)
    .toSorted((a, b) => shelfOf(a) - shelfOf(b))
    .map(({ id, name, count, example }) => ({
      art: sampleArt(entryById(id)?.item ?? example.item, { season, name: example.name }),
      name,
      count,
    }));
}

/** From the middle of the line's left edge. */
export function paintLegendLine(
  surface: Surface,
  { art, name, count }: LegendLine,
  { x, y }: Point,
  width: number,
): void {
  const bounds = boundsOf(art);
  const scale = ICON / Math.max(bounds.width, bounds.height, 0.8 * ICON_SIZE);
  const tile = {
    x: x + ICON / 2 - (bounds.x + bounds.width / 2) * scale,
    y: y - (bounds.y + bounds.height / 2) * scale,
    width: ICON_SIZE * scale,
    height: ICON_SIZE * scale,
  };
  paintArt(surface, art, [tile]);
  const figure = `  ${formatNumber(count)}`;
  const left = x + ICON + 0.45;
  const room = width - ICON - 0.9;
  const size = Math.max(0.75 * TEXT, Math.min(TEXT, room / letteringWidth(name + figure)));
  const text = fitLettering(name, room / size - letteringWidth(figure) + 0.01);
  letter(surface, text, { x: left, y }, { color: FARM_INK, size, align: 'left' });
  letter(
    surface,
    figure,
    { x: left + letteringWidth(text) * size, y },
    { color: FAINT_INK, size, align: 'left' },
  );
}
