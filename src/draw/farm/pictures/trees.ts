import type { FarmItemOf, Season } from '../../../model/farm-items.ts';
import type { Color } from '../../../model/values.ts';
import type { Art } from '../art.ts';
import { dots, leaf, oval, polygon } from '../icon-shapes.ts';
import { cloud, fan, foliage } from './foliage.ts';
import {
  art,
  CREAM,
  DARK_WOOD,
  darker,
  drum,
  flat,
  lighter,
  line,
  merged,
  moved,
  PALE_WOOD,
  rod,
  shade,
  shadow,
  shine,
  SNOW,
  solid,
  WOOD,
} from './parts.ts';

type Leaves = readonly [spring: Color, summer: Color, fall: Color, winter?: Color];
type Grower = (season: Season, seed: number) => Art;

const BARK = '#8a5a36';
const TRUNK = 'M9 0h6v15q0 4 4 6.5-4 1-5.5-.5-1.5 2-3.5 0-1.5 1.5-5 .5 4-2.5 4-6.5Z';
const SHADOW = shadow(oval(15, 19, 17, 6.5));

/** Nothing for a tree that is bare. */
function inSeason([spring, summer, fall, winter]: Leaves, season: Season): Color | undefined {
  return { spring, summer, fall, winter }[season];
}

function trunk(bark: Color): Art {
  return art(SHADOW, solid(TRUNK, bark), shade('M12.5 0H15v15q0 4 4 6.5l-5.5-.5Z'));
}

function bare(bark: Color, seed: number): Art {
  const sway = (seed % 3) - 1;
  const limbs = `M12 4Q${12 + sway} -10 ${12 + 3 * sway} -24M12 3Q2-2-1-15M12 0Q22-4 25-17`;
  const twigs = 'M4-4l-9-2M2-8l3-11M20-5l9-2M22-10l-3-11M12-9l-4-7M12.5-12l4-6';
  return art(
    flat(cloud({ x: 12, y: -10, across: 19, down: 17, seed }, 11), '#8f9fb838'),
    line(twigs, darker(bark), 1.5),
    rod(limbs, bark, 2.2),
    trunk(bark),
    line('M-4-7.5l6 1.2M22-6.7l6-1.4M4-4q3 3 6 4M15-2.5q3-1 5-3.5', SNOW, 1.7),
  );
}

function broadleaf(leaves: Leaves, across: number, down: number, bark = BARK): Grower {
  return (season, seed) => {
    const color = inSeason(leaves, season);
    if (!color) return bare(bark, seed);
    const tone = seed % 2 ? lighter(color, 0.08) : color;
    return art(trunk(bark), foliage({ x: 12, y: 10 - down, across, down, seed }, tone));
  };
}

const pine: Grower = (season, seed) => {
  const needles = inSeason(['#3d9160', '#2f8354', '#42805a', '#3c7868'], season)!;
  const color = seed % 2 ? lighter(needles, 0.07) : needles;
  const tier = (foot: number, half: number, height: number) => {
    const [top, step] = [foot - height, half / 2];
    const hem = `q${-step / 2} 4 ${-step} 1q${-step / 2} 5 ${-step} 1q${-step / 2} 4 ${-step} -1q${-step / 2} 3 ${-step} -1`;
    const cap = `M12 ${top}l${half * 0.6} ${height * 0.7}l${-half * 0.35} -1.5l${-half * 0.25} 3l${-half * 0.3} -3l${-half * 0.35} 2Z`;
    return art(
      solid(
        `M12 ${top}Q${12 + step} ${foot - height / 3} ${12 + half} ${foot}${hem}Q${12 - step} ${foot - height / 3} 12 ${top}Z`,
        color,
      ),
      shade(polygon(12, top, 12 + half - 1, foot, 14, foot + 2.5)),
      flat(cap, season === 'winter' ? SNOW : '#fffbe022'),
    );
  };
  return art(trunk(DARK_WOOD), tier(10, 18, 22), tier(-1, 14.5, 20), tier(-12, 10.5, 19));
};

function palm(color: Color, fruit: Color, width = 6): Grower {
  return () =>
    art(
      SHADOW,
      rod('M12 20Q8 4 13-12', WOOD, 4),
      line('M9.5 15h3.5M9 9h3.5M9 3h3.5M10-3h3.5', DARK_WOOD, 0.8),
      solid(fan(13, -13, 6, 125, 21, width), darker(color, 0.15)),
      solid(fan(13, -13, 4, 75, 18, width), color),
      solid(dots(2.3, 10.5, -10, 15.5, -9.5, 13, -7), fruit),
    );
}

const toadstool: Grower = () =>
  art(
    trunk('#eadbc0'),
    solid('M-6 0C-6-28 30-28 30 0q-18 9-36 0Z', '#d6503f'),
    shade('M30 0q-18 9-36 0 26 3 31-14 5 6 5 14Z'),
    flat(dots(3, 3, -8, 13, -15, 21, -6) + dots(1.8, 11, -3), CREAM),
  );

const fern: Grower = () =>
  art(
    trunk('#5f7d3a'),
    solid(fan(12, 2, 7, 95, 21, 5), '#4fa045'),
    rod('M12 2V-17c0-9 10-8 9-2-1 4-5 3-4.5 0', '#8fd05a', 2.4),
  );

