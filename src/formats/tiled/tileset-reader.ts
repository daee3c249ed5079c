import { LABEL_COLORS } from '../../model/terrain/labels.ts';
import {
  blankTerrain,
  blankTerrainSet,
  saysAnything,
  type CollisionShape,
  type Terrain,
  type TerrainSet,
  type Tileset,
} from '../../model/tileset.ts';
import { Refusal } from '../../model/refusal.ts';
import { quoted } from '../input/text.ts';
import { inherit } from './properties.ts';
import type { TiledObject, TiledTileset, TiledWangColor, TiledWangSet } from './schema.ts';

/** The property that carries a terrain's lone tile, which Tiled has no label for. */
export const LONE_TILE = 'loneTile';

/** The slots of the old `terrain` attribute's four corners. */
const OLD_CORNERS = [7, 1, 5, 3];

const idOrNull = (id: number) => (id < 0 ? null : id);

function terrainOf(tiled: TiledWangColor, at: number): Terrain {
  const lone = tiled.properties.find(
    ({ name, value }) => name === LONE_TILE && Number.isInteger(value) && Number(value) >= 0,
  );
  return {
    ...blankTerrain(tiled.name, tiled.color ?? LABEL_COLORS[at % LABEL_COLORS.length]!),
    className: tiled.class,
    icon: idOrNull(tiled.tile),
    loneTile: lone ? Number(lone.value) : null,
    probability: tiled.probability,
    properties: tiled.properties.filter((property) => property !== lone),
  };
}

/** Before Tiled 1.5, the colours of corners and those of sides were numbered apart. */
function terrainSetOf(tiled: TiledWangSet): TerrainSet {
  const { cornercolors, edgecolors } = tiled;
  const colors = [...tiled.colors, ...edgecolors, ...cornercolors];
  const tiles = tiled.wangtiles.map(({ tileid: id, wangid }) => ({
    id,
    labels: wangid.map((label, slot) => (label && slot % 2 ? label + edgecolors.length : label)),
  }));
  const stray = tiles.find(({ labels }) => labels.some((label) => label > colors.length));
  if (stray) {
    throw new Refusal(
      `Tile ${stray.id} is labelled with a terrain that the set ${quoted(tiled.name)} lacks.`,
    );
  }
  const isOneKind = cornercolors.length > 0 !== edgecolors.length > 0;
  const oldKind = cornercolors.length > 0 ? 'corner' : 'edge';
  return {
    ...blankTerrainSet(tiled.name, isOneKind ? oldKind : tiled.type),
    className: tiled.class,
    icon: idOrNull(tiled.tile),
    terrains: colors.map(terrainOf),
    tiles: tiles.filter(({ labels }) => labels.some(Boolean)),
    properties: tiled.properties,
  };
}

/** The terrains of Tiled 0.9 to 1.4 are one set of corners. */
function oldTerrainSets({ terrains, tiles }: TiledTileset): TerrainSet[] {
  if (terrains.length === 0) return [];
  const labelled = tiles.map(({ id, terrain }) => ({
    id,
    labels: Array.from({ length: 8 }, (_, slot) => {
      const label = (terrain[OLD_CORNERS.indexOf(slot)] ?? -1) + 1;
      return label > 0 && label <= terrains.length ? label : 0;
    }),
  }));
  return [
    {
      ...blankTerrainSet('Terrains', 'corner'),
      terrains: terrains.map(terrainOf),
      tiles: labelled.filter(({ labels }) => labels.some(Boolean)),
    },
  ];
}

function shapeOf(object: TiledObject): CollisionShape {
  const kinds = ['polygon', 'polyline', 'point', 'ellipse', 'capsule'] as const;
  const { id, name, x, y, width, height, properties } = object;
  return {
    id,
    kind: kinds.find((kind) => object[kind]) ?? 'rectangle',
    name,
    className: object.type || object.class,
    x,
    y,
    width,
    height,
    turn: object.rotation,
    points: object.polygon ?? object.polyline ?? [],
    properties,
  };
}

/** All that a Tiled tileset says of its tiles, but for their pixels. */
export function readTileset(tiled: TiledTileset): Tileset {
  const tiles = tiled.tiles.map((tile) => ({
    id: tile.id,
    className: tile.type || tile.class,
    probability: tile.probability,
    frames: tile.animation.map(({ tileid, duration }) => ({ id: tileid, milliseconds: duration })),
    shapes: tile.objectgroup?.objects.map(shapeOf) ?? [],
    properties: inherit(tile.objectgroup?.properties ?? [], tile.properties),
  }));
  const allowed = tiled.transformations;
  return {
    name: tiled.name,
    firstId: tiled.firstgid,
    tileId: null,
    offset: tiled.tileoffset?.x || tiled.tileoffset?.y ? tiled.tileoffset : null,
    tiles: tiles.filter(saysAnything),
    terrainSets: [...oldTerrainSets(tiled), ...tiled.wangsets.map(terrainSetOf)],
    transformations: allowed && {
      flipX: allowed.hflip,
      flipY: allowed.vflip,
      turn: allowed.rotate,
      preferPlain: allowed.preferuntransformed,
    },
  };
}
