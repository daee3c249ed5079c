import type { SprinklerModel } from '../../../model/farm-items.ts';
import type { Color } from '../../../model/values.ts';
import type { Art } from '../art.ts';
import { box, circle, dots, oval, polygon, star } from '../icon-shapes.ts';
import {
  art,
  block,
  BLUE,
  CREAM,
  DARK_WOOD,
  darker,
  flat,
  GOLD,
  IRIDIUM,
  line,
  moved,
  RED,
  rod,
  shadow,
  shine,
  solid,
  SOOT,
  standing,
  WOOD,
} from './parts.ts';

/** Each kind has an outline of its own, so that they differ by more than colour. */
const SPRINKLER_BODIES: Record<SprinklerModel['kind'], readonly [string, Color]> = {
  basic: ['M9 2.5h6V8.5h6v6h-6V20.5H9v-6H3v-6h6Z', '#e4e9ee'],
  quality: [box(3.5, 3, 17, 17, 4), '#ffcf3f'],
  iridium: [star(12, 11.5, 10.8, 8, 8), IRIDIUM],
  custom: ['M12 1.5l9 5v10l-9 5-9-5v-10Z', '#3ed0b4'],
};

export function sprinklerArt({ kind, nozzle }: Pick<SprinklerModel, 'kind' | 'nozzle'>): Art {
  const [body, color] = SPRINKLER_BODIES[kind];
  return art(
    moved([shadow(body)], 1.2, 2.7),
    moved([solid(body, darker(color, 0.3))], 0, 1.7),
    solid(body, color),
    nozzle && solid(circle(12, 11.5, 6), '#ffffff'),
    solid(circle(12, 11.5, 3.5), nozzle ? RED : '#2f9be8'),
    shine(circle(11, 10.5, 1.3)),
  );
}

const STRAW = '#f2cf62';
const SCARECROWS = {
  plain: { coat: RED, head: CREAM, hat: solid('M4.5 0l4-1.5L10-6h4l1.5 4.5L19.5 0Z', STRAW) },
  deluxe: { coat: IRIDIUM, head: CREAM, hat: solid('M7.5 0v-7l2.5 3 2-3.5 2 3.5 2.5-3v7Z', GOLD) },
  rare: {
    coat: '#3f9b9b',
    head: '#f59a3a',
    hat: solid('M5 0l4-1.5L13-9l2.5 7.5L19 0Z', '#4d3f63'),
  },
};

export function scarecrowArt(isDeluxe: boolean, isRare: boolean): Art {
  const { coat, head, hat } = SCARECROWS[isDeluxe ? 'deluxe' : isRare ? 'rare' : 'plain'];
  return art(
    shadow(oval(13, 21.5, 7, 2.2)),
    rod('M12 21.5V10', WOOD),
    solid('M4 7L-.5 6 1 9l-1.5 3L4 11ZM20 7l4.5-1L23 9l1.5 3L20 11ZM8 15l1 4 3-2 3 2 1-4Z', STRAW),
    solid('M3 6.5h18v5h-4.5l.5 5H7l.5-5H3Z', coat),
    flat(box(12.5, 12, 2.8, 2.8), BLUE),
    solid(circle(12, 2.8, 4.3), head),
    flat(dots(0.75, 10.3, 3, 13.7, 3), SOOT),
    hat,
  );
}

export const BEE_HOUSE = standing(
  rod('M7 18v3.5M17 18v3.5', DARK_WOOD),
  block(4.5, 4, 15, 15, '#f6c445', 1),
  line('M5 9.5h14M5 14h14', darker('#f6c445', 0.45), 0.9),
  solid(polygon(2, 5.5, 5, -1, 19, -1, 22, 5.5), CREAM),
  flat(box(9.5, 15.7, 5, 1.8, 0.9), SOOT),
);

/** Marks a landmark or a chosen spot. */
export const STAR: Art = [solid(star(12, 12.5, 12.5, 5.5), '#ff4fa3')];
