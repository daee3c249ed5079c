// Thick walls as 47-tile blobs, and the thin walls between rooms as 16-tile edge terrains.
import { Art, chance, remembered, TILE, tone, wrap, type Shader } from './art.ts';
import * as P from './palette.ts';

/** A straight wall that shows its face. */
export const FACING_SOUTH = 199;

const FACE = 10;
const CAP = 5;
/** The slot of each neighbour, row by row. */
const NEIGHBOURS = [128, 1, 2, 64, 0, 4, 32, 16, 8];

export interface Masonry {
  readonly cap: P.Ramp;
  /** `y` counts down from the top of the face. */
  readonly face: Shader;
  /** The tone of the top, away from its rims. */
  readonly top: (x: number, y: number) => number;
  readonly isRough?: true;
  /** How many pixels wider than usual its top is. */
  readonly broader?: number;
}

export const STONE_WALL: Masonry = {
  cap: P.STONE,
  face(x, y) {
    const course = Math.floor(y / 3);
    const along = wrap(x + course * 4);
    if (y % 3 === 2 || along % 8 === 7) return P.BRICK[y > 6 ? 0 : 1];
    const light = chance(along >> 3, course, 2) < 0.5 ? 2 : 3;
    return tone(P.BRICK, light + (y % 3 === 0 && along % 8 < 5 ? 1 : 0) - (y > 8 ? 2 : 0));
  },
  top: (x, y) => (x % 8 === 7 || y % 8 === 7 ? 1 : chance(x >> 1, y) < 0.15 ? 3 : 2),
};

const ROCK_WALL: Masonry = {
  cap: P.CAVE,
  isRough: true,
  face(x, y) {
    const rib = [2, 2, 1, 0, 2, 3, 2, 2, 1, 0, 1, 2, 3, 2, 1, 0][wrap(x + (y > 4 ? 1 : 0))];
    return tone(P.CAVE, Math.min(rib + 0.4, 3.4 - y * 0.22));
  },
  top: (x, y) => (chance(wrap(x + (y >> 1)) >> 1, y >> 1, 5) < 0.55 ? 2 : 3),
};

const TIMBER_WALL: Masonry = {
  cap: P.WOOD,
  face(x, y) {
    if (y === 0 || y > 7) return P.WOOD[y === 8 ? 1 : 0];
    if (x % 8 < 2) return P.WOOD[2 - (x % 8)];
    return P.BONE[y === 1 || x % 8 === 2 ? 1 : 2];
  },
  top: (x, y) => (chance(x >> 1, y >> 1, 3) < 0.06 ? 1 : 2),
};

/** `use` ends the names of its parts. */
export const MASONRIES = [
  { use: '', name: 'Stone', masonry: STONE_WALL },
  { use: ':rock', name: 'Cave', masonry: ROCK_WALL },
  { use: ':timber', name: 'Timber', masonry: TIMBER_WALL },
];

/** How far the nearest pixel is that is not in a shape, up to `most`. */
function depthIn(isIn: (x: number, y: number) => boolean, x: number, y: number, most: number) {
  let nearest = most;
  for (let down = -most; down <= most; down++) {
    for (let across = -most; across <= most; across++) {
      if (!isIn(x + across, y + down)) nearest = Math.min(nearest, Math.hypot(across, down));
    }
  }
  return nearest;
}

/** Where a tile's wall meets the ground. Rough rock is worn back, most of all at its corners. */
function footprint(slots: number, isRough: boolean) {
  const third = (at: number) => (at < 0 ? 0 : at < TILE ? 1 : 2);
  const isSolid = (x: number, y: number) => {
    const slot = NEIGHBOURS[third(y) * 3 + third(x)];
    return slot === 0 || (slots & slot) > 0;
  };
  if (!isRough) return isSolid;
  const wear = (at: number) => [0, 0, 0, 1, 1, 2, 1, 1, 0, 0, 1, 1, 1, 0, 0, 0][wrap(at)];
  return (x: number, y: number) => {
    if (!isSolid(x, y)) return false;
    if (third(x) !== 1 || third(y) !== 1) return true;
    const fromSide = Math.min(slots & 64 ? 99 : x, slots & 4 ? 99 : TILE - 1 - x);
    const fromEnd = Math.min(slots & 1 ? 99 : y, slots & 16 ? 99 : TILE - 1 - y);
    const corner = Math.hypot(Math.max(0, 7 - fromSide), Math.max(0, 7 - fromEnd));
    return corner <= 7.2 && fromSide >= wear(y) && fromEnd >= wear(x);
  };
}

