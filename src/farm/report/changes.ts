import type { Cell } from '../../grid/cell.ts';
import { farmItemName, isSpread, type FarmItem } from '../../model/farm-items.ts';
import { reachDepth } from '../coverage.ts';
import { isEquipment, isFlat, isNature, standingOn, type Standing } from '../pieces.ts';
import { modelKey } from '../reach.ts';
import { CLEARABLE, isWaterable, TILE, type Survey } from '../survey.ts';

/** What turns the farm as it stands into the plan. */
export interface Changes {
  readonly keep: readonly Standing[];
  readonly move: readonly (Standing & { readonly from: Cell })[];
  /** Owned, and not standing yet. */
  readonly place: readonly Standing[];
  readonly craft: readonly Standing[];
  readonly pickUp: readonly Standing[];
  readonly clear: readonly Standing[];
}

function itemKey(item: FarmItem): string {
  return item.type === 'sprinkler' ? modelKey(item) : farmItemName(item);
}

export const placeKey = ({ row, col, item }: Standing) => `${row} ${col} ${itemKey(item)}`;
const inReadingOrder = (a: Cell, b: Cell) => a.row - b.row || a.col - b.col;

const known = new WeakMap<Survey, Changes>();

/** Worked out once for each survey, since the map and the panels all ask. */
export function changesOf(survey: Survey): Changes {
  if (!known.has(survey)) known.set(survey, compare(survey));
  return known.get(survey)!;
}

/** The equipment to set down, if any stays that it could be mistaken for. */
export function newAmongOld({ keep, move, place, craft }: Changes): Standing[] {
  return keep.some(isEquipment) ? [...move, ...place, ...craft].filter(isEquipment) : [];
}

function compare(survey: Survey): Changes {
  const { current, inventory } = survey.farm;
  const planned = standingOn(survey.game, survey.level).toSorted(inReadingOrder);
  const before = new Set(current.map(placeKey));
  const after = new Set(planned.map(placeKey));
  const pickUp = current.filter((old) => !after.has(placeKey(old)));

  const spare = new Map<string, number>();
  const addSpare = (key: string, count: number) => spare.set(key, (spare.get(key) ?? 0) + count);
  for (const entry of inventory) addSpare(modelKey(entry), entry.count);
  for (const { item } of current) addSpare(itemKey(item), -1);

  const move: Changes['move'][number][] = [];
  const place: Standing[] = [];
  const craft: Standing[] = [];
  for (const thing of planned.filter((each) => !before.has(placeKey(each)))) {
    const key = itemKey(thing.item);
    const from = takeNearest(pickUp, thing);
    if (from) move.push({ ...thing, from });
    else if ((spare.get(key) ?? 0) > 0) {
      place.push(thing);
      addSpare(key, -1);
    } else craft.push(thing);
  }
  const keep = planned.filter((thing) => before.has(placeKey(thing)));
  return { keep, move, place, craft, pickUp, clear: thingsToClear(survey) };
}

/** Removes from the list the nearest thing of the same sort, and returns it. */
function takeNearest(things: Standing[], to: Standing): Standing | undefined {
  const distance = ({ row, col }: Cell) => Math.abs(row - to.row) + Math.abs(col - to.col);
  const [nearest] = things
    .filter(({ item }) => itemKey(item) === itemKey(to.item))
    .toSorted((a, b) => distance(a) - distance(b));
  if (nearest) things.splice(things.indexOf(nearest), 1);
  return nearest;
}

/** The grass, debris and trees that are in the way of crops or of something planned. */
export function thingsToClear(survey: Survey): Standing[] {
  const { tiles, farm, pieces } = survey;
  if (!pieces.some(({ item }) => isNature(item))) return [];
  const water = reachDepth(survey, 'sprinkler');
  const standing = new Set(farm.current.map(placeKey));
  const builtOn = new Set<number>();
  for (const piece of pieces) {
    const { item } = piece;
    if (isNature(item) || isFlat(item) || item.type === 'object') continue;
    if (standing.has(placeKey(piece))) continue;
    survey.forEachTile(piece, (index) => builtOn.add(index));
  }
  const isNeeded = (index: number) =>
    builtOn.has(index) ||
    (tiles[index]! & TILE.crop) !== 0 ||
    (farm.goal !== 'crops' && water[index]! > 0 && isWaterable(tiles[index]!));

  const things = pieces
    .filter(({ item }) => isNature(item))
    .flatMap((piece) => {
      const cells: Cell[] = [];
      survey.forEachTile(piece, (index) => {
        if (tiles[index]! & CLEARABLE && isNeeded(index)) cells.push(survey.cellAt(index));
      });
      const listed = isSpread(piece.item) ? cells : cells.slice(0, 1);
      return listed.map((cell) => ({ ...cell, item: piece.item }));
    });
  return things.toSorted(inReadingOrder);
}
