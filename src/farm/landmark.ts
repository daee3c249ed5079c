import type { Cell } from '../grid/cell.ts';
import { doorsteps } from './buildings.ts';
import { INTERIORS } from './interiors/rooms.ts';
import { isInterior } from './maps/names.ts';
import { TILE, type Survey } from './survey.ts';

/** A tile that the player can find in the game, which shows no coordinates. */
export interface Landmark extends Cell {
  readonly name: string;
}

const GREENHOUSE_DOOR = { row: 23, col: 10, name: 'the tile just inside the greenhouse door' };
/** The island's main field lies east of its river, from this tile on. */
const ISLAND_FIELD = { row: 42, col: 56 };

export function landmarkOf(survey: Survey): Landmark {
  const { pieces, farm, tiles } = survey;
  if (isInterior(farm.map)) {
    const name =
      farm.map === 'cellar'
        ? 'the left tile of the stairs, where you come in'
        : 'the tile just inside the door';
    return { ...INTERIORS[farm.map].entry, name };
  }
  const house = pieces.find(({ item }) => item.type === 'building' && item.kind === 'farmhouse');
  if (house) {
    return { ...doorsteps(house)[0]!, name: 'the tile below the farmhouse steps' };
  }
  if (farm.map === 'greenhouse') return GREENHOUSE_DOOR;
  const gate = pieces.find(({ item }) => item.type === 'fence' && item.kind === 'gate');
  if (gate) return { row: gate.row, col: gate.col, name: 'the gate' };
  const from = farm.map === 'ginger-island' ? ISLAND_FIELD : { row: 0, col: 0 };
  const first = tiles.findIndex((tile, index) => {
    if (!(tile & TILE.tillable)) return false;
    const { row, col } = survey.cellAt(index);
    return row >= from.row && col >= from.col;
  });
  return { ...survey.cellAt(Math.max(0, first)), name: 'the first tile of the field’s top row' };
}

/** Where a layout gathers. */
export function spotOf(survey: Survey): Cell {
  const { row, col } = survey.farm.spot ?? landmarkOf(survey);
  return { row, col };
}

/** "5 down, 3 left". */
export function stepsBetween(from: Cell, to: Cell): string {
  const way = (steps: number, less: string, more: string) =>
    steps === 0 ? [] : [`${Math.abs(steps)} ${steps < 0 ? less : more}`];
  const ways = [
    ...way(to.row - from.row, 'up', 'down'),
    ...way(to.col - from.col, 'left', 'right'),
  ];
  return ways.join(', ') || 'on the landmark';
}
