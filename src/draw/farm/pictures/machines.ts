import type { Color } from '../../../model/values.ts';
import type { Art } from '../art.ts';
import { arch, box, circle, dots, oval, polygon, star } from '../icon-shapes.ts';
import {
  art,
  block,
  BLUE,
  COPPER,
  CREAM,
  DARK_WOOD,
  darker,
  drum,
  flame,
  flat,
  GLASS,
  GOLD,
  GREEN,
  hoops,
  IRIDIUM,
  IRON,
  line,
  moved,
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
} from './parts.ts';

const BARREL = 'M5.5 2Q1 12 5.5 20.5q6.5 3.5 13 0Q23 12 18.5 2Z';
const LEGS = rod('M6 17v4.5M18 17v4.5', DARK_WOOD);

function mushroom(x: number, y: number, color: Color, size = 1): Art {
  const cap = solid('M-4.5-4a4.5 4.5 0 0 1 9 0Z', color);
  const spots = flat(dots(0.8, -1.6, -5.8, 1.7, -6.3), CREAM);
  return moved(art(solid(box(-1.4, -5, 2.8, 5, 1), CREAM), cap, spots), x, y, size);
}

function furnace(color: Color, body: string): Art {
  return standing(
    solid(body, color),
    line('M6 9h12M9 5h6M12 5v4M9 1h6', darker(color), 0.8),
    shade('M15-2l6 14v10h-4V12Z'),
    solid(arch(7.5, 11.5, 9, 9.5), SOOT),
    flame(12, 20.5, 0.55),
  );
}

function wormBin(color: Color): Art {
  return standing(
    LEGS,
    block(2.5, 5, 19, 14, color, 8),
    flat(box(4.5, 6.5, 15, 5.5), '#54382a'),
    line('M6 10q1.5-4 3-1t3-1M14 10q1.5-3 3.5-1.5', '#f59aa8', 1.4),
    line('M3 16h18', darker(color)),
  );
}

function tapper(color: Color): Art {
  return art(
    rod('M12 7v3', STEEL, 1.6),
    drum(7, 12, 10, 7, color, '#f0a92e'),
    hoops(7, 10, [16.5], SOOT, 0.9),
  );
}

function incubator(color: Color, egg: Color): Art {
  return standing(
    drum(3, 12, 18, 7, color, '#f0d27a'),
    solid('M7.5 9C7.5-1 16.5-1 16.5 9a4.5 4 0 0 1-9 0Z', egg),
    shine(oval(10.5, 6, 1.1, 2)),
  );
}

