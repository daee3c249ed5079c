import { boxContains, type Box, type Cell } from '../../grid/cell.ts';
import { boxRegion, regionCells } from '../../grid/region.ts';
import type { Farm } from '../../model/farm-items.ts';
import { INTERIORS } from '../interiors/rooms.ts';
import { isInterior } from './names.ts';
import unbuildable from './unbuildable.json' with { type: 'json' };

/** Row, column, height and width. */
type Area = readonly number[];
type Places = Readonly<Record<string, Area>>;

const USUAL: Places = {
  'the east exit': [15, 79, 4, 1],
  'the south exit': [64, 40, 1, 2],
  'the north exit': [0, 40, 1, 2],
  'the cave': [6, 34, 1, 1],
  'the shrine': [8, 7, 1, 3],
};

/** The last tiles that the player stands on before each way out. */
const EXITS = new Map<string | null, Places>(
  Object.entries<Places>({
    standard: USUAL,
    riverland: USUAL,
    forest: USUAL,
    wilderness: USUAL,
    hilltop: { ...USUAL, 'the east exit': [16, 79, 3, 1] },
    fourcorners: { ...USUAL, 'the cave': [36, 30, 1, 1] },
    beach: {
      ...USUAL,
      'the east exit': [16, 80, 3, 1],
      'the south exit': [104, 81, 1, 3],
      'the cave': [16, 34, 1, 1],
    },
    meadowlands: {
      'the east exit': [21, 99, 3, 1],
      'the south exit': [74, 52, 1, 2],
      'the north exit': [0, 63, 1, 2],
      'the cave': [55, 88, 1, 1],
      'the shrine': [10, 13, 1, 3],
    },
    greenhouse: { 'the door': [23, 10, 1, 1] },
    'ginger-island': {
      'the house': [40, 77, 1, 1],
      'the way to the dock': [39, 105, 4, 1],
      'the farm cave': [34, 96, 1, 1],
      'the crystal cave': [4, 61, 1, 1],
      'the shipwreck': [92, 59, 1, 1],
    },
  }),
);

/** Ground that takes objects, but where the carpenter will not build. */
const UNBUILDABLE = new Map<string | null, readonly Area[]>(Object.entries(unbuildable));

function boxOf({ origin }: Farm, [row = 0, col = 0, height = 0, width = 0]: Area): Box {
  return { row: row + (origin?.row ?? 0), col: col + (origin?.col ?? 0), height, width };
}

function areasOf({ map, mod }: Farm): (readonly [string, Area])[] {
  const at = (name: string, { row, col }: Cell) => [name, [row, col, 1, 1]] as const;
  if (isInterior(map)) return [at('the door', INTERIORS[map].entry)];
  if (!mod) return Object.entries(EXITS.get(map) ?? {});
  const exits = mod.exits.map((exit) => at('exit tile', exit));
  return mod.caveMouth ? [...exits, at('the cave', mod.caveMouth)] : exits;
}

/** On a map with no farmhouse of its own, the player comes in by the first. */
export function exitsOf(farm: Farm): { name: string; cells: Cell[] }[] {
  return areasOf(farm).map(([name, area]) => ({
    name,
    cells: regionCells(boxRegion(boxOf(farm, area))),
  }));
}

export function caveMouthOf(farm: Farm): Cell | undefined {
  return exitsOf(farm).find(({ name }) => name === 'the cave')?.cells[0];
}

export function refusesBuildings(farm: Farm, { row, col }: Cell): boolean {
  const ofMod = farm.mod?.unbuildable.map((run) => [run.row, run.col, 1, run.width]);
  const areas = ofMod ?? UNBUILDABLE.get(farm.map) ?? [];
  return areas.some((area) => boxContains(boxOf(farm, area), row, col));
}
