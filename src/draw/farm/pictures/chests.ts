import type { Color } from '../../../model/values.ts';
import type { Art } from '../art.ts';
import { box, dots, leaf, polygon } from '../icon-shapes.ts';
import {
  art,
  block,
  CREAM,
  DARK_WOOD,
  darker,
  flat,
  GOLD,
  GREEN,
  IRON,
  lighter,
  line,
  PALE_WOOD,
  RED,
  rod,
  shade,
  solid,
  SOOT,
  standing,
  STEEL,
  STONE,
  WOOD,
  type Part,
} from './parts.ts';

function chest(color: Color, trim: Color, isBig = false): Art {
  const [left, top] = isBig ? [1, 1] : [3, 6];
  const width = 24 - 2 * left;
  return standing(
    solid(box(left, 12, width, 10, 1), color),
    shade(box(left, 13, width, 2)),
    solid(`M${left} 13V${top + 4}q0-4 4-4h${width - 8}q4 0 4 4V13Z`, lighter(color, 0.15)),
    line(`M${left + 3.5} ${top + 0.8}V21.3M${20.5 - left} ${top + 0.8}V21.3`, trim, 1.7),
    solid(box(10, 11, 4, 5, 1), GOLD),
  );
}

function sign(color: Color, face: Part): Art {
  return standing(rod('M12 21.5V12', darker(color), 2.4), block(3, 2, 18, 13, color, 1.5), face);
}

const emblem = (color: Color) => solid(polygon(12, 5, 16, 9, 12, 13, 8, 9), color);

export const CHESTS: Readonly<Record<string, Art>> = {
  chest: chest(WOOD, DARK_WOOD),
  'stone-chest': chest(STONE, IRON),
  'big-chest': chest('#b06a38', GOLD, true),
  'big-stone-chest': chest('#8f939f', STEEL, true),
  'junimo-chest': art(chest(GREEN, GOLD), solid(leaf(12, 6, 30, 8, 4), lighter(GREEN))),
  'mini-fridge': standing(
    block(4.5, 0, 15, 22, '#dfeef0'),
    line('M5 10h14M7.5 6v2M7.5 12.5v4', IRON),
  ),
  'mini-shipping-bin': standing(
    block(3, 8, 18, 14, WOOD),
    block(2, 5, 20, 8, DARK_WOOD, 6),
    line('M12 20v-5M9.5 17l2.5-2.5 2.5 2.5', CREAM, 1.3),
  ),
  hopper: standing(
    rod('M5 10v11.5M19 10v11.5', IRON, 1.4),
    solid(polygon(2.5, 2, 21.5, 2, 21.5, 9, 14.5, 19, 9.5, 19, 2.5, 9), '#8c74c4'),
    flat(box(4.5, 3.5, 15, 4), SOOT),
  ),
  workbench: standing(
    rod('M4 14v7.5M20 14v7.5M4 19h16', DARK_WOOD),
    block(1, 6, 22, 10, WOOD, 7),
    rod('M5 11l7-3', PALE_WOOD, 1.2),
    rod('M11 6l2 4', STEEL, 2.2),
    flat(dots(1.2, 17, 9, 19.5, 11), RED),
  ),
  'wood-sign': sign(WOOD, emblem(CREAM)),
  'stone-sign': sign(STONE, emblem(CREAM)),
  'dark-sign': sign('#4d3f63', emblem('#c9a2ff')),
  'text-sign': sign(PALE_WOOD, line('M6.5 7h11M6.5 10.5h7.5', DARK_WOOD, 1.4)),
};
