import type { Box, Cell } from '../../grid/cell.ts';
import type { InteriorName } from '../maps/names.ts';

/** What stands in a room when it is built: a catalogue id, and the tiles that have one each. */
type Fixture = readonly [id: string, tiles: Box];

interface Interior {
  /** Where the player appears. */
  readonly entry: Cell;
  readonly fixtures: readonly Fixture[];
  /** The feeding bench, or a slime hutch's water troughs. */
  readonly trough?: Box;
  /** Whether the trough fills itself, so that nobody has to reach it. */
  readonly feedsItself?: boolean;
}

const inRow = (row: number, col: number, width = 1): Box => ({ row, col, height: 1, width });

const barn = (animals: number): Interior => ({
  entry: { row: 14, col: 11 },
  fixtures: [['feed-hopper', inRow(3, 6)]],
  trough: inRow(3, 8, animals),
});

const coop = (animals: number, ...more: Fixture[]): Interior => ({
  entry: { row: 9, col: 2 },
  fixtures: [['feed-hopper', inRow(3, 3)], ...more],
  trough: inRow(3, 6, animals),
});

const INCUBATOR: Fixture = ['incubator', inRow(3, 2)];

export const INTERIORS: Record<InteriorName, Interior> = {
  shed: { entry: { row: 13, col: 6 }, fixtures: [] },
  'big-shed': { entry: { row: 16, col: 9 }, fixtures: [] },
  barn: barn(4),
  'big-barn': barn(8),
  'deluxe-barn': { ...barn(12), feedsItself: true },
  coop: coop(4),
  'big-coop': coop(8, INCUBATOR),
  'deluxe-coop': { ...coop(12, INCUBATOR), feedsItself: true },
  'slime-hutch': {
    entry: { row: 12, col: 8 },
    fixtures: [['slime-incubator', inRow(4, 1)]],
    trough: { row: 6, col: 16, height: 4, width: 1 },
  },
  cellar: {
    entry: { row: 2, col: 3 },
    fixtures: [8, 10, 12].map((row) => ['cask', inRow(row, 6, 11)]),
  },
  'farm-cave': { entry: { row: 11, col: 8 }, fixtures: [] },
};
