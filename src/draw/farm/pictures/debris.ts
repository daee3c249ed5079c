import type { FarmItemOf, Season } from '../../../model/farm-items.ts';
import type { Color } from '../../../model/values.ts';
import { diceAt, roll } from '../../materials/noise.ts';
import type { Art } from '../art.ts';
import { circle, dots, oval, star } from '../icon-shapes.ts';
import { PALETTES } from '../seasons.ts';
import { fan } from './foliage.ts';
import {
  art,
  DARK_WOOD,
  darker,
  drum,
  flat,
  GOLD,
  lighter,
  line,
  merged,
  moved,
  PALE_WOOD,
  shade,
  shadow,
  SNOW,
  solid,
} from './parts.ts';

const ROCKS = ['M3 19l1-8 6-6 8 2 4 8-2 5-9 2Z', 'M2.5 18l3-9 8-3 7 5 1 8-10 2.5Z'];

export function rockArt(color: Color, season: Season, seed: number): Art {
  return art(
    shadow(oval(13.5, 20, 11, 3.5)),
    solid(ROCKS[seed % 2]!, color),
    flat('M5.5 11.5l5-4.5 6 1.5-2 4.5-6 1Z', season === 'winter' ? SNOW : lighter(color, 0.35)),
    shade('M14.5 13l5-2 1.5 7.5-9.5 3Z'),
  );
}

function weeds(season: Season, seed: number): Art {
  const color = darker(PALETTES[season].grass, 0.12);
  return art(
    shadow(oval(13, 18.5, 7, 2.3)),
    merged(fan(12, 18, 5 + (seed % 2), 78, 9.5, 4), color, 0.45),
    flat(fan(12, 18, 3, 38, 8, 2.6), lighter(color, 0.25)),
  );
}

const TWIGS = ['M6 17l12-6M12 14l4 3.5', 'M6 11l12 6M11 13.5l-4 3.5', 'M5 15q7 2 14-2M13 15l2-5'];

/** Small debris is drawn small and quiet, as it is only there to be cleared. Large debris is two tiles a side. */
export function debrisArt(item: FarmItemOf<'debris'>, season: Season, seed: number): Art {
  switch (item.kind) {
    case 'weeds':
      return weeds(season, seed);
    case 'stone':
      return moved(rockArt(seed === 2 ? '#b5a596' : '#a9a9b0', season, seed), 4.5, 5, 0.62);
    case 'twig':
      return art(
        moved([line(TWIGS[seed % 3]!, '#2a1c2830', 2.6)], 0.8, 1.5),
        line(TWIGS[seed % 3]!, '#8a5a36', 2.2),
      );
    case 'forage':
      return art(
        flat(fan(12, 18, 2, 60, 8, 3.5), '#58a045'),
        solid(star(12, 12, 5, 3, 6), '#fbe3f0'),
        flat(circle(12, 12, 1.6), GOLD),
      );
    case 'big-weeds':
      return moved(weeds(season, seed), -5, -4, 2.4);
    case 'boulder':
      if (!item.variant) return moved(rockArt('#9c9ca6', season, seed), 0, 0, 2);
      return art(
        moved(rockArt('#6c4f94', season, seed), 0, 0, 2),
        flat(dots(2.2, 16, 32, 30, 34, 25, 21), '#d9a8ff'),
      );
    case 'stump':
      return art(
        shadow(oval(26, 40, 22, 7)),
        solid('M2 43l9-11h26l9 11-11-1-11 4-10-4Z', DARK_WOOD),
        drum(8, 16, 32, 20, '#8a5a36', season === 'winter' ? SNOW : PALE_WOOD),
        line(oval(24, 16, 10, 3.3) + oval(24, 16, 4, 1.2) + 'M15 25v11M23 28v11', DARK_WOOD, 0.9),
      );
    case 'log':
      return art(
        shadow(oval(26, 39, 22, 6)),
        solid('M11 14h27a8 13 0 0 1 0 26H11Z', '#8a5a36'),
        line('M22 20h16M25 27h17M22 34h14', DARK_WOOD),
        solid(oval(11, 27, 8.5, 13), PALE_WOOD),
        solid(oval(11, 27, 4.8, 8.5), '#4a2e1e'),
      );
  }
}

/** One tile of long grass. */
export function grassArt(color: Color, seed: number): Art {
  const dice = diceAt(seed, 0, 3);
  const clumps = [
    [7, 11],
    [18, 15],
    [9, 22],
  ] as const;
  return clumps.flatMap(([across, down]) => {
    const [x, y, height] = [
      across + roll(dice, -2, 2),
      down + roll(dice, -2, 1),
      roll(dice, 10, 15),
    ];
    return [
      flat(fan(x, y, 4, 36, height, 3), darker(color, roll(dice, 0.1, 0.25))),
      flat(fan(x, y, 3, 22, height * 0.9, 2), lighter(color, roll(dice, 0.1, 0.32))),
    ];
  });
}
