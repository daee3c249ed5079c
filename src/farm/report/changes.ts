import { sameCell, type Cell } from '../../grid/cell.ts';
import { regionCells, subtract, uniteAll, type Region } from '../../grid/region.ts';
import { isSpread, type FarmItem } from '../../model/farm-items.ts';
import { levelBox } from '../../model/lookup.ts';
import { isEquipment, isNature, standingOn, type Standing } from '../pieces.ts';
import { modelKey } from '../reach.ts';
import { isPlantable, type Survey } from '../survey.ts';
import { itemKey, placeKey, sceneryOn, sceneryRegion, sceneryToday, Today } from '../today.ts';
import { thingsToClear } from './clearing.ts';
import { Leftovers } from './leftovers.ts';
import { shoppingFor, type Shopping, type Upgrade } from './shopping.ts';

/** What turns the farm as it stands into the plan. */
export interface Changes {
  /** The equipment, fences and buildings that stay. */
  readonly keep: readonly Standing[];
  readonly move: readonly (Standing & { readonly from: Cell })[];
  /** Owned, and not standing yet. */
  readonly place: readonly Standing[];
  /** Crafted, bought or built. */
  readonly craft: readonly Standing[];
  readonly upgrade: readonly (Standing & Upgrade)[];
  /** Crops, hoed soil, trees and grass. */
  readonly plant: readonly Standing[];
  /** Taken away, and neither grass, debris nor a tree. */
  readonly pickUp: readonly Standing[];
  readonly clear: readonly Standing[];
}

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

/** The sprinklers' and scarecrows' part of a plan, with the clearing that an earlier plan lacked. */
export function equipmentWork(changes: Changes, earlier: Changes): Changes {
  const cleared = new Set(earlier.clear.map(placeKey));
  return {
    keep: changes.keep.filter(isEquipment),
    move: changes.move.filter(isEquipment),
    place: changes.place.filter(isEquipment),
    craft: changes.craft.filter(isEquipment),
    pickUp: changes.pickUp.filter(isEquipment),
    upgrade: [],
    plant: [],
    clear: changes.clear.filter((thing) => !cleared.has(placeKey(thing))),
  };
}

/** What has to be made or bought, but for the seeds of crops. */
export function billFor(...changes: readonly Changes[]): Shopping {
  const bought = changes.flatMap(({ craft, plant }) => [
    ...craft,
    ...plant.filter(({ item }) => item.type !== 'plot'),
  ]);
  return shoppingFor(
    bought.map(({ item }) => item),
    changes.flatMap(({ upgrade }) => upgrade),
  );
}

type Scenery = ReturnType<typeof sceneryOn>;

const isBareSoil = (item: FarmItem) => item.type === 'plot' && item.crop === '';

/** What one record of scenery has and another lacks, tile by tile. Any crop has hoed soil under it. */
function missingFrom(survey: Survey, other: Scenery, scenery: Scenery): Standing[] {
  const others = new Today([], other);
  const hoed = uniteAll(other.filter(({ item }) => item.type === 'plot').map(sceneryRegion));
  const tilesOf = (item: FarmItem): Region => (isBareSoil(item) ? hoed : others.tilesOf(item));
  return scenery.flatMap((thing) => {
    const { item, name, row, col } = thing;
    if (!isSpread(item)) return others.has(thing) ? [] : [{ item, name, row, col }];
    const cells = regionCells(
      subtract(sceneryRegion(thing), tilesOf(item)),
      levelBox(survey.level),
    );
    return cells.map((cell): Standing => ({ ...cell, item }));
  });
}

/** What arrives and what goes, before the two are paired as moves. */
function differences(survey: Survey) {
  const { game, level, farm } = survey;
  const planned = standingOn(game, level);
  const after = new Set(planned.map(placeKey));
  const [today, then] = [sceneryToday(game, level), sceneryOn(game, level)];
  const canArrive = ({ item, row, col }: Standing) =>
    item.type !== 'plot' || isPlantable(survey.at(row, col));
  return {
    keep: planned.filter((thing) => survey.today.has(thing)).toSorted(inReadingOrder),
    arriving: [
      ...planned.filter((thing) => !survey.today.has(thing)),
      ...missingFrom(survey, today, then).filter(canArrive),
    ].toSorted(inReadingOrder),
    going: [
      ...farm.current.filter((old) => !after.has(placeKey(old))),
      ...missingFrom(survey, then, today),
    ],
  };
}

function isPlanted({ item: { type } }: Standing): boolean {
  return type === 'plot' || type === 'tree' || type === 'grass';
}

function spareStock({ farm }: Survey): Map<string, number> {
  const spare = new Map<string, number>();
  const add = (key: string, count: number) => spare.set(key, (spare.get(key) ?? 0) + count);
  for (const entry of farm.inventory) add(modelKey(entry), entry.count);
  for (const { item } of farm.current) add(itemKey(item), -1);
  return spare;
}

function compare(survey: Survey): Changes {
  const { keep, arriving, going } = differences(survey);
  const leftovers = new Leftovers(going);
  const spare = spareStock(survey);
  const move: Changes['move'][number][] = [];
  const upgrade: Changes['upgrade'][number][] = [];
  const place: Standing[] = [];
  const craft: Standing[] = [];
  const things = arriving.filter((thing) => !isPlanted(thing));
  // A building that is upgraded where it stands must not be taken for another one's move.
  const inPlace = new Map(things.map((thing) => [thing, leftovers.takeEarlierTier(thing)]));
  for (const thing of things) {
    const key = itemKey(thing.item);
    const from = inPlace.get(thing) ?? leftovers.takeNearest(thing);
    if (from) {
      if (!sameCell(from, thing)) move.push({ ...thing, from });
      if (itemKey(from.item) !== key) upgrade.push({ ...thing, from: from.item, to: thing.item });
    } else if ((spare.get(key) ?? 0) > 0 || thing.item.type === 'debris') {
      place.push(thing);
      spare.set(key, (spare.get(key) ?? 0) - 1);
    } else craft.push(thing);
  }
  const gone = leftovers.all();
  const clear = [...gone.filter(({ item }) => isNature(item)), ...thingsToClear(survey)];
  return {
    keep,
    move,
    place,
    craft,
    upgrade,
    plant: arriving.filter(isPlanted),
    pickUp: gone.filter(({ item }) => !isNature(item)),
    clear: clear.toSorted(inReadingOrder),
  };
}
