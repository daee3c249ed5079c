// Doors and stairs. A door's tile is centred on its edge: first in a wall that runs across, then down.
import { Art, tone } from './art.ts';
import * as P from './palette.ts';
import { STONE_WALL, thinWallTile } from './walls.ts';

type Pair = readonly [across: Art, down: Art];

function framed(across: (art: Art) => Art, down: (art: Art) => Art): Pair {
  const posts = (art: Art) => art.box(0, 1, 2, 11, 8, P.STONE).box(14, 1, 2, 11, 8, P.STONE);
  const sill = new Art().rect(2, 7, 12, 4, (_, y) => P.MARBLE[y === 3 ? 0 : 1]);
  const upright = down(new Art()).box(5, 0, 6, 3, 1, P.STONE).box(5, 13, 6, 3, 1, P.STONE);
  return [
    sill.lay(posts(across(new Art())).outlined().shadowed()),
    new Art().rect(6, 3, 4, 10, P.MARBLE[1]).lay(upright.outlined().shadowed()),
  ];
}

const boards = (x: number, y: number) => P.WOOD[y === 0 ? 4 : x % 3 === 2 ? 1 : y < 5 ? 3 : 2];
const leaf = (art: Art) =>
  art.rect(2, 2, 12, 9, boards).rect(2, 4, 12, 1, P.IRON[1]).rect(2, 9, 12, 1, P.IRON[1]);
const leafDown = (art: Art) =>
  art.rect(6, 3, 4, 10, (x, y) => (y === 2 || y === 7 ? P.IRON[1] : P.WOOD[4 - x]));
const PADLOCK = '.33. 3..2 4332 3002 3221';
const bars = (x: number, y: number) =>
  x % 3 === 1 ? P.IRON[y ? 3 : 4] : y % 4 === 1 ? P.IRON[2] : null;
const SEAM = { s: P.VIOLET[3], w: P.VIOLET[4] };

export const DOOR_ART: Record<string, Pair> = {
  door: framed(
    (art) => leaf(art).rect(11, 6, 1, 2, P.GOLD[3]),
    (art) => leafDown(art).dot(5, 8, P.GOLD[3]).dot(10, 8, P.GOLD[2]),
  ),
  'open-door': framed(
    (art) => art.rect(2, 3, 3, 11, (x, y) => (y === 3 || y === 8 ? P.IRON[1] : P.WOOD[3 - x])),
    (art) => art.rect(8, 2, 7, 5, boards),
  ),
  'locked-door': framed(
    (art) => leaf(art).glyph(6, 4, PADLOCK, P.GOLD),
    (art) => leafDown(art).glyph(6, 5, PADLOCK, P.GOLD),
  ),
  'secret-door': [
    thinWallTile(STONE_WALL, 68).glyph(
      3,
      4,
      'ww.ww.ww.w s........s .......... s........s s........s .......... s........s',
      P.VIOLET,
      SEAM,
    ),
    thinWallTile(STONE_WALL, 17).glyph(
      6,
      3,
      'wwww .... s..s s..s .... s..s s..s .... wwww',
      P.VIOLET,
      SEAM,
    ),
  ],
  portcullis: framed(
    (art) => art.rect(2, 2, 12, 9, bars),
    (art) => art.rect(7, 3, 2, 10, (x, y) => P.IRON[y % 3 === 1 ? 4 - x : 1]),
  ),
  archway: framed(
    (art) => art,
    (art) => art,
  ),
  window: [
    thinWallTile(STONE_WALL, 68)
      .rect(3, 6, 10, 5, P.WOOD[1])
      .glyph(4, 7, '4332.432 3322.322 3222.222', P.BLUE),
    thinWallTile(STONE_WALL, 17)
      .rect(6, 3, 4, 10, P.WOOD[1])
      .glyph(7, 4, '43 33 32 .. 43 33 32 22', P.BLUE),
  ],
};

function flight(tread: (step: number, row: number) => string, narrows: boolean): Art {
  return new Art()
    .fill(P.OUTLINE)
    .box(1, 0, 2, 15, 2, P.STONE)
    .box(13, 0, 2, 15, 2, P.STONE)
    .rect(3, 1, 10, 15, (x, y) => {
      const step = 4 - Math.floor(y / 3);
      const inset = narrows ? step >> 1 : 0;
      return x < inset || x > 9 - inset ? P.VOID : tread(step, y % 3);
    });
}

export const STAIR_ART: Record<string, Art> = {
  'stairs-up': flight(
    (step, row) => tone(P.MARBLE, row === 2 ? step / 3 : 2.6 + step / 3 - row),
    false,
  ),
  'stairs-down': flight(
    (step, row) => (step === 4 ? P.VOID : tone(P.STONE, 3.4 - step - (row === 0 ? -0.6 : row / 2))),
    true,
  ),
};

export const BRIDGE: Art = new Art()
  .rect(0, 2, 16, 12, (x, y) => P.WOOD[x % 4 === 3 ? 1 : (x * 7 + y * 3) % 11 === 0 ? 2 : 3])
  .rect(0, 1, 16, 2, (x, y) => P.WOOD[y ? 1 : x % 8 < 2 ? 4 : 2])
  .rect(0, 12, 16, 2, (x, y) => P.WOOD[y ? 1 : x % 8 < 2 ? 4 : 2])
  .outlined()
  .shadowed();
