import { expect, test } from 'vitest';
import { blankTerrain, blankTerrainSet, blankTileset, detailsOf } from '../tileset.ts';
import { chooseTile, terrainTiles } from './choose.ts';
import { HEX_SLOTS, posedLabels, SLOT_STEPS } from './labels.ts';
import { blobMask, LAYOUTS } from './layouts.ts';

const WHOLE = [0, 1, 0, 1, 0, 1, 0, 1];
const TOP_RIGHT = [0, 1, 0, 0, 0, 0, 0, 0];
const CELL = { row: 0, col: 0 };

function tilesOf(labels, fields = {}) {
  const tiles = labels.map((each, id) => ({ id, labels: each }));
  const set = { ...blankTerrainSet('', 'corner'), terrains: [blankTerrain('', '#ff0000')], tiles };
  return terrainTiles({ ...blankTileset(''), ...fields }, set);
}

test('variants are drawn in proportion to their probabilities, and never at 0', () => {
  const weighted = [3, 1, 0].map((probability, id) => ({
    ...detailsOf(blankTileset(''), id),
    probability,
  }));
  const tiles = tilesOf([WHOLE, WHOLE, WHOLE], { tiles: weighted });
  const counts = [0, 0, 0];
  for (let at = 0; at < 10_000; at++) {
    counts[chooseTile(tiles, WHOLE, { row: Math.floor(at / 100), col: at % 100 }).id]++;
  }
  expect(counts[0] / 10_000).toBeCloseTo(0.75, 1.5);
  expect(counts[2]).toBe(0);
});

test('a tile is flipped or turned only where the set allows it', () => {
  const off = { flipX: false, flipY: false, turn: false, preferPlain: true };
  const chosen = (allowed, slot) =>
    chooseTile(
      tilesOf([TOP_RIGHT], { transformations: { ...off, ...allowed } }),
      SLOT_STEPS.map((_, at) => Number(at === slot)),
      CELL,
    );
  expect(chosen({}, 7)).toBeNull();
  expect(chosen({ flipX: true }, 7)).toMatchObject({ flipX: true, flipY: false, turn: 0 });
  expect(chosen({ flipX: true }, 3)).toBeNull();
  expect(chosen({ flipY: true }, 3)).toMatchObject({ flipX: false, flipY: true, turn: 0 });
  expect(chosen({ turn: true }, 3)).toMatchObject({ flipX: false, turn: 90 });
  expect(chosen({ turn: true, flipX: true }, 1)).toMatchObject({ flipX: false, turn: 0 });
});

test('labels are mirrored first and turned afterwards', () => {
  const posed = posedLabels([1, 2, 3, 4, 5, 6, 7, 8], { flipX: true, flipY: false, turn: 90 });
  expect(posed).toEqual([3, 2, 1, 8, 7, 6, 5, 4]);
});

test.each(Object.entries(LAYOUTS).filter(([, { kind }]) => kind === 'mixed'))(
  '%s has a tile for every neighbourhood',
  (_, { masks }) => {
    const needed = Array.from({ length: 256 }, (__, bits) =>
      blobMask((slot) => Boolean(bits & (1 << slot))),
    );
    expect(new Set(masks.flat().filter((mask) => mask !== null))).toEqual(new Set(needed));
  },
);

test('on hexes, labels go where the picture takes their sides', () => {
  // Clockwise from the right on pointy hexes, and from the lower right on flat ones.
  const sidesAfter = (shape, pose) => {
    const labels = SLOT_STEPS.map((_, slot) => HEX_SLOTS[shape].indexOf(slot) + 1);
    const posed = posedLabels(labels, { flipX: false, flipY: false, turn: 0, ...pose }, shape);
    return HEX_SLOTS[shape].map((slot) => posed[slot]).join('');
  };
  expect(sidesAfter('pointy', { flipX: true })).toBe('432165');
  expect(sidesAfter('pointy', { flipY: true })).toBe('165432');
  expect(sidesAfter('flat', { flipX: true })).toBe('321654');
  expect(sidesAfter('flat', { turn: 60 })).toBe('612345');
  expect(sidesAfter('flat', { turn: 180 })).toBe('456123');
});
