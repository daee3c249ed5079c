import { mixed } from '../../model/color.ts';
import type { ItemOf } from '../../model/items.ts';
import type { Color } from '../../model/values.ts';
import {
  at,
  dome,
  flat,
  line,
  slab,
  standing,
  tint,
  type Drawing,
  type Sheet,
  type SymbolDefinition,
} from './marks.ts';
import { DEPTHS, SOOT, STONE } from './palette.ts';
import { darker, lighter } from './shading.ts';
import { along, arc, box, disc, path, polar, polygon, sector, times } from './shapes.ts';

// Unturned, the top of the sheet is the high end: stairs rise to the north, or sink to the south.

/** The depth of one tread. */
const TREAD = 19;

const arrowhead = (color: Color) => [flat(path('M0-13L13 9L0 3L-13 9Z'), color, 1)];

/** Treads of one width that grow lighter, with an arrow to say which way they climb. */
function flightUp({ width, height, color }: Sheet): Drawing {
  const [wide, long] = [width - 8, height - 8];
  const treads = along(long, TREAD, (y, depth) => ({ y, depth }));
  return [
    standing(3, flat(box(0, 0, wide, long), color)),
    treads.map(({ y, depth }, index) => [
      flat(
        box(0, y, wide, depth),
        mixed(lighter(color, 0.45), darker(color, 0.1), index / treads.length),
      ),
      index > 0 && tint(box(0, y - depth * 0.32, wide - 2, depth * 0.26), '#1a122638', 0.16),
    ]),
    at(0, 0, arrowhead(SOOT), 0, Math.min(1.6, 0.7 + Math.min(width, height) / 300)),
  ];
}

/** Treads that narrow and darken as they sink out of sight. */
function flightDown({ width, height, color }: Sheet): Drawing {
  const [wide, long] = [width - 8, height - 8];
  const taper = Math.min(wide * 0.27, 18 + long * 0.08);
  const sunk = (y: number) => y / long + 0.5;
  const half = (y: number) => wide / 2 - taper * sunk(y);
  return [
    standing(0, flat(box(0, 0, wide, long), darker(color, 0.72), 0.8)),
    along(long, TREAD, (y, depth) => {
      const [top, bottom] = [y - depth / 2, y + depth / 2];
      const tread = polygon(
        [-half(top), top],
        [half(top), top],
        [half(bottom), bottom],
        [-half(bottom), bottom],
      );
      return slab(tread, darker(lighter(color, 0.15), sunk(top) * 0.85), sunk(top) ** 1.5 * 0.62);
    }),
  ];
}

function spiral({ width, height, color }: Sheet, down: boolean): Drawing {
  const radius = Math.min(width, height) / 2 - 5;
  const count = Math.round(Math.min(30, 7 + radius / 10));
  const sweep = 330 / count;
  const treads = times(count, (index) => {
    const gone = index / count;
    const tread = sector(radius * 0.1, radius, 180 + index * sweep, 180 + (index + 1) * sweep);
    return down
      ? flat(tread, darker(lighter(color, 0.15), gone * 0.9), gone ** 2 * 0.75)
      : [
          flat(tread, mixed(darker(color, 0.15), lighter(color, 0.5), gone)),
          tint(
            sector(
              radius * 0.1,
              radius - 1,
              180 + (index + 0.7) * sweep,
              180 + (index + 0.96) * sweep,
            ),
            '#1a122630',
            0.16,
          ),
        ];
  });
  return [
    standing(
      down ? 0 : 5,
      flat(disc(0, 0, radius), down ? DEPTHS : darker(color, 0.3), down ? 1 : 0),
    ),
    treads,
    !down && [
      line(arc(radius * 0.6, 215, 410), SOOT, 2.6),
      at(...polar(55, radius * 0.6), arrowhead(SOOT), 145, 0.75),
    ],
    standing(0, dome(disc(0, 0, 4 + radius * 0.11), color)),
  ];
}

const stairs = (draw: SymbolDefinition['draw']): SymbolDefinition => ({
  least: [0.8, 0.8],
  color: STONE,
  draw,
});

const STAIRS = {
  up: { straight: stairs(flightUp), spiral: stairs((sheet) => spiral(sheet, false)) },
  down: { straight: stairs(flightDown), spiral: stairs((sheet) => spiral(sheet, true)) },
};

export function stairsSymbol(
  item: Pick<ItemOf<'stairs'>, 'direction' | 'spiral'>,
): SymbolDefinition {
  return STAIRS[item.direction][item.spiral ? 'spiral' : 'straight'];
}
