import { BUILDINGS } from '../../farm/buildings.ts';
import { entryBySaveId } from '../../farm/catalogue/catalogue.ts';
import type { NewPiece } from '../../farm/edits.ts';
import type { Box, Cell } from '../../grid/cell.ts';
import { regionFromCells } from '../../grid/region.ts';
import { BUILDING_KINDS, isSpread } from '../../model/farm-items.ts';
import { LIMITS } from '../../model/limits.ts';
import type { XmlNode } from '../input/xml.ts';
import { cellAt, elementsAt, numberAt, textAt } from './fields.ts';
import { readObject, unknownThing, type Thing } from './objects.ts';
import { readClump, readTerrain } from './terrain.ts';

export type Placed = Thing & Box;

const ONE_TILE = { height: 1, width: 1 };
/** By a bush's `size`. */
const BUSH_WIDTHS = [1, 2, 3, 1, 2];

/** Everything that stands in one location, with whatever place the save gives it. */
export function readLocation(location: XmlNode): Placed[] {
  const keyed = (table: string, tag: string, read: (element: XmlNode) => Thing) =>
    elementsAt(location, `${table}/item`).flatMap((entry) =>
      elementsAt(entry, `value/${tag}`).map((element) => ({
        ...read(element),
        ...cellAt(entry, 'key/Vector2'),
        ...ONE_TILE,
      })),
    );
  return [
    ...keyed('terrainFeatures', 'TerrainFeature', readTerrain),
    ...elementsAt(location, 'largeTerrainFeatures/LargeTerrainFeature').map((bush) => ({
      item: { type: 'tree', kind: 'bush' } as const,
      ...cellAt(bush, 'tilePosition'),
      height: 1,
      width: BUSH_WIDTHS[numberAt(bush, 'size')] ?? 1,
    })),
    ...elementsAt(location, 'resourceClumps/ResourceClump').map((clump) => ({
      ...readClump(clump),
      ...cellAt(clump, 'tile'),
      height: numberAt(clump, 'height') || 2,
      width: numberAt(clump, 'width') || 2,
    })),
    ...elementsAt(location, 'buildings/Building').map(readBuilding),
    ...elementsAt(location, 'furniture/Furniture').map(readFurniture),
    ...keyed('objects', 'Object', readObject),
  ];
}

/** "Deluxe Coop", "Log Cabin" and "Earth Obelisk" all end in their kind. */
function readBuilding(building: XmlNode): Placed {
  const name = textAt(building, 'buildingType');
  const words = `-${name.toLowerCase().replaceAll(' ', '-')}`;
  const kind = BUILDING_KINDS.find((known) => words.endsWith(`-${known}`));
  const usual = kind ? BUILDINGS[kind] : ONE_TILE;
  const item = kind && (entryBySaveId(`building:${name}`)?.item ?? { type: 'building', kind });
  return {
    ...(item ? { item, name } : unknownThing(name)),
    row: numberAt(building, 'tileY'),
    col: numberAt(building, 'tileX'),
    height: numberAt(building, 'tilesHigh') || usual.height,
    width: numberAt(building, 'tilesWide') || usual.width,
  };
}

const PIXELS_PER_TILE = 64;
const RUG = '12';

function readFurniture(furniture: XmlNode): Placed {
  const tiles = (side: string) =>
    Math.ceil(numberAt(furniture, `boundingBox/${side}`) / PIXELS_PER_TILE) || 1;
  const isRug = textAt(furniture, 'furniture_type') === RUG;
  return {
    item: { type: 'object', kind: 'machine', variant: isRug ? 'rug' : 'furniture' },
    name: textAt(furniture, 'name', 'Name'),
    ...cellAt(furniture, 'tileLocation'),
    height: tiles('Height'),
    width: tiles('Width'),
  };
}

/** Whether any Level could hold it. */
export function hasPlace({ row, col, height, width }: Box): boolean {
  return (
    [row, col, height - 1, width - 1].every((value) => Number.isInteger(value) && value >= 0) &&
    Math.max(row + height, col + width) <= LIMITS.levelSide
  );
}

/** Tiles of one fence, crop or sort of debris become one Tilex. */
export function piecesFrom(things: readonly Placed[]): NewPiece[] {
  const spreads = new Map<string, Thing & { cells: Cell[] }>();
  for (const { item, row, col } of things.filter((thing) => isSpread(thing.item))) {
    const key = JSON.stringify(item);
    if (!spreads.has(key)) spreads.set(key, { item, cells: [] });
    spreads.get(key)!.cells.push({ row, col });
  }
  return [
    ...Array.from(spreads.values(), ({ item, cells }) => ({
      item,
      region: regionFromCells(cells),
    })),
    ...things.filter(({ item }) => !isSpread(item)),
  ];
}
