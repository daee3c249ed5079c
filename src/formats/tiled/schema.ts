import * as v from 'valibot';
import { TILE_ORDERS } from '../../model/records.ts';
import { MAX_TERRAINS, TERRAIN_KINDS } from '../../model/tileset.ts';
import { compact, list, maybe } from '../../model/values.ts';
import { isJsonObject } from '../input/json.ts';
import { readColor, readProperties } from './properties.ts';

// What is read of Tiled's JSON. Values from XML arrive as text, so each is converted.

const HUGE = 2 ** 32;
const decimal = v.pipe(
  v.union([v.number(), v.pipe(v.string(), v.nonEmpty())]),
  v.transform((value) => Number(value) + 0),
  v.number(),
  v.minValue(-HUGE),
  v.maxValue(HUGE),
);
const whole = v.pipe(decimal, v.integer());
const natural = v.pipe(whole, v.minValue(0));
const distance = v.optional(decimal, 0);
const amount = v.optional(natural, 0);
const factor = v.optional(decimal, 1);
const truth = v.pipe(
  v.union([v.boolean(), v.picklist([0, 1, '0', '1', 'true', 'false'])]),
  v.transform((value) => [true, 1, '1', 'true'].includes(value)),
);
const off = v.optional(truth, false);
const on = v.optional(truth, true);
const words = v.optional(v.pipe(v.union([v.string(), v.number()]), v.transform(String)), '');
const color = v.optional(v.pipe(v.string(), v.transform(readColor)), '');
const point = v.object({ x: distance, y: distance });

const located = {
  line: maybe(v.number()),
  class: words,
  properties: v.optional(
    v.pipe(
      v.unknown(),
      v.transform((data) => readProperties(data)),
    ),
    [],
  ),
};
const imageSchema = v.object({
  image: words,
  imagewidth: amount,
  imageheight: amount,
  transparentcolor: color,
});

export const objectSchema = compact(
  v.object({
    ...located,
    ...point.entries,
    id: amount,
    name: words,
    type: words,
    width: distance,
    height: distance,
    rotation: distance,
    opacity: factor,
    visible: on,
    gid: amount,
    ellipse: off,
    capsule: off,
    point: off,
    polygon: maybe(v.array(point)),
    polyline: maybe(v.array(point)),
    text: maybe(
      v.looseObject({
        text: words,
        pixelsize: v.optional(v.pipe(decimal, v.minValue(1)), 16),
        color,
        halign: words,
        valign: words,
      }),
    ),
  }),
);

const weight = v.optional(v.pipe(decimal, v.minValue(0)), 1);
const icon = v.optional(whole, -1);

/** Eight numbers, or before Tiled 1.5 a hexadecimal digit for each slot, the first one last. */
function wangLabels(wangid: unknown): unknown {
  if (typeof wangid !== 'string') return wangid;
  if (wangid.includes(',')) return wangid.split(',');
  if (!/^(0x)?[\da-f]{1,8}$/i.test(wangid)) return wangid;
  return Array.from({ length: 8 }, (_, slot) => (Number.parseInt(wangid, 16) >>> (4 * slot)) & 15);
}

/** Four numbers from 0, where a blank or -1 is no terrain. */
function oldCorners(terrain: unknown): unknown {
  return typeof terrain === 'string' ? terrain.split(',').map((it) => it.trim() || -1) : terrain;
}

const wangColorSchema = v.object({
  ...located,
  name: words,
  color,
  tile: icon,
  probability: weight,
});
const wangColors = v.optional(v.pipe(v.array(wangColorSchema), v.maxLength(MAX_TERRAINS)), []);
const eightLabels = v.pipe(v.array(natural), v.length(8));

const wangSetSchema = v.object({
  ...located,
  name: words,
  type: v.fallback(v.picklist(TERRAIN_KINDS), 'mixed'),
  tile: icon,
  colors: wangColors,
  cornercolors: wangColors,
  edgecolors: wangColors,
  wangtiles: list(
    v.object({
      line: located.line,
      tileid: natural,
      wangid: v.pipe(v.unknown(), v.transform(wangLabels), eightLabels),
    }),
  ),
});