const FRUIT_LEAVES: Leaves = ['#74c050', '#58ab45', '#93a840'];
const FRUIT_PLACES = [1, -4, 8, -14, 19, -15, 23, -4, 12, -5, 6, 3, 17, 3];

/** It shows its fruit in every season that it has leaves, so that an orchard's trees can be told apart. */
function orchard(fruit: Color, size: number, blossom?: Color): Grower {
  return (season, seed) => {
    const leaves: Leaves = blossom ? [blossom, FRUIT_LEAVES[1], FRUIT_LEAVES[2]] : FRUIT_LEAVES;
    const glints = FRUIT_PLACES.map((value) => value - size / 3);
    return art(
      broadleaf(leaves, 19, 17, '#9a6238')(season, seed),
      season !== 'winter' && solid(dots(size, ...FRUIT_PLACES), fruit),
      season !== 'winter' && shine(dots(size / 3, ...glints)),
    );
  };
}

const SPECIES = {
  'oak-tree': broadleaf(['#62b04a', '#43993f', '#dc9a32'], 20, 18),
  'maple-tree': broadleaf(['#8cc24c', '#68ad3c', '#d9552f'], 17.5, 20, '#96694a'),
  'pine-tree': pine,
  'mahogany-tree': broadleaf(['#3f9c62', '#2d8652', '#a8743a'], 22, 17, '#8c4030'),
  'mushroom-tree': toadstool,
  'mystic-tree': broadleaf(['#6f8fe0', '#5f7fdc', '#9a6fdc', '#9fc4ee'], 19, 20, '#5a4a7a'),
  'desert-palm': palm('#8ab544', DARK_WOOD, 5),
  'island-palm': palm('#3fae58', DARK_WOOD),
  'green-rain-oak': broadleaf(['#3fb57f', '#2fa56f', '#7fa545'], 21, 16, '#5f6d3a'),
  'green-rain-maple': broadleaf(['#a5d245', '#8fc535', '#b5b535'], 15, 20, '#5f6d3a'),
  'green-rain-fern': fern,
  'cherry-tree': orchard('#c81f45', 1.8, '#f9b4cf'),
  'apricot-tree': orchard('#ffb347', 2.1, '#fbe3dc'),
  'orange-tree': orchard('#ff8a1c', 2.7),
  'peach-tree': orchard('#ffab94', 2.7),
  'pomegranate-tree': orchard('#a8204c', 2.7),
  'apple-tree': orchard('#ea3f34', 2.6),
  'banana-tree': palm('#6cc044', '#ffe04a', 9),
  'mango-tree': orchard('#f6c630', 3),
} satisfies Record<string, Grower>;

export type Species = keyof typeof SPECIES;

const isSpecies = (id: string): id is Species => Object.hasOwn(SPECIES, id);

export function bushArt(season: Season, seed: number, tiles = 1): Art {
  const color = inSeason(['#58a84e', '#3f9444', '#b0833a', '#86a59c'], season)!;
  const crown = {
    x: 12 * tiles,
    y: 11 - tiles,
    across: 12 * tiles - 0.5,
    down: 9 + tiles * 1.5,
    seed,
  };
  const cap = { ...crown, y: crown.y - 4.5, across: crown.across * 0.8, down: crown.down * 0.55 };
  return art(
    shadow(oval(12 * tiles + 1.5, 20, 12 * tiles, 4)),
    foliage(crown, color),
    season === 'winter' && flat(cloud(cap, 9), SNOW),
  );
}

const TEA_BUSH = art(
  shadow(oval(13, 21, 9, 3)),
  rod('M12 21v-6', BARK),
  merged(dots(5, 7.5, 12, 16.5, 12, 12, 6), '#3f9a5c'),
  flat(
    fan(12, 7, 3, 50, 6, 2.5) + fan(7, 14, 2, 35, 5, 2.5) + fan(17, 14, 2, 35, 5, 2.5),
    '#b8e884',
  ),
);

const STUMP = art(
  shadow(oval(13, 20.5, 10, 3)),
  solid('M3 21.5l4-5h10l4 5Z', BARK),
  drum(6, 11, 12, 8, BARK, PALE_WOOD),
);

const SEED = art(
  flat(oval(12, 17, 5, 2.5), '#6b452360'),
  solid(leaf(12, 17, -40, 7, 3.5) + leaf(12, 17, 35, 8, 3.5), '#7cc552'),
);

export function grownTree(species: Species, season: Season, seed: number): Art {
  return SPECIES[species](season, seed);
}

export function treeArt(
  tree: FarmItemOf<'tree'>,
  season: Season,
  seed: number,
  tiles: number,
): Art {
  const { kind, variant = '', stage } = tree;
  if (kind === 'bush') return variant ? TEA_BUSH : bushArt(season, seed, tiles);
  if (stage === 'stump') return STUMP;
  if (stage === 'seed') return SEED;
  const species = isSpecies(variant) ? variant : kind === 'fruit' ? 'apple-tree' : 'oak-tree';
  const grown = grownTree(species, season, seed);
  return stage === 'sapling' ? moved(grown, 6.6, 11.5, 0.45) : grown;
}
