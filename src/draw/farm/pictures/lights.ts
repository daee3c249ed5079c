import type { Color } from '../../../model/values.ts';
import type { Art } from '../art.ts';
import { box, circle, dots, oval, polygon } from '../icon-shapes.ts';
import {
  art,
  block,
  CREAM,
  DARK_WOOD,
  drum,
  flame,
  flat,
  glow,
  GOLD,
  GREEN,
  hoops,
  IRON,
  line,
  PALE_WOOD,
  rod,
  shadow,
  solid,
  SOOT,
  standing,
  STONE,
  WOOD,
  type Part,
} from './parts.ts';

const LAMPLIGHT = '#ffe98a';

const burning = (...stand: readonly Part[]) => standing(...stand, flame(12, 8.5, 0.95));

function bowl(color: Color): Art {
  return art(solid('M4 8q1 6 8 6t8-6Z', color), solid(oval(12, 8, 8, 2.4), SOOT));
}

function pillar(color: Color): Art {
  return art(block(6, 18, 12, 4, color, 1.5), solid(box(9, 12, 6, 7), color), bowl(color));
}

const FIRE_RING = art(
  solid(dots(2.4, 5, 15, 19, 15, 4, 19, 20, 19, 9, 21, 15, 21), STONE),
  rod('M7 19l10-4M7 15l10 4', DARK_WOOD),
);

export const LIGHTS: Readonly<Record<string, Art>> = {
  torch: art(shadow(oval(13, 21, 4, 1.5)), rod('M12 21V11', WOOD, 2.2), flame(12, 12, 0.8)),
  'wood-lamp-post': standing(
    rod('M8 21.5V-9h9v3M8-4l5-5', WOOD, 2.2),
    glow(17, -1, 10),
    solid(box(14, -4.5, 6, 7.5, 1), LAMPLIGHT),
    solid(polygon(13, -4, 17, -7, 21, -4), DARK_WOOD),
  ),
  'iron-lamp-post': standing(
    rod('M12 21V0', IRON, 1.7),
    solid(polygon(8, 22, 10.5, 16, 13.5, 16, 16, 22), IRON),
    glow(12, -3, 11),
    solid(polygon(7.5, -7, 16.5, -7, 15, 1, 9, 1), LAMPLIGHT),
    solid(polygon(6.5, -6.5, 12, -11, 17.5, -6.5), IRON),
  ),
  'wooden-brazier': burning(rod('M7 21l8-9M17 21l-8-9', WOOD), bowl(WOOD)),
  'stone-brazier': burning(pillar(STONE)),
  'gold-brazier': burning(pillar(GOLD)),
  'marble-brazier': burning(pillar('#f1eff6'), flat(circle(12, 16, 1.5), '#4fd0d8')),
  'stump-brazier': burning(
    solid('M2 22l4-5h12l4 5Z', DARK_WOOD),
    drum(5.5, 8, 13, 11, DARK_WOOD, SOOT),
  ),
  'carved-brazier': burning(
    drum(6, 8, 12, 12, WOOD, SOOT),
    line('M8.5 13.5h2M13.5 13.5h2M9 18l1.5-1.2L12 18l1.5-1.2L15 18', SOOT, 1.2),
  ),
  'skull-brazier': burning(
    solid('M8 22v-3C1 16 4 7 12 7s11 9 4 12v3Z', CREAM),
    flat(dots(2, 9, 14.5, 15, 14.5), SOOT),
    line('M10.7 19.5v2M13.3 19.5v2', SOOT, 0.8),
  ),
  'barrel-brazier': burning(
    drum(4.5, 8, 15, 11.5, PALE_WOOD, SOOT),
    hoops(4.5, 15, [11, 17], IRON),
  ),
  campfire: art(FIRE_RING, flame(12, 18)),
  'cookout-kit': art(
    FIRE_RING,
    flame(12, 18, 0.7),
    rod('M3 17V3M21 17V3M2 4h20', WOOD, 1.2),
    solid('M7.5 6.5h9c1 7-10 7-9 0Z', IRON),
  ),
  'jack-o-lantern': standing(
    rod('M12 8l1-3.5', GREEN),
    solid(oval(12, 14.5, 9.5, 7.5), '#f28a26'),
    flat('M6.5 14l2.5-4 2 4ZM13 14l2-4 2.5 4ZM7 16.5h10l-2 3-3-1-3 1Z', LAMPLIGHT),
  ),
};