export const MACHINES: Readonly<Record<string, Art>> = {
  keg: standing(
    solid(BARREL, WOOD),
    line('M9.5 4q-1.5 9 0 17.5M14.5 4q1.5 9 0 17.5', darker(WOOD), 0.7),
    shade('M18.5 2Q23 12 18.5 20.5L16 21.5Q19 12 16 3Z'),
    hoops(4, 16, [6, 16], IRON, 1.7),
    solid(oval(12, 2, 6.5, 2.6), PALE_WOOD),
    solid(box(10.5, 11.5, 3, 4.5, 1), GOLD),
  ),
  'preserves-jar': standing(
    solid('M7 3Q2.5 6 3.5 14t4 7.5h9q3 .5 4-7.5T17 3Z', '#b8405e'),
    shine(oval(6.5, 10, 1, 3.5)),
    solid(box(8, 11, 8, 6.5, 1), CREAM),
    flat(circle(12, 14.3, 1.7), RED),
    drum(5.5, 1, 13, 2.8, PALE_WOOD),
  ),
  cask: standing(
    solid(polygon(5, 16, 19, 16, 21, 22, 3, 22), DARK_WOOD),
    solid(box(3, 0, 18, 17, 8), darker(WOOD, 0.3)),
    solid(circle(12, 12, 9), IRON),
    solid(circle(12, 12, 7.2), '#b06c3c'),
    line('M9.5 5.5v13M14.5 5.5v13', DARK_WOOD, 0.7),
    solid(circle(12, 14.5, 1.7), CREAM),
  ),
  'cheese-press': standing(
    block(2.5, 16, 19, 6, WOOD, 2.5),
    rod('M4.5 17V3h15v14', DARK_WOOD),
    rod('M12-1v10M8-1h8', STEEL, 1.5),
    drum(6.5, 11, 11, 4.5, GOLD),
  ),
  'mayonnaise-machine': standing(
    block(3.5, 8, 17, 14, PALE_WOOD),
    solid(polygon(5, 0, 19, 0, 15, 9, 9, 9), STEEL),
    solid(oval(12, 0, 7, 2), CREAM),
    solid(oval(11, 16.5, 3, 3.7), '#ffffff'),
    rod('M20.5 14H23v-4', IRON, 1.1),
  ),
  loom: standing(
    rod('M4 22V0M20 22V0M4 2h16M4 18h16', WOOD),
    line('M7 3v8M9.5 3v8M12 3v8M14.5 3v8M17 3v8', CREAM, 1.1),
    solid(box(6, 10, 12, 7), '#6b8fe0'),
    line('M6.5 13.5h11', CREAM, 1.3),
  ),
  'oil-maker': standing(
    drum(4, 8, 16, 11.5, '#6f9a55'),
    rod('M12 8V0M7 0h10', GOLD, 1.7),
    solid('M12 12q5 7 0 7.5-5-.5 0-7.5Z', GOLD),
  ),
  dehydrator: standing(
    block(4, 0, 16, 22, '#c9a36a'),
    solid(box(6, 6, 11, 13.5), '#5a3a2a'),
    line('M6 10.5h11M6 15h11', PALE_WOOD),
    flat(dots(1.4, 8.5, 8.5, 14, 8.5, 11.5, 13, 8.5, 17.5, 14.5, 17.5), '#f5873a'),
  ),
  'fish-smoker': standing(
    block(14, -4, 4, 8, IRON, 1.5),
    solid(polygon(4, 22, 4, 7, 12, 1, 20, 7, 20, 22), DARK_WOOD),
    solid(box(6.5, 9, 11, 10), SOOT),
    flat('M7.5 14q4-4.5 7-.8l2.5-2v5.6l-2.5-2q-3 3.7-7-.8Z', '#f3a66b'),
  ),
  furnace: furnace(STONE, 'M3 22V12L8.5-2h7L21 12v10Z'),
  'heavy-furnace': furnace(IRON, 'M2 22V6l4-3v-7h4v5h4v-5h4v7l4 3v16Z'),
  'charcoal-kiln': standing(
    block(9.5, -1, 5, 8, IRON, 1.5),
    solid('M2.5 21C1.5-1 22.5-1 21.5 21q-9.5 3-19 0Z', '#a5603e'),
    hoops(4, 16, [10], COPPER, 1.6),
    solid(arch(8, 14, 8, 8), SOOT),
    flat(dots(1.2, 10.7, 20, 13.4, 19.7), '#ff8a3a'),
  ),
  crystalarium: standing(
    drum(4, 17, 16, 3, GOLD, IRIDIUM),
    solid('M5 17V7a7 8 0 0 1 14 0v10q-7 3-14 0Z', GLASS),
    solid(polygon(12, 4, 16, 10, 12, 17, 8, 10), '#e45fb4'),
    shine(polygon(12, 4, 12, 17, 8, 10)),
  ),
  'seed-maker': standing(
    block(4.5, 9, 15, 13, WOOD),
    solid(polygon(2.5, 1, 21.5, 1, 15, 11, 9, 11), GREEN),
    solid(oval(12, 1, 9.5, 2.3), darker(GREEN, 0.5)),
    solid(box(8, 15.5, 8, 5), SOOT),
    flat(dots(1, 10, 18.7, 12.2, 17.6, 14.2, 19), GOLD),
  ),
  'recycling-machine': standing(
    block(3.5, 2, 17, 20, '#3f9b78', 5),
    flat(box(7, 3.5, 10, 2), SOOT),
    line('M10 12l2-3 2 3M16 15l1 3h-3.5M10 18H6.5L8 15', CREAM, 1.6),
  ),
  'bone-mill': standing(
    drum(3, 13, 18, 6.5, STONE),
    drum(5, 6, 14, 5, '#ded6c2'),
    rod('M8 3l9-3', CREAM, 1.8),
    solid(dots(1.4, 7, 2, 7.7, 4.2, 17.3, -1.3, 18, 1), CREAM),
  ),
  'geode-crusher': standing(
    block(3, 17, 18, 5, IRON, 2),
    rod('M5 17V1h14v16', GOLD),
    block(8, 1, 8, 8, STEEL, 2),
    solid(circle(12, 14.5, 3.5), '#a07a5a'),
    flat(star(12, 14.5, 2.3, 1.1), '#c9a2ff'),
  ),
  'wood-chipper': standing(
    drum(9, -1, 6, 8, WOOD, PALE_WOOD),
    solid(polygon(3, 4, 21, 4, 17, 12, 7, 12), '#e8a032'),
    block(4.5, 11, 15, 10, RED, 2),
    solid(dots(2.6, 7, 20, 17, 20), SOOT),
  ),
  deconstructor: standing(
    block(3.5, 1, 17, 21, '#5559a8', 5),
    solid(star(11.5, 13.5, 6, 4, 8), STEEL),
    solid(circle(11.5, 13.5, 1.8), IRIDIUM),
  ),
  'bait-maker': standing(
    drum(4, 7, 16, 12.5, '#4aa5b0', '#28566a'),
    solid('M10 7V2L7-2l5 1.5L17-2l-3 4v5Z', '#f08a7a'),
    line('M8 16q2-4 4-1t4-1', '#ffd0d0', 1.6),
  ),
  'worm-bin': wormBin(WOOD),
  'deluxe-worm-bin': wormBin('#5f9e52'),
  'mushroom-log': standing(
    drum(5, 6, 14, 13.5, DARK_WOOD, PALE_WOOD),
    flat(oval(9, 18, 3.5, 2.5), GREEN),
    mushroom(12, 6.5, RED),
    mushroom(18.5, 17, '#e9a04a', 0.8),
  ),
  'mushroom-box': standing(
    block(2.5, 10, 19, 12, WOOD, 6),
    flat(box(4, 11, 16, 4.5), '#54382a'),
    mushroom(8, 14, '#b9835a'),
    mushroom(15.5, 14, RED, 1.15),
  ),
  tapper: tapper(PALE_WOOD),
  'heavy-tapper': tapper('#6fb04a'),
  'lightning-rod': standing(
    drum(7, 17, 10, 3.5, IRON),
    rod('M12 17V-5', STEEL, 1.5),
    rod('M8.5 11h7M9 7h6M9.5 3h5', COPPER, 1.3),
    solid(circle(12, -5, 2.3), GOLD),
  ),
  'solar-panel': standing(
    rod('M12 14v7M8 21h8', STEEL),
    solid(polygon(4, 1, 20, 1, 22.5, 16, 1.5, 16), '#2f57a8'),
    line('M9.3 1.5L8.5 15.5M14.7 1.5l.8 14M3.5 6h17M2.8 11h18.4', '#a8d0ff', 0.7),
  ),
  'slime-incubator': incubator(IRIDIUM, '#74d860'),
  'slime-egg-press': standing(
    block(3, 16, 18, 6, IRON, 2.5),
    rod('M12 5V-1M5 16V3h14v13', STEEL),
    solid('M7 17C6 6 18 6 17 17Z', '#74d860'),
    flat(dots(0.8, 10.3, 13, 13.7, 13), SOOT),
  ),
  incubator: incubator(WOOD, CREAM),
  'ostrich-incubator': incubator('#8a4a40', '#f2d9b0'),
  anvil: standing(
    drum(5, 17, 14, 3, DARK_WOOD),
    solid('M0 7h22v4q-6 0-6 4l2 3H7l2-3q0-3-3-3.5T0 7Z', IRON),
    shine(box(4, 7.5, 17.5, 1.6)),
  ),
  'mini-forge': standing(
    block(3, 8, 18, 14, '#544a60', 6),
    flat(oval(12, 11, 6.5, 2), '#ff7a2e'),
    flame(12, 11.5, 0.8),
    solid(polygon(12, 15, 14.5, 18, 12, 21, 9.5, 18), IRIDIUM),
  ),
  'coffee-maker': standing(
    block(5, 1, 14, 21, '#4a4450'),
    flat(box(7, 9, 10, 10.5), SOOT),
    solid('M8.5 12h7l1 7h-9Z', GLASS),
    flat(box(8.5, 15, 7, 3.5), DARK_WOOD),
    flat(circle(15, 7, 1), RED),
  ),
  'soda-machine': standing(
    block(4, -3, 16, 25, BLUE),
    solid(box(6.5, 3, 7, 11, 1), CREAM),
    line('M7.5 10q2.5-5 5-2', BLUE, 1.5),
    flat(box(7, 17, 9, 2.5) + dots(0.9, 16.5, 5, 16.5, 8), SOOT),
  ),
  'crab-pot': art(
    line(oval(12, 18, 11, 4), '#ffffffa0'),
    solid('M4 18V12a8 6 0 0 1 16 0v6q-8 3-16 0Z', WOOD),
    line('M8 7.5v11.5M12 6v13.5M16 7.5v11.5M4.5 11h15M4 15h16', DARK_WOOD, 0.8),
    solid(circle(19.5, 7, 2.6), RED),
  ),
};