export const wallTile = (masonry: Masonry, slots: number): Art =>
  builtOn(new Art(), masonry, footprint(slots, masonry.isRough ?? false));

/** Draws a wall that stands on the solid pixels. */
export function builtOn(
  art: Art,
  masonry: Masonry,
  isSolid: (x: number, y: number) => boolean,
): Art {
  const { cap, face, top, isRough, broader = 0 } = masonry;
  const [height, width] = isRough ? [FACE - 1, CAP + 1 + broader] : [FACE, CAP + broader];
  const isTop = remembered((x, y) => isSolid(x, y) && isSolid(x, y + height));
  return art.fill((x, y) => {
    if (!isSolid(x, y)) return null;
    if (!isTop(x, y)) {
      let below = 0;
      while (below < height && isSolid(x, y + below + 1)) below++;
      const isRim = !isSolid(x - 1, y) || !isSolid(x + 1, y) || (isRough && below === 0);
      return isRim ? P.OUTLINE : face(x, height - 1 - below);
    }
    if (depthIn(isSolid, x, y, 2) <= 1) return P.OUTLINE;
    const depth = depthIn(isTop, x, y, width + 2) + (isRough ? chance(x >> 1, y >> 1) * 1.8 : 0);
    if (!isTop(x, y + 1)) return cap[4];
    if (depth > width + 1) return P.VOID;
    if (depth > width) return cap[0];
    if (depth > width - 1) return cap[1];
    return tone(cap, top(x, y) + (depthIn(isSolid, x, y, 3) <= 2 ? 1 : 0));
  });
}

/** Its middle lies on a corner of the cells, and its arms along their edges. */
export function thinWallTile({ cap, face, top }: Masonry, slots: number): Art {
  const isTop = (x: number, y: number) => {
    const [isColumn, isRow] = [x >= 6 && x < 10, y >= 4 && y < 7];
    if (isColumn) return isRow || (slots & (y < 4 ? 1 : 16)) > 0;
    return isRow && (slots & (x < 6 ? 64 : 4)) > 0;
  };
  const wall = new Art(TILE + 4, TILE + 4).fill((left, upper) => {
    const [x, y] = [left - 2, upper - 2];
    if (isTop(x, y)) {
      const light = !isTop(x, y + 1) ? 4 : top(wrap(x), wrap(y)) + (isTop(x - 1, y) ? 0 : 1);
      return tone(cap, light);
    }
    const drop = [1, 2, 3, 4].find((rows) => isTop(x, y - rows));
    return drop ? face(wrap(x), drop + 2) : null;
  });
  return new Art().lay(wall.outlined().shadowed(), -2, -2);
}

/** What hangs on the face of a stone wall now and then. */
export const WALL_ORNAMENTS: readonly ((art: Art) => Art)[] = [
  (art) => art.glyph(5, 7, '..0... .00... ..000. ...0.0 ..0...', P.BRICK),
  (art) => art.glyph(3, 6, '23322.232 .221...21 .12....1. ..1....2. ..2......', P.TURF),
  (art) =>
    art.glyph(5, 6, 'gggggg .3221. .3gg1. .3gg1. .3221. .3221. .2..1.', P.RED, { g: P.GOLD[2] }),
  (art) =>
    art
      .oval(2, 5, 12, 10, (x, y) => (Math.hypot(x, y) < 0.65 ? '#8a6660' : null))
      .glyph(6, 5, '.2.. .32. 2432 3443 .33. iiii .ww. .ww.', P.FIRE, {
        i: P.IRON[0],
        w: P.WOOD[2],
      }),
];

/** Lies on the floor at the foot of a wall's face. */
export const wallShadow = () =>
  new Art().rect(0, 0, TILE, 2, P.SHADOW).rect(0, 2, TILE, 2, P.FAINT_SHADOW);
