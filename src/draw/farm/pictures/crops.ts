import type { Color } from '../../../model/values.ts';
import type { Art } from '../art.ts';
import { box, circle, dots, leaf, oval, star, steps } from '../icon-shapes.ts';
import { fan } from './foliage.ts';
import {
  art,
  CREAM,
  DARK_WOOD,
  darker,
  flat,
  GOLD,
  lighter,
  line,
  merged,
  moved,
  PALE_WOOD,
  rod,
  shadow,
  shine,
  solid,
} from './parts.ts';

const LEAF = '#62bb48';
const DARK_LEAF = '#3f9a4c';
const BLUE_LEAF = '#4fa88a';

const greens = (path: string, color = LEAF) => merged(path, color, 0.5);
const atEach = (fruit: Art, ...places: readonly number[]) =>
  places.flatMap((x, at) => (at % 2 ? [] : moved(fruit, x, places[at + 1]!)));

// Fruits are drawn round the origin.
const ball = (color: Color, size: number) =>
  art(solid(circle(0, 0, size), color), shine(circle(-size / 3, -size / 3, size / 3)));
const pod = (color: Color, width: number, length: number) =>
  art(solid(oval(0, 0, width, length), color));
const bunch = (color: Color) => merged(dots(1.6, -1.5, -1.5, 1.5, -1.5, 0, 1.2), color, 0.45);
const heart = (color: Color) => art(solid('M0 3.5C-6-2-1-4 0-2.5 1-4 6-2 0 3.5Z', color));

function root(color: Color, width: number, leaves = LEAF): Art {
  const body = `M${12 - width} 16a${width} 4 0 0 1 ${2 * width} 0Q${12 + width} 20 12 22.5 ${12 - width} 20 ${12 - width} 16Z`;
  return art(
    greens(fan(12, 14, 5, 55, 12.5, 3.8), leaves),
    solid(body, color),
    shine(oval(10.5, 15.5, 1, 1.5)),
  );
}

function head(color: Color, leaves: Color, shape = circle(12, 12.5, 5.5)): Art {
  return art(
    greens(fan(12, 14, 7, 150, 10.5, 6.5), leaves),
    merged(shape, color, 0.5),
    shine(oval(10.5, 10.5, 2, 1.4)),
  );
}
const FLORETS = dots(3.2, 9, 13, 15, 13, 12, 9.5, 12, 14.5);

function gourd(color: Color, ribs = darker(color, 0.25)): Art {
  return art(
    greens(fan(12, 12, 4, 85, 11.5, 6), DARK_LEAF),
    solid(oval(12, 14.5, 8.5, 7), color),
    line('M12 8v13M9.5 8.2q-5 6 0 12.6M14.5 8.2q5 6 0 12.6', ribs, 0.9),
    line('M12 8.5l1-3', DARK_WOOD, 1.8),
  );
}

function bush(fruit: Art, leaves = DARK_LEAF): Art {
  return art(
    greens(dots(5.5, 7.5, 14.5, 16.5, 14.5, 12, 8), leaves),
    flat(fan(12, 13, 3, 60, 8, 3), lighter(leaves, 0.22)),
    atEach(fruit, 12.5, 7.5, 7, 15, 16.5, 15.5),
  );
}

function grain(ears: Color, stems: Color, width: number): Art {
  const heads = [-22, 22, 0].map((angle) =>
    leaf(12 + angle / 6, 12 + Math.abs(angle) / 11, angle, 13, width),
  );
  return art(greens(fan(12, 22, 5, 42, 14, 2), stems), solid(heads.join(''), ears));
}

function trellis(fruit: Art, leaves = LEAF): Art {
  return art(
    rod('M5 22V-2M19 22V-2M3 1h18', PALE_WOOD, 1.2),
    greens(dots(4.2, 9, 4, 15, 7, 8.5, 12, 14.5, 16), leaves),
    atEach(fruit, 8, 6, 16, 10, 10, 16),
  );
}

const STEM = art(line('M12 22V10', DARK_LEAF, 1.5), greens(fan(12, 21.5, 2, 55, 10, 4)));

function flower(petals: Color, middle: Color, count: number, size = 7): Art {
  const ring = steps(0, 360, 360 / count).map((angle) => leaf(12, 8, angle, size + 1, 30 / count));
  return art(STEM, merged(ring.join(''), petals, 0.5), flat(circle(12, 8, size / 2.8), middle));
}

function tall(fruit: Art, leaves: Color): Art {
  const blades =
    fan(12, 21, 2, 55, 12, 3.5) + fan(12, 13, 2, 55, 11, 3.2) + fan(12, 7, 3, 35, 10, 2.5);
  return art(
    line('M12 22V3', darker(leaves), 1.8),
    greens(blades, leaves),
    atEach(fruit, 8, 13, 16, 8),
  );
}

function wild(first: Color, second: Color): Art {
  return art(
    greens(fan(12, 21, 5, 65, 12, 3.5)),
    solid(star(7.5, 10, 4.5, 2.6), first),
    moved(ball(second, 3), 16, 12.5),
  );
}

