import type { Color } from '../../../model/values.ts';
import type { Art } from '../art.ts';
import { arch, box, circle, dots, leaf, oval, polygon, star } from '../icon-shapes.ts';
import {
  art,
  block,
  BLUE,
  CREAM,
  DARK_WOOD,
  darker,
  drum,
  flat,
  GOLD,
  GREEN,
  hoops,
  IRIDIUM,
  IRON,
  line,
  merged,
  PALE_WOOD,
  RED,
  rod,
  shade,
  shine,
  solid,
  SOOT,
  standing,
  STEEL,
  STONE,
  WOOD,
  type Part,
} from './parts.ts';

const CLAY = '#cf7448';
const HAY = '#ecc95c';

const pot = (color: Color) =>
  art(
    solid(polygon(5, 12, 19, 12, 16.5, 22, 7.5, 22), color),
    drum(4, 11, 16, 2, color, '#54382a'),
  );

const fronds = [-55, -25, 0, 25, 55].map((angle) => leaf(12, 11, angle, 14, 4)).join('');

function statue(color: Color, ...figure: readonly Part[]): Art {
  return standing(block(4, 16, 16, 6, darker(color, 0.15), 2.5), ...figure);
}

/** A seated figure with a round head, and whatever it wears on that. */
function idol(color: Color, headwear: string): Art {
  return statue(
    color,
    solid('M6.5 17.5Q6 7 12 7t5.5 10.5Z', color),
    solid(headwear, color),
    solid(circle(12, 4.5, 4.5), color),
    flat(dots(0.8, 10.3, 4.5, 13.7, 4.5), SOOT),
  );
}

const CAT_EARS = 'M7.5 4V-2.5l4 3ZM16.5 4V-2.5l-4 3Z';

function musicBlock(color: Color, mark: Part): Art {
  return standing(block(3.5, 5, 17, 17, color), mark);
}

