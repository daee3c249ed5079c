import * as v from 'valibot';
import {
  color,
  count,
  flag,
  list,
  maybe,
  pointSchema,
  properties,
  real,
  text,
  type Data,
} from './values.ts';

export const TERRAIN_KINDS = ['corner', 'edge', 'mixed'] as const;
export const MAX_TERRAINS = 254;
const SHAPE_KINDS = ['rectangle', 'ellipse', 'capsule', 'polygon', 'polyline', 'point'] as const;

const probability = v.optional(v.pipe(real, v.minValue(0)), 1);
const measure = v.optional(real, 0);

/** In pixels from the tile's top left. It turns about `x` and `y`, and its points count from there. */
const collisionShapeSchema = v.strictObject({
  id: count,
  kind: v.picklist(SHAPE_KINDS),
  name: text,
  className: text,
  x: measure,
  y: measure,
  width: measure,
  height: measure,
  turn: measure,
  points: list(pointSchema),
  properties,
});

const tileSchema = v.strictObject({
  /** Counted row by row from 0 in a sheet. */
  id: count,
  className: text,
  /** How often a terrain takes this tile, relative to others that fit as well. */
  probability,
  frames: list(v.strictObject({ id: count, milliseconds: count })),
  shapes: list(collisionShapeSchema),
  properties,
});

const terrainSchema = v.strictObject({
  name: text,
  className: text,
  /** Marks its labels in the tileset editor. */
  color,
  /** The tile that stands for it in lists. */
  icon: maybe(count),
  /** The tile for a cell of it that has no neighbour of its kind. Labels cannot say that. */
  loneTile: maybe(count),
  probability,
  properties,
});

const terrainSetSchema = v.strictObject({
  name: text,
  className: text,
  /** Whether the corners of its tiles have to match, their sides, or both. */
  kind: v.picklist(TERRAIN_KINDS),
  icon: maybe(count),
  terrains: v.optional(v.pipe(v.array(terrainSchema), v.maxLength(MAX_TERRAINS)), []),
  /** A tile's eight labels go clockwise from its top side. They count terrains from 1; 0 is none. */
  tiles: list(v.strictObject({ id: count, labels: v.pipe(v.array(count), v.length(8)) })),
  properties,
});

/**
 * What a picture's tiles mean to a brush and to a game engine. Where each tile of a set is a
 * picture, every picture holds the terrain sets, with the labels of its own tile alone.
 */
export const tilesetSchema = v.strictObject({
  name: text,
  /** The id of its first tile in the map that it came from, or 0 if it came from none. */
  firstId: count,
  /** The picture's own id, where each tile of the set is a picture. */
  tileId: maybe(count),
  offset: maybe(pointSchema),
  /** Only the tiles that something is said about. */
  tiles: list(tileSchema),
  terrainSets: list(terrainSetSchema),
  /** How a terrain may flip and turn tiles to make the ones that the sheet lacks. */
  transformations: maybe(
    v.strictObject({ flipX: flag, flipY: flag, turn: flag, preferPlain: flag }),
  ),
});

export type Tileset = Data<typeof tilesetSchema>;
export type TileDetails = Data<typeof tileSchema>;
export type CollisionShape = Data<typeof collisionShapeSchema>;
export type TerrainSet = Data<typeof terrainSetSchema>;
export type Terrain = Data<typeof terrainSchema>;

export const blankTileset = (name: string): Tileset => v.parse(tilesetSchema, { name, firstId: 0 });

export const blankTerrainSet = (name: string, kind: TerrainSet['kind']): TerrainSet =>
  v.parse(terrainSetSchema, { name, kind });

export const blankTerrain = (name: string, tint: string): Terrain =>
  v.parse(terrainSchema, { name, color: tint });

export function detailsOf(tileset: Tileset, id: number): TileDetails {
  return tileset.tiles.find((tile) => tile.id === id) ?? v.parse(tileSchema, { id });
}

export function saysAnything(tile: TileDetails): boolean {
  const listed = tile.frames.length + tile.shapes.length + tile.properties.length;
  return listed > 0 || tile.className !== '' || tile.probability !== 1;
}

/** Changes what is said of some tiles. */
export function withDetails(
  tileset: Tileset,
  ids: readonly number[],
  change: (old: TileDetails) => Partial<TileDetails>,
): Tileset {
  const byId = new Map(tileset.tiles.map((tile) => [tile.id, tile]));
  for (const id of ids) {
    const old = byId.get(id) ?? v.parse(tileSchema, { id });
    byId.set(id, { ...old, ...change(old) });
  }
  const tiles = [...byId.values()].filter(saysAnything);
  return { ...tileset, tiles: tiles.toSorted((a, b) => a.id - b.id) };
}
