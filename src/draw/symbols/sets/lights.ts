import {
  at,
  dome,
  facet,
  flat,
  line,
  rod,
  slab,
  standing,
  tint,
  type SymbolSet,
} from '../marks.ts';
import {
  CANDLELIGHT,
  DARK_WOOD,
  FIRELIGHT,
  GOLD,
  IRON,
  LINEN,
  SOOT,
  STEEL,
  STONE,
} from '../palette.ts';
import { candle, flame, timber } from '../parts.ts';
import { darker } from '../shading.ts';
import {
  around,
  blob,
  box,
  disc,
  path,
  polar,
  roughRing,
  smooth,
  spoke,
  star,
  turned,
  type Pair,
} from '../shapes.ts';

export const LIGHTS: SymbolSet = {
  campfire: {
    color: STONE,
    variants: 3,
    light: { color: FIRELIGHT, radius: 8 },
    words: 'camp',
    draw: ({ color, vary }) => [
      tint(disc(0, 0, 36), SOOT),
      standing(
        3,
        dome(
          around(10, (angle) =>
            turned(
              smooth(...roughRing(vary, 6, 12).map(([x, y]): Pair => [x, y * 0.72 - 37])),
              angle,
            ),
          ),
          color,
        ),
      ),
      around(3, (angle) => at(0, 0, timber(56, 9), angle + vary(0, 25))),
      flame(vary, 19),
    ],
  },
  brazier: {
    color: '#8d6f3c',
    light: { color: FIRELIGHT, radius: 6 },
    words: 'fire',
    draw: ({ color, vary }) => [
      standing(
        8,
        rod(
          around(3, (angle) => spoke(angle, 0, 35)),
          6,
          IRON,
        ),
        slab(disc(0, 0, 28), color),
      ),
      flat(disc(0, 0, 22), '#5c1d14', 0.25),
      flame(vary, 20),
    ],
  },
  torch: {
    color: DARK_WOOD,
    light: { color: FIRELIGHT, radius: 4 },
    words: 'sconce wall fire',
    draw: ({ color, vary }) => [
      standing(4, slab(box(0, -40, 24, 8, 2), IRON, 0.7), rod(path('M0-38V-14'), 6, color)),
      at(0, -8, flame(vary, 15)),
    ],
  },
  candles: {
    color: LINEN,
    variants: 3,
    light: { color: CANDLELIGHT, radius: 2 },
    draw: ({ color, vary }) => [
      standing(2, flat(blob(vary, 0, 0, 25, 0.4), darker(color, 0.12))),
      around(4, (angle) => candle(...polar(angle + vary(0, 40), vary(11, 15)), vary(5.5, 8))),
    ],
  },
  candelabra: {
    color: GOLD,
    light: { color: CANDLELIGHT, radius: 3 },
    words: 'candles chandelier',
    draw: ({ color }) => [
      standing(
        7,
        rod([disc(0, 0, 24), around(6, (angle) => spoke(angle, 0, 24))], 2.6, color),
        flat(
          around(6, (angle) => disc(...polar(angle, 25), 8)),
          color,
        ),
      ),
      around(6, (angle) => candle(...polar(angle, 25))),
      candle(0, 0, 6),
    ],
  },
  lantern: {
    color: IRON,
    light: { color: CANDLELIGHT, radius: 6 },
    words: 'lamp',
    draw: ({ color }) => [
      tint([disc(0, 0, 34)], '#ffc85a30'),
      standing(4, flat(star(3, 20, 20), '#ffd978')),
      line(
        around(6, (angle) => spoke(angle, 0, 20)),
        color,
        2.6,
      ),
      dome(disc(0, 0, 9), color, 0.8),
      rod(path('M-20 0Q0-14 20 0'), 1.6, STEEL),
    ],
  },
  'lamp-post': {
    color: IRON,
    light: { color: CANDLELIGHT, radius: 6 },
    words: 'street lantern',
    draw: ({ color }) => [
      tint(disc(0, 14, 32), '#ffc85a30'),
      standing(
        12,
        slab(disc(0, -28, 11), color, 0.7),
        rod(path('M0-28V10'), 4, color),
        flat(box(0, 14, 32, 32, 2), '#ffd978'),
      ),
      at(
        0,
        14,
        around(4, (angle) => at(0, 0, facet(path('M0 0L-10-10H10Z'), color, 0), angle)),
      ),
    ],
  },
};