export const ORNAMENTS: Readonly<Record<string, Art>> = {
  'garden-pot': standing(pot(CLAY)),
  'house-plant': standing(pot('#6f9fc9'), solid(fronds, GREEN)),
  'seasonal-plant': standing(
    pot(CREAM),
    merged(dots(4.5, 8, 6, 16, 6, 12, 1), GREEN),
    flat(dots(1.6, 7, 6, 12, 0, 16.5, 5, 12, 6), '#ff9ec4'),
  ),
  'tub-o-flowers': standing(
    drum(2.5, 13, 19, 6.5, WOOD, GREEN),
    hoops(2.5, 19, [17], IRON),
    solid(dots(2.7, 6, 10, 18, 10), '#ff8fb8'),
    solid(dots(2.7, 12, 6.5), GOLD),
    solid(dots(2.7, 12, 12.5), BLUE),
  ),
  'feed-hopper': standing(
    solid(polygon(2.5, 3, 21.5, 3, 18, 22, 6, 22), WOOD),
    solid('M4 7l1-6 3 2 2-4 3 3 3-3 1 4 3-2v6Z', HAY),
    line('M4.5 12h15M5.5 17h13', DARK_WOOD),
  ),
  heater: standing(
    block(4.5, 3, 15, 19, '#b5533c'),
    solid(box(7, 9, 10, 10, 1), SOOT),
    line('M8.5 11.5h7M8.5 14h7M8.5 16.5h7', '#ffa23a', 1.3),
  ),
  'auto-grabber': standing(
    block(4, 7, 16, 15, '#d9b24a'),
    rod('M12 8V3M7-1v4h10v-4', STEEL, 1.5),
    solid(box(8, 14, 8, 5, 1), CREAM),
  ),
  'auto-petter': standing(
    drum(5, 10, 14, 9.5, BLUE),
    rod('M12 9V3l5-2', STEEL, 1.5),
    solid(oval(18, 1, 4, 2.5), '#ffffff'),
    flat('M12 20c-7-4-2-7 0-4.5 2-2.5 7 .5 0 4.5Z', '#ff9ec4'),
  ),
  'mini-obelisk': statue(
    STONE,
    solid(polygon(7.5, 18, 9, -1, 12, -6, 15, -1, 16.5, 18), '#8f86b8'),
    shade(polygon(12, -6, 15, -1, 16.5, 18, 12, 18)),
    solid(polygon(12, 4, 14, 7.5, 12, 11, 10, 7.5), GOLD),
  ),
  'farm-computer': standing(
    block(3, 15, 18, 7, '#c9c2ae', 3),
    block(4.5, 1, 15, 14, '#ddd6c2', 2.5),
    solid(box(6.5, 5, 10.5, 7.5, 1), '#1f4a3a'),
    line('M8 10.5l2.5-3 2 2 3-3', '#7dff9a'),
  ),
  'mini-jukebox': standing(
    solid(arch(4, 1, 16, 21), '#b8482f'),
    line('M7 20V9a5 5 0 0 1 10 0v11', GOLD, 1.7),
    solid(circle(12, 10, 2.5), SOOT),
    line('M10 16h4M10 18.5h4', CREAM),
  ),
  telephone: standing(
    solid(polygon(7, 10, 17, 10, 20, 21.5, 4, 21.5), RED),
    rod('M5 10V8q7-4 14 0v2', RED, 3),
    solid(circle(12, 16, 3.2), CREAM),
  ),
  'sewing-machine': standing(
    block(2, 15, 20, 7, WOOD, 3),
    solid('M4 4h15v12h-5V9H8v3H4Z', '#5fae9e'),
    line('M6 12v4', STEEL),
    solid(circle(20, 7, 2.5), GOLD),
  ),
  staircase: art(
    solid(box(2, 3, 20, 19, 1), STONE),
    flat(box(4.5, 5, 15, 15), SOOT),
    line('M6 18.5h12M7 14.5h10M8.5 10.5h7', '#8a8a94', 2.3),
  ),
  'wicked-statue': art(
    idol('#6a6472', 'M8 3L4-3l7 3ZM16 3l4-6-7 3Z'),
    flat(dots(1, 10.3, 4.5, 13.7, 4.5), RED),
  ),
  'statue-of-blessings': idol('#b9d6c4', 'M10 12L0 3l2 10ZM14 12l10-9-2 10Z'),
  'statue-of-the-dwarf-king': idol('#8d87a6', 'M7.5 3V-4l2.5 2.5L12-5l2 3.5L16.5-4v7Z'),
  'statue-of-endless-fortune': idol(GOLD, CAT_EARS),
  'statue-of-perfection': idol(IRIDIUM, CAT_EARS),
  'statue-of-true-perfection': idol('#8fe3e8', star(12, 2, 9, 5, 8)),
  'stone-owl': statue(
    STONE,
    solid('M6 17V1l4 2h4l4-2v16Z', STONE),
    solid(dots(2.5, 9.3, 7, 14.7, 7), CREAM),
    flat(dots(1, 9.3, 7, 14.7, 7) + polygon(11, 10, 13, 10, 12, 12.5), SOOT),
  ),
  'flute-block': musicBlock(PALE_WOOD, line('M10 18.5v-7l5-1v7M9 18.5h.5M14 17.5h.5', SOOT, 1.5)),
  'drum-block': musicBlock(STONE, drum(7, 13, 9, 5, RED, CREAM)),
  'ornamental-hay-bale': standing(
    block(1.5, 7, 21, 15, HAY, 6),
    line('M7 7.5v14M17 7.5v14', '#b0562e', 1.2),
    line('M3 16h2.5M9 18h5M10 15h4', darker(HAY), 0.7),
  ),
  'lawn-flamingo': standing(
    line('M11 13v8.5M13.5 13v8.5', SOOT),
    rod('M16 10q3-4 0-7t2.5-4', '#ff8fb8'),
    solid('M3 8q8-3 14 2-1 5-7 4T3 8Z', '#ff8fb8'),
    line('M19.5-.5l2 2', SOOT, 1.5),
  ),
  'grave-stone': standing(solid(arch(5, 3, 14, 19), STONE), line('M12 8v9M9 11h6', IRON, 1.5)),
  'stone-cairn': standing(
    solid(oval(12, 18, 9, 4), STONE),
    solid(oval(11.5, 12, 6.5, 3.3), '#bdb9b2'),
    solid(oval(12.5, 7, 4, 2.6), '#8f939f'),
  ),
  'log-section': standing(
    drum(4, 9, 16, 10.5, DARK_WOOD, PALE_WOOD),
    line(oval(12, 9, 4, 1.3), WOOD),
  ),
  furniture: art(
    rod('M4 16v5.5M20 16v5.5', DARK_WOOD),
    block(1.5, 3, 21, 15, WOOD, 12),
    shine(box(8, 3.5, 8, 11.5)),
  ),
  rug: art(solid(box(1, 1, 22, 22, 1), '#b5504a'), line(box(3.5, 3.5, 17, 17), GOLD, 0.7)),
};

/** For what the catalogue does not know. */
export const PLAIN_MACHINE = standing(
  block(4, 4, 16, 18, '#9aa7b4'),
  solid(circle(11.5, 14.5, 3.3), CREAM),
);

export const UNKNOWN = art(
  solid(box(2, 2, 20, 20, 2), '#cfc9c0'),
  line('M8.5 9a3.5 3.5 0 1 1 5.5 3c-1.5 1-2 1.5-2 2.8M12 18.3v.1', SOOT, 2),
);
