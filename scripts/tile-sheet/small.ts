// The large things again, each drawn for a single cell. A cramped room is furnished with these.
import { chance, tone } from './art.ts';
import { foliage, LYING, SKULL, spike, STANDING } from './finds.ts';
import { FURNITURE, type Drawing } from './furniture.ts';
import * as P from './palette.ts';

/** These fit themselves to an Art of any size. */
const ELASTIC = [
  'table',
  'bench',
  'counter',
  'workbench',
  'alchemy-table',
  'bookshelf',
  'shelves',
  'altar',
  'fireplace',
  'forge',
  'trough',
];

const tent =
  (ramp: P.Ramp): Drawing =>
  (art) =>
    art.rect(1, 2, 14, 12, (x, y) => {
      const across = Math.abs(x - 6.5);
      if (y < across * 0.8 - 0.5) return null;
      if (y < across * 0.8 + 5) return ramp[across < 1 ? 4 : x < 7 ? 3 : 2];
      return across < (y - 5) * 0.45 ? P.VOID : ramp[1];
    });

const tomb =
  (ramp: P.Ramp, inlay: string): Drawing =>
  (art) =>
    art.box(4, 1, 8, 13, 2, ramp).rect(7, 3, 2, 7, inlay).rect(6, 5, 4, 1, inlay);

export const SMALL_STANDING: Record<string, Drawing> = {
  ...Object.fromEntries(ELASTIC.map((name) => [name, FURNITURE[name]])),
  boulders: STANDING.rubble,
  tent: tent(P.CLOTH),
  pavilion: tent(P.BLUE),
  coffin: tomb(P.WOOD, P.WOOD[1]),
  sarcophagus: tomb(P.STONE, P.GOLD[3]),
  bed: (art) =>
    art.box(3, 1, 10, 13, 1, P.WOOD).box(4, 2, 8, 4, 1, P.BONE).box(4, 6, 8, 7, 1, P.BLUE),
  bedroll: (art) => art.box(4, 1, 8, 13, 1, P.TURF).box(4, 1, 8, 4, 1, P.CLOTH),
  dais: (art) => art.box(1, 3, 14, 11, 2, P.MARBLE).box(3, 3, 10, 7, 2, P.MARBLE),
  grave: (art) =>
    art.oval(3, 6, 10, 8, P.LOAM[1]).oval(3, 6, 10, 7, P.LOAM[4]).box(5, 1, 6, 7, 5, P.STONE),
  barricade: (art) =>
    [2, 8]
      .reduce((it, x) => it.line(x, 13, x + 5, 2, P.WOOD[2]).line(x, 2, x + 5, 13, P.WOOD[3]), art)
      .box(1, 6, 14, 3, 1, P.WOOD),
  log: (art) =>
    art
      .rect(2, 5, 10, 6, (_, y) => tone(P.WOOD, 3.2 - y * 0.45))
      .oval(10, 5, 4, 6, P.WOOD[4])
      .rect(11, 7, 2, 2, P.WOOD[2])
      .glyph(4, 5, '332 .2.', P.TURF),
  skeleton: (art) =>
    art
      .glyph(5, 1, SKULL, P.BONE)
      .glyph(
        3,
        7,
        '.44443332. 4...32...2 3.443332.2 ....32.... ...3..2... ...3..2... ..43..32..',
        P.BONE,
      ),
  tree: (art) =>
    foliage(art.rect(7, 9, 2, 5, P.WOOD[2]), [
      [1, 4, 9],
      [6, 4, 9],
      [3, 1, 10],
    ]),
  pine: (art) =>
    spike(spike(art.rect(7, 11, 2, 3, P.WOOD[1]), 8, 4, 8, P.TURF, 1.3), 8, 1, 6, P.LEAF, 1.4),
  'dead-tree': (art) =>
    art
      .line(7, 8, 3, 3, P.CRAG[3])
      .line(8, 7, 12, 3, P.CRAG[3])
      .line(7, 5, 8, 1, P.CRAG[4])
      .rect(7, 5, 2, 8, (x) => P.CRAG[4 - 2 * x])
      .rect(5, 13, 6, 1, P.CRAG[2]),
  fountain: (art) => FURNITURE.font(art).glyph(5, 1, '.4..4. 4.44.3 ..33..', P.WATER),
};

export const SMALL_LYING: Record<string, Drawing> = {
  rug: LYING.rug,
  pool: (art) =>
    art
      .oval(1, 2, 14, 12, P.CRAG[1])
      .oval(2, 3, 12, 10, (x, y) => P.WATER[Math.hypot(x, y - 0.3) > 1 ? 0 : 2])
      .glyph(5, 7, '33.... ....43', P.WATER),
  'magic-circle': (art) =>
    art
      .oval(1, 1, 14, 14, (x, y) =>
        Math.hypot(x, y) > 0.85 ? P.VIOLET[chance(x * 7, y * 7) < 0.3 ? 4 : 3] : null,
      )
      .line(7, 2, 3, 10, P.VIOLET[3])
      .line(8, 2, 12, 10, P.VIOLET[3])
      .line(3, 10, 12, 10, P.VIOLET[3])
      .rect(7, 7, 2, 2, P.VIOLET[4]),
};
