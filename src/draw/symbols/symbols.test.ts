import { describe, expect, test } from 'vitest';
import { shadowReach } from '../../model/item-frame.ts';
import { SYMBOL_DEPTHS } from '../../model/symbol-depths.ts';
import { LOOK_TABLE } from '../looks/looks.ts';
import { fitted, paintSymbol } from './paint.ts';
import { stairsSymbol } from './stairs.ts';
import { findSymbols, SYMBOL_GROUPS, symbolOf } from './symbols.ts';

const NAMES = Object.values(SYMBOL_GROUPS).flatMap(Object.keys);
const RELEASED =
  `table round-table chair bench bed desk bookshelf counter throne rug fireplace chest
  barrel crate sack cauldron anvil weapon-rack altar pillar statue coffin brazier well fountain trap
  pit trapdoor ladder lever cage bones web mine-cart monster treasure tree pine bush rock rubble
  mushrooms crystal pool campfire tent mountain hill marsh house castle boat`.split(/\s+/);

/** The colours that a symbol is drawn in, and the points that its outlines pass through. */
function drawn(symbol, look, [width, height] = symbol.size ?? [1, 1], variant = 0) {
  const [colors, points] = [[], []];
  let matrix;
  const add = (...numbers) => points.push(numbers.slice(-2));
  const sink = { moveTo: add, lineTo: add, bezierCurveTo: add, closePath() {} };
  const draw = (path, color) => colors.push(color) && path.transformed(matrix).trace(sink);
  const surface = {
    fill: draw,
    stroke: (path, { color }) => draw(path, color),
    group: (settings, inner) => (matrix = settings.matrix) && inner(),
  };
  const showing = { centre: { x: 0, y: 0 }, width, height, turn: 0, variant };
  paintSymbol({ surface, look, scale: 100 }, symbol, showing);
  return { colors, points };
}

test('every released name is still drawn, and no name is in two groups', () => {
  expect(NAMES).toEqual(expect.arrayContaining([...RELEASED, ...SYMBOL_DEPTHS.keys()]));
  expect(new Set(NAMES).size).toBe(NAMES.length);
});

test('every symbol, with its shadow, keeps to any box that it is given', () => {
  const strays = NAMES.flatMap((name) =>
    [symbolOf(name).size ?? [1, 1], [1, 1], [1, 4], [5, 3]].flatMap(([width, height], variant) => {
      const reach = shadowReach({ width, height });
      const { points } = drawn(symbolOf(name), LOOK_TABLE.painted, [width, height], variant);
      const isInside = ([x, y]) =>
        Math.abs(x) <= width / 2 + reach && Math.abs(y) <= height / 2 + reach;
      return points.length > 0 && points.every(isInside)
        ? []
        : [`${name} in ${width} by ${height}`];
    }),
  );
  expect(strays).toEqual([]);
});

test('the ink form has no colour of its own', () => {
  const look = { ...LOOK_TABLE.ink, ink: '#000000', floor: '#ffffff', shadow: null };
  const colors = new Set(NAMES.flatMap((name) => drawn(symbolOf(name), look).colors));
  expect([...colors].filter((color) => !/^#(..)\1\1$/.test(color))).toEqual([]);
});

test('no two symbols, and no two variants of one, are drawn alike', () => {
  const drawings = NAMES.map(symbolOf).flatMap((symbol) =>
    Array.from({ length: symbol.variants ?? 1 }, (_, variant) =>
      JSON.stringify(drawn(symbol, LOOK_TABLE.painted, undefined, variant)),
    ),
  );
  expect(new Set(drawings).size).toBe(drawings.length);
});

describe('in a box of another shape', () => {
  test('a round thing is hardly stretched', () => {
    expect(fitted(symbolOf('barrel'), { width: 4, height: 1 })).toMatchObject({
      across: 1.2,
      down: 1,
    });
  });

  test('a long thing lies along it, and is drawn longer instead of stretched', () => {
    const fit = fitted(symbolOf('counter'), { width: 1, height: 5 });
    expect(fit).toEqual({ width: 5, height: 1, across: 1, down: 1, turn: -90 });
  });

  test('a flight of stairs has more treads if it is longer, and not if it is wider', () => {
    const coats = (size) =>
      drawn(stairsSymbol({ direction: 'down' }), LOOK_TABLE.ink, size).colors.length;
    expect(coats([1, 3])).toBeGreaterThan(2 * coats([1, 1]));
    expect(coats([3, 1])).toBe(coats([1, 1]));
  });
});

test('a search takes words in any order, and knows other words for a thing', () => {
  const found = (search) => findSymbols(search).flatMap(({ names }) => names);
  expect(found('Table round')).toEqual(['round-table']);
  expect(found('sewer drain')).toEqual(['grate', 'manhole', 'outfall']);
  expect(found(' ')).toEqual(NAMES);
});
