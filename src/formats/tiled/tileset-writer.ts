import type { Picture, Tilex } from '../../model/records.ts';
import { idOfTile } from '../../model/terrain/members.ts';
import {
  detailsOf,
  type CollisionShape,
  type Terrain,
  type TerrainSet,
  type TileDetails,
  type Tileset,
} from '../../model/tileset.ts';
import type { Part } from './document.ts';
import { inherit } from './properties.ts';
import { LONE_TILE } from './tileset-reader.ts';

function shapePart(shape: CollisionShape): Part {
  const { id, kind, name, className, x, y, width, height, turn, points, properties } = shape;
  const values = { id, name, type: className, x, y, width, height, rotation: turn, visible: true };
  if (kind === 'polygon' || kind === 'polyline') return { values, properties, [kind]: points };
  return { values, properties, shape: kind === 'rectangle' ? undefined : kind };
}

export function tilePart(tile: TileDetails): Part {
  const { id, className, probability, frames, shapes, properties } = tile;
  const group = { draworder: 'index', name: '', opacity: 1, visible: true, x: 0, y: 0 };
  return {
    values: {
      id,
      type: className || undefined,
      probability: probability === 1 ? undefined : probability,
    },
    properties,
    objectgroup: shapes.length ? { values: group, objects: shapes.map(shapePart) } : undefined,
    animation: frames.length
      ? frames.map((frame) => ({ tileid: frame.id, duration: frame.milliseconds }))
      : undefined,
  };
}

/** Tiled reads a colour without a probability as 0, so it is always written. */
function colorPart(terrain: Terrain): Part {
  const { name, className, color, icon, loneTile, probability, properties } = terrain;
  const lone =
    loneTile === null ? [] : [{ name: LONE_TILE, type: 'int', value: loneTile } as const];
  return {
    values: {
      name,
      class: className || undefined,
      color: color?.slice(0, 7) ?? '#ff0000',
      tile: icon ?? -1,
      probability,
    },
    properties: inherit(properties, lone),
  };
}

function wangSetPart(set: TerrainSet): Part {
  const { name, className, kind, icon, terrains, tiles, properties } = set;
  return {
    values: { name, class: className || undefined, type: kind, tile: icon ?? -1 },
    colors: terrains.map(colorPart),
    wangtiles: tiles
      .toSorted((a, b) => a.id - b.id)
      .map(({ id, labels }) => ({ tileid: id, wangid: labels })),
    properties,
  };
}

export function terrainParts({ terrainSets, transformations: allowed }: Tileset): Partial<Part> {
  return {
    wangsets: terrainSets.length ? terrainSets.map(wangSetPart) : undefined,
    transformations: allowed
      ? {
          hflip: allowed.flipX,
          vflip: allowed.flipY,
          rotate: allowed.turn,
          preferuntransformed: allowed.preferPlain,
        }
      : undefined,
  };
}

/** A cell of a Tiled layer holds no properties, so those of painted tiles go to the tile itself. */
export function withPaintedProperties(
  tileset: Tileset,
  members: readonly Picture[],
  tilexes: readonly Tilex[],
): Tileset {
  const tiles = new Map(tileset.tiles.map((tile) => [tile.id, tile]));
  for (const { item, properties, picture: fileName, tile } of tilexes) {
    if (item || properties.length === 0) continue;
    const picture = members.find((member) => member.fileName === fileName);
    const id = picture ? idOfTile(picture, tile) : null;
    if (id === null) continue;
    const old = tiles.get(id) ?? detailsOf(tileset, id);
    tiles.set(id, { ...old, properties: inherit(old.properties, properties) });
  }
  return { ...tileset, tiles: [...tiles.values()].toSorted((a, b) => a.id - b.id) };
}
