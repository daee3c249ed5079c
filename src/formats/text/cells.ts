import type { Region } from '../../grid/region.ts';
import { colorFrom, parseColor } from '../../model/color.ts';
import { edit } from '../../model/draft.ts';
import { createGame } from '../../model/edits/levels.ts';
import { addRoom, updateRoom } from '../../model/edits/rooms.ts';
import { addTilexes, type NewTilex } from '../../model/edits/tilexes.ts';
import { BLANK_FARM, GROUND_SIGNS, GROUNDS } from '../../model/farm-items.ts';
import { checkLevelSize } from '../../model/limits.ts';
import type { Game } from '../../model/records.ts';
import type { Color } from '../../model/values.ts';
import { regionsByValue } from '../input/regions.ts';

/** A value for each cell, row by row. Short rows end in empty cells. */
type Cells = readonly ArrayLike<string>[];

const GROUND_OF_SIGN = new Map(GROUNDS.map((ground) => [GROUND_SIGNS[ground], ground]));

export function isSign(value: string): boolean {
  return GROUND_OF_SIGN.has(value.toLowerCase());
}

export function isBit(value: string): boolean {
  return value === '0' || value === '1';
}

function isFloorOrRock(value: string): boolean {
  return value === '.' || value === '#';
}

function regionsOf(cells: Cells, height: number, width: number): Map<string, Region> {
  const numbers = new Map<string, number>([['', 0]]);
  const values = new Uint32Array(height * width);
  cells.forEach((row, at) => {
    for (let col = 0; col < row.length; col++) {
      const value = row[col]!;
      if (!numbers.has(value)) numbers.set(value, numbers.size);
      values[at * width + col] = numbers.get(value)!;
    }
  });
  const names = [...numbers.keys()];
  const regions = regionsByValue(values, { row: 0, col: 0, height, width });
  return new Map(Array.from(regions, ([number, region]) => [names[number]!, region]));
}

/** Steps round the colour wheel by the golden angle, so that neighbours in the list differ. */
function distinctColor(index: number): Color {
  const hue = index * 2.4 + 2.1;
  const channel = (phase: number) => 180 - 22 * (index % 3) + 65 * Math.cos(hue - phase);
  return colorFrom(channel(0), channel((2 * Math.PI) / 3), channel((4 * Math.PI) / 3));
}

function paintOfValue(value: string, index: number): NewTilex {
  const color = value.startsWith('#') ? parseColor(value) : null;
  return color ? { color } : { name: value, color: distinctColor(index) };
}

/**
 * A game of one Level. Ones among zeroes, or dots among hashes, are a room's floor; the other
 * signs make a farm's ground; any other values become a painted Tilex each. `meaning` settles it.
 */
export function gameFromCells(name: string, cells: Cells, meaning?: 'ground' | 'paints'): Game {
  const height = cells.length;
  const width = cells.reduce((most, row) => Math.max(most, row.length), 0);
  checkLevelSize(height, width);
  const regions = regionsOf(cells, height, width);
  const values = [...regions.keys()];

  if (!meaning && (values.every(isBit) || values.every(isFloorOrRock))) {
    const floor = regions.get('1') ?? regions.get('.');
    return edit(createGame(name, { height, width }), (draft) => {
      if (floor) addRoom(draft, 0, { floor });
    });
  }
  const isFarm = meaning !== 'paints' && values.every(isSign);
  const farm = isFarm ? BLANK_FARM : null;
  return edit(createGame(name, { height, width, look: 'plain', farm }), (draft) => {
    const tilexes = Array.from(regions, ([value, region], index): NewTilex => {
      if (isFarm) return { region, ground: GROUND_OF_SIGN.get(value.toLowerCase()) };
      return { region, ...paintOfValue(value, index) };
    });
    if (isFarm) updateRoom(draft, 0, { name: 'Ground' });
    addTilexes(draft, 0, tilexes);
  });
}
