/** Symbols that lie under or over others, whichever was placed first. The rest are at zero. */
const LAYERS: readonly (readonly [depth: number, symbols: readonly string[]])[] = [
  [-2.8, ['dais', 'pool', 'rails', 'rail-bend']],
  [-2.4, ['rug', 'pelt', 'magic-circle', 'slime', 'lily-pads', 'flowers']],
  [-0.5, ['chair', 'stool', 'bench', 'fern', 'reeds', 'rubble']],
  [0.3, ['candles', 'candelabra', 'lantern', 'web']],
  [0.6, ['tree', 'pine', 'dead-tree', 'palm']],
  [0.8, ['monster', 'trap', 'treasure', 'clue']],
];

export const SYMBOL_DEPTHS: ReadonlyMap<string, number> = new Map(
  LAYERS.flatMap(([depth, symbols]) => symbols.map((symbol) => [symbol, depth] as const)),
);
