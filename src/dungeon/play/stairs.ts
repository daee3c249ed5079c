import { isStairs } from '../../plan/stairs-of.ts';
import type { Survey } from '../dig/survey.ts';
import type { Cell } from '../../grid/cell.ts';
import type { ItemOf } from '../../model/items.ts';
import type { Random } from '../../model/random.ts';
import type { Site, Space } from '../dig/site.ts';
import { SettingsRefusal } from '../settings.ts';
import { freeCells, putItem, turnToward, wallSides } from './spots.ts';

/** Stairs whose place is settled before the Level is dug. */
export interface Landing extends Cell {
  readonly item: ItemOf<'stairs'>;
}

export function stairsItem(direction: 'up' | 'down', entrance = false): ItemOf<'stairs'> {
  return { type: 'stairs', direction, entrance, link: null };
}

export function putStairs(site: Site, cell: number, item: ItemOf<'stairs'>): void {
  const [wall] = wallSides(site, cell);
  putItem(site, cell, { item, turn: wall === undefined ? 0 : turnToward(site, wall) });
}

/** Puts stairs in the first of the rooms that has a good place for them, and returns that room. */
export function placeStairs(
  site: Site,
  random: Random,
  rooms: readonly Space[],
  item: ItemOf<'stairs'>,
  suits: (cell: Cell) => boolean = () => true,
): Space {
  const isSuitable = (cell: number) => suits(site.cellOf(cell));
  const isSnug = (cell: number) =>
    wallSides(site, cell).length > 0 && site.steps(cell).every((step) => !site.marked[cell + step]);
  const choices = [
    (room: Space) => freeCells(site, room).filter((cell) => isSnug(cell) && isSuitable(cell)),
    (room: Space) => freeCells(site, room).filter(isSuitable),
    (room: Space) => room.cells.filter((cell) => !site.occupied[cell]),
  ];
  for (const cellsOf of choices) {
    const room = rooms.find((candidate) => cellsOf(candidate).length > 0);
    if (!room) continue;
    putStairs(site, random.pick(cellsOf(room)), item);
    return room;
  }
  throw new SettingsRefusal({
    levels: 'There is no space left for stairs. Make the level or its rooms larger.',
  });
}

/** The new rooms, with those at the edge of the dungeon first. */
export function outermostRooms(site: Site, random: Random): Space[] {
  const { bounds } = site;
  const inset = ({ box }: Space) =>
    Math.min(
      box.row - bounds.row,
      box.col - bounds.col,
      bounds.row + bounds.height - box.row - box.height,
      bounds.col + bounds.width - box.col - box.width,
    );
  return random.shuffled(site.newRooms()).toSorted((a, b) => (inset(a) >> 2) - (inset(b) >> 2));
}

/** Where a party arrives on a Level as it stands: at the entrance, or else at stairs that lead up. */
export function arrivalSpace({ site, items }: Survey): Space | null {
  const stairs = items.filter(isStairs).filter((cell) => site.contains(cell));
  const arrival =
    stairs.find(({ item }) => item.entrance) ?? stairs.find(({ item }) => item.direction === 'up');
  return arrival ? site.spaceAt(site.index(arrival.row, arrival.col)) : null;
}