const CROPS: Readonly<Record<string, Art>> = {
  parsnip: root('#f6e3a4', 4.2),
  carrot: root('#f5862a', 3.4),
  garlic: root('#fbf6ee', 5, BLUE_LEAF),
  radish: root('#ea3f5a', 4.8),
  beet: root('#8a2456', 5.2, DARK_LEAF),
  yam: root('#c8643c', 6, DARK_LEAF),
  taro: root('#a98a8a', 5, '#2f8a5c'),
  potato: art(
    greens(dots(4.8, 8, 10, 16, 10, 12, 6.5), DARK_LEAF),
    atEach(pod('#d9ab6a', 4, 3), 8, 18, 16, 18.5),
  ),
  cauliflower: head(CREAM, DARK_LEAF, FLORETS),
  broccoli: head('#2f8a3c', '#7cc08a', FLORETS),
  'red-cabbage': head('#a84fb8', '#6c4f9c'),
  artichoke: head('#a8c878', BLUE_LEAF, star(12, 12, 7, 4.8, 8)),
  kale: art(
    greens(fan(12, 20, 5, 68, 15, 7), '#2f8a5c'),
    line('M12 20V8M12 20l-6-8M12 20l6-8', '#a8dca8', 0.9),
  ),
  'bok-choy': art(
    greens(dots(4.8, 7, 9, 17, 9, 12, 6.5)),
    solid(fan(12, 22, 3, 22, 14, 4.5), '#eef8d8'),
  ),
  rhubarb: art(
    rod('M11 21L7 10M12 21V8M13 21l4-11', '#e0405a', 1.5),
    greens(dots(4.3, 6, 8, 18, 8, 12, 5), DARK_LEAF),
  ),
  melon: gourd('#f78fa8'),
  pumpkin: gourd('#f58a22'),
  powdermelon: gourd('#cfe6f6'),
  'qi-fruit': gourd('#4a6fe0', '#c9a2ff'),
  'summer-squash': bush(pod('#ffdc3f', 2.3, 4.5), LEAF),
  strawberry: bush(heart('#f0384a'), LEAF),
  blueberry: bush(bunch('#5a78f0')),
  cranberries: bush(bunch('#e0283c'), '#5c8a44'),
  coffee: bush(pod('#a8402c', 2, 2.6), '#2c7a48'),
  tomato: bush(ball('#f04a30', 3.4)),
  'hot-pepper': bush(art(solid('M-2-3.5h3.5Q3 2-2 4.5 0 1-2-3.5Z', '#f0301f')), LEAF),
  eggplant: bush(pod('#7a3fb0', 2.6, 4.2), LEAF),
  'sweet-gem-berry': bush(art(solid(star(0, 0, 4.3, 2.8, 4), '#f04fb0')), BLUE_LEAF),
  starfruit: art(STEM, solid(star(12, 9, 8.5, 4.2), '#ffdc3f'), shine(star(12, 9, 4, 1.8))),
  'ancient-fruit': tall(ball('#4fc8f0', 3.8), '#3f9a7c'),
  corn: tall(pod('#ffd83f', 2.3, 4.8), LEAF),
  wheat: grain('#f0c850', '#c9b04a', 3.6),
  rice: grain('#efe6b8', LEAF, 2.6),
  amaranth: grain('#c8306c', DARK_LEAF, 5),
  fiber: art(greens(fan(12, 22, 7, 50, 18, 2.6), '#7cae44')),
  'green-bean': trellis(pod('#b8ec6a', 1.3, 4), DARK_LEAF),
  hops: trellis(heart('#d4ec8a')),
  grape: trellis(bunch('#8a48c8')),
  'blue-jazz': flower('#6a94f8', '#dfeaff', 7),
  poppy: flower('#f5562a', '#33272a', 4),
  'summer-spangle': flower('#ffc83a', '#f0609a', 6),
  sunflower: flower('#ffd52a', '#6b4020', 11, 9),
  'fairy-rose': flower('#f58fd8', '#b8489c', 5),
  tulip: art(STEM, solid('M7 2l3 3 2-3.5L14 5l3-3c2 14-12 14-10 0Z', '#f0485a')),
  pineapple: art(
    greens(fan(12, 21, 4, 80, 11, 3) + fan(12, 10, 5, 45, 9.5, 2.4), BLUE_LEAF),
    solid(oval(12, 14.5, 4.8, 6), GOLD),
    line('M9 11l6 7M15 11l-6 7', '#c8842a', 0.8),
  ),
  'cactus-fruit': art(
    rod('M6 9v5h12V7', '#4fa860', 3),
    solid(box(9, 3, 6, 19, 3), '#4fa860'),
    solid(dots(2.2, 12, 3, 18, 5), '#f0609a'),
  ),
  'spring-seeds': wild('#ffe04a', '#f6f0d8'),
  'summer-seeds': wild('#d88ff0', '#e0502c'),
  'fall-seeds': wild('#c8844a', '#6a3f94'),
  'winter-seeds': wild('#a88ff0', '#a8e4f8'),
};

const OTHER_FRUITS = ['#f08c2e', '#e5484d', '#ffd84d', '#b783f0', '#fff6df', '#ff9ec4', '#58b8f0'];

/** A crop that the game does not have gets a colour from its name, which is the same on every farm. */
export function cropArt(id: string, isOnTrellis = false): Art {
  if (Object.hasOwn(CROPS, id)) return CROPS[id]!;
  const sum = Array.from(id).reduce((all, letter) => all + letter.charCodeAt(0), 0);
  const color = OTHER_FRUITS[sum % OTHER_FRUITS.length]!;
  return isOnTrellis ? trellis(ball(color, 2.5)) : art(STEM, moved(ball(color, 4.8), 12, 9));
}

/** Three tiles a side. */
export function giantCropArt(id: string): Art {
  return art(shadow(oval(38, 60, 32, 10)), moved(cropArt(id), 0, 0, 3));
}

export const FURROWS: Art = [
  line('M3 7h18M3 13h18M3 19h18', '#2a140c30', 1.8),
  line('M3 5.3h18M3 11.3h18M3 17.3h18', '#ffe0b018', 1.2),
];
