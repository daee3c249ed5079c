// Doors and thin walls for the edges of hexes. Each is drawn for any line through its tile's middle.
import type { Point } from '../../../src/grid/cell.ts';
import { tone, type Art } from '../art.ts';
import * as P from '../palette.ts';
import type { Masonry } from '../walls.ts';

/** `reach` leads from the middle of an edge to its lower or its right end. */
export type Fitting = (art: Art, reach: Point) => Art;

/** `along` is in pixels from the edge's middle, and `rise` from the ground. Null leaves a gap. */
type Surface = (along: number, rise: number) => string | null;

interface Slab {
  readonly from: number;
  readonly to: number;
  readonly half: number;
  readonly height: number;
  readonly face: Surface;
  readonly top: Surface;
}

/** A thing's foot is drawn this far below its edge, so that its bulk lies on the edge. */
const DROP = 3;

function raise(art: Art, reach: Point, { from, to, half, height, face, top }: Slab): Art {
  const length = Math.hypot(reach.x, reach.y);
  for (let rise = 0; rise <= height; rise++) {
    art.fill((left, upper) => {
      const [x, y] = [left + 0.5 - art.width / 2, upper + 0.5 - art.height / 2 + rise - DROP];
      const along = (x * reach.x + y * reach.y) / length;
      const aside = (y * reach.x - x * reach.y) / length;
      if (along < from || along > to || Math.abs(aside) > half) return null;
      return (rise === height ? top : face)(along, rise);
    });
  }
  return art;
}

const post = (middle: number): Slab => ({
  from: middle - 1.6,
  to: middle + 1.6,
  half: 2.6,
  height: 7,
  face: (_, rise) => P.STONE[rise % 3 === 0 ? 1 : 2],
  top: () => P.STONE[4],
});

const framed =
  (leaf: Partial<Slab> | null, finish: (art: Art) => Art = (art) => art): Fitting =>
  (art, reach) => {
    raise(art, reach, post(-7));
    if (leaf) raise(art, reach, { ...LEAF, ...leaf });
    return finish(raise(art, reach, post(7)))
      .outlined()
      .shadowed();
  };

const LEAF: Slab = {
  from: -5.5,
  to: 5.5,
  half: 1.7,
  height: 6,
  face: (along, rise) => (rise === 1 ? P.IRON[1] : P.WOOD[Math.floor(along + 9) % 3 ? 3 : 2]),
  top: (along) => P.WOOD[Math.floor(along + 9) % 3 ? 3 : 2],
};
const bars: Surface = (along, rise) =>
  Math.floor(along + 9) % 3 === 1 ? P.IRON[4] : rise % 4 === 2 ? P.IRON[2] : null;

const wall = ({ cap, face }: Masonry): Slab => ({
  from: -7.8,
  to: 7.8,
  half: 2,
  height: 4,
  face: (along, rise) => face(Math.floor(along + 16), 6 - rise),
  top: (along) => tone(cap, Math.floor(along + 16) % 7 === 5 ? 2 : 3),
});

/** It has no outline at its ends, where the next piece joins it. */
export const thinWall =
  (masonry: Masonry, more: Partial<Slab> = {}): Fitting =>
  (art, reach) => {
    const slab = { ...wall(masonry), ...more };
    const dark = () => P.OUTLINE;
    const rim = { ...slab, from: -6.5, to: 6.5, half: slab.half + 1, face: dark, top: dark };
    return raise(raise(art, reach, rim), reach, slab);
  };

export const doorFittings = (stone: Masonry): Record<string, Fitting> => ({
  door: framed({}, (art) => art.rect(art.width / 2, art.height / 2, 1, 2, P.GOLD[3])),
  'open-door': framed({ to: -3 }),
  'locked-door': framed({}, (art) =>
    art.glyph(art.width / 2 - 2, art.height / 2 - 3, '.33. 3..2 4332 3002 3221', P.GOLD),
  ),
  portcullis: framed({ half: 0.8, face: bars, top: bars }),
  archway: framed(null),
  'secret-door': thinWall(stone, {
    top: (along) => (Math.floor(along + 16) % 3 ? P.VIOLET[3] : P.STONE[2]),
  }),
  window: thinWall(stone, {
    face: (along, rise) => (Math.abs(along) > 4.5 || rise === 0 ? P.BRICK[3] : P.BLUE[3]),
    top: (along) => (Math.abs(along) > 4.5 ? P.STONE[3] : P.BLUE[4]),
  }),
});