/** Before Tiled 1.2, tiles were an object with their ids for keys. */
function tileList(tiles: unknown): unknown {
  if (!isJsonObject(tiles)) return tiles;
  return Object.entries(tiles).map(([id, tile]) => (isJsonObject(tile) ? { ...tile, id } : tile));
}

const tileSchema = v.object({
  ...located,
  ...imageSchema.entries,
  id: natural,
  type: words,
  x: amount,
  y: amount,
  width: amount,
  height: amount,
  animation: list(v.object({ tileid: natural, duration: amount })),
  probability: weight,
  terrain: v.optional(v.pipe(v.unknown(), v.transform(oldCorners), v.array(whole)), []),
  objectgroup: maybe(v.object({ ...located, objects: list(objectSchema) })),
});

export const tilesetSchema = v.object({
  ...located,
  ...imageSchema.entries,
  firstgid: v.optional(natural, 1),
  source: words,
  name: words,
  tilewidth: amount,
  tileheight: amount,
  margin: amount,
  spacing: amount,
  tilecount: v.fallback(natural, 0),
  columns: v.fallback(natural, 0),
  objectalignment: words,
  tilerendersize: words,
  fillmode: words,
  tileoffset: maybe(point),
  transformations: maybe(
    v.object({ hflip: off, vflip: off, rotate: off, preferuntransformed: off }),
  ),
  wangsets: list(wangSetSchema),
  terrains: wangColors,
  tiles: v.optional(v.pipe(v.unknown(), v.transform(tileList), v.array(tileSchema)), []),
});

/** Objects are checked once their templates are filled in. */
const uncheckedObject = v.looseObject({ template: words, properties: located.properties });

export const templateSchema = v.object({ tileset: maybe(tilesetSchema), object: uncheckedObject });

const cells = v.optional(v.union([v.string(), v.custom<readonly unknown[]>(Array.isArray)]), '');
const chunkSchema = v.object({
  line: located.line,
  x: whole,
  y: whole,
  width: natural,
  height: natural,
  data: cells,
});

export const layerSchema = v.object({
  ...located,
  ...imageSchema.entries,
  type: words,
  name: words,
  visible: on,
  locked: off,
  opacity: factor,
  // Before Tiled 0.15, these placed an image layer.
  x: distance,
  y: distance,
  offsetx: distance,
  offsety: distance,
  parallaxx: factor,
  parallaxy: factor,
  tintcolor: color,
  mode: v.optional(v.string(), 'normal'),
  width: amount,
  height: amount,
  encoding: words,
  compression: words,
  data: cells,
  chunks: list(chunkSchema),
  color,
  draworder: words,
  objects: list(uncheckedObject),
  repeatx: off,
  repeaty: off,
  layers: list(v.unknown()),
});

export const mapSchema = v.object({
  ...located,
  orientation: v.optional(v.string(), 'orthogonal'),
  renderorder: v.fallback(v.picklist(TILE_ORDERS), 'right-down'),
  width: natural,
  height: natural,
  tilewidth: natural,
  tileheight: natural,
  infinite: off,
  nextlayerid: v.fallback(natural, 1),
  nextobjectid: v.fallback(v.pipe(natural, v.minValue(1)), 1),
  hexsidelength: amount,
  staggeraxis: words,
  staggerindex: words,
  backgroundcolor: color,
  tilesets: list(tilesetSchema),
  layers: list(v.unknown()),
});

export type TiledMap = v.InferOutput<typeof mapSchema>;
export type TiledTileset = v.InferOutput<typeof tilesetSchema>;
export type TiledTile = v.InferOutput<typeof tileSchema>;
export type TiledWangSet = v.InferOutput<typeof wangSetSchema>;
export type TiledWangColor = v.InferOutput<typeof wangColorSchema>;
export type TiledImage = v.InferOutput<typeof imageSchema>;
export type TiledLayer = v.InferOutput<typeof layerSchema>;
export type TiledChunk = v.InferOutput<typeof chunkSchema>;
export type TiledObject = v.InferOutput<typeof objectSchema>;
