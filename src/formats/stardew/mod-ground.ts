import type { Ground } from '../../model/farm-items.ts';
import type { Property } from '../../model/values.ts';
import { tileIdOf } from '../tiled/gids.ts';
import type { TiledObject, TiledTileset } from '../tiled/schema.ts';

// What the game makes of a map's tiles. For most properties, being there is all that counts.

const TILE_PIXELS = 16;
/** How many tiles a bush is wide, by its tile in the sheet of the Paths layer. */
const BUSH_WIDTHS = new Map([
  [24, 3],
  [25, 2],
  [26, 1],
]);

type Properties = ReadonlyMap<string, Property['value']>;

export interface ModTile {
  /** Its number in its own sheet. */
  readonly id: number;
  readonly ofSheet: Properties;
  /** Those of the sheet, and over them those given to this one place. */
  readonly all: Properties;
}

/** One layer's tiles, row by row. */
export type ModLayer = readonly (ModTile | undefined)[];

const entriesOf = (properties: readonly Property[]) =>
  properties.map(({ name, value }) => [name, value] as const);

/** The tilesets are in the order of their first ids. */
export function modLayer(
  gids: Uint32Array,
  width: number,
  tilesets: readonly TiledTileset[],
  objects: readonly TiledObject[],
): ModLayer {
  const known = new Map<number, ModTile>();
  function sheetTile(gid: number): ModTile {
    const sheet = tilesets.findLast(({ firstgid }) => firstgid <= gid);
    const id = gid - (sheet?.firstgid ?? 1);
    const ofSheet = new Map(
      entriesOf(sheet?.tiles.find((tile) => tile.id === id)?.properties ?? []),
    );
    known.set(gid, { id, ofSheet, all: ofSheet });
    return known.get(gid)!;
  }
  const tiles = Array.from(gids, tileIdOf).map((gid) =>
    gid === 0 ? undefined : (known.get(gid) ?? sheetTile(gid)),
  );

  /** The tiles that a side of an object covers, as far as the map goes. */
  function covered(start: number, length: number, limit: number): number[] {
    const first = Math.floor(start / TILE_PIXELS);
    const [from, to] = [
      Math.max(0, first),
      Math.min(limit, first + Math.floor(length / TILE_PIXELS)),
    ];
    return Array.from({ length: Math.max(0, to - from) }, (_, step) => from + step);
  }
  for (const object of objects.filter(({ name }) => name === 'TileData')) {
    for (const row of covered(object.y, object.height, gids.length / width)) {
      for (const col of covered(object.x, object.width, width)) {
        const tile = tiles[row * width + col];
        if (!tile) continue;
        const all = new Map([...tile.all, ...entriesOf(object.properties)]);
        tiles[row * width + col] = { ...tile, all };
      }
    }
  }
  return tiles;
}

function groundOf(back?: ModTile, building?: ModTile): Ground {
  if (!back) return 'blocked';
  // On the Back layer, Passable means the opposite.
  const isBarred = back.all.has('Passable');
  const isBridge = building?.all.has('Passable') ?? false;
  if (back.all.has('Water')) return isBridge && !isBarred ? 'walkway' : 'water';
  if (isBarred) return 'blocked';
  if (building && !building.ofSheet.has('Passable') && !building.ofSheet.has('Shadow')) {
    return isBridge ? 'walkway' : 'blocked';
  }
  if (back.all.has('NoFurniture')) return 'walkway';
  const isSandy = back.all.get('NoSprinklers') === 'T';
  if (back.all.has('Diggable')) return isSandy ? 'sand' : 'soil';
  return isSandy ? 'firm-sand' : 'firm';
}

/** The ground of each tile, row by row. Bushes cannot be cut, so they count as blocked ground. */
export function modGrounds(width: number, back: ModLayer, buildings: ModLayer, paths: ModLayer) {
  const grounds = back.map((tile, at) => groundOf(tile, buildings[at]));
  paths.forEach((tile, start) => {
    const length = Math.min(BUSH_WIDTHS.get(tile?.id ?? -1) ?? 0, width - (start % width));
    for (let at = start; at < start + length; at++) {
      if (grounds[at] !== 'water') grounds[at] = 'blocked';
    }
  });
  return grounds;
}

/** Whether the carpenter builds on a tile of the Back layer that takes objects. */
export function isBuildable({ all }: ModTile, isLoose: boolean): boolean {
  const stated = all.get('Buildable');
  const word = typeof stated === 'string' ? stated.toLowerCase() : stated;
  if (word === 't' || word === 'true' || word === true) return true;
  return word !== 'f' && (isLoose || all.has('Diggable'));
}
