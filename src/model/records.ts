import * as v from 'valibot';
import { classSchema } from './classes.ts';
import { farmSchema, GROUNDS } from './farm-items.ts';
import { itemSchema } from './items.ts';
import { LIMITS } from './limits.ts';
import { lightSchema, lookSettingsSchema, WALL_MATERIALS } from './look-settings.ts';
import { mapSourceSchema } from './map-source.ts';
import { markSchema } from './marks.ts';
import { MATERIAL_NAMES } from './materials.ts';
import { playSchema } from './play.ts';
import { ownEntriesSchema, plotSchema } from './plot.ts';
import { skinPartSchema } from './skin.ts';
import { tilesetSchema } from './tileset.ts';
import { underlaySchema } from './underlay.ts';
import {
  cellSchema,
  color,
  compact,
  count,
  flag,
  integer,
  list,
  maybe,
  pointSchema,
  positive,
  properties,
  real,
  text,
  type Data,
} from './values.ts';

export const LOOKS = ['ink', 'blue', 'parchment', 'plain', 'painted', 'dark'] as const;
export const TILE_ORDERS = ['right-down', 'right-up', 'left-down', 'left-up'] as const;
export const WALL_STYLES = ['square', 'angled', 'round', 'rough'] as const;
export const ROOM_KINDS = ['room', 'hallway', 'area'] as const;

const upTo = (limit: number, unit: string) =>
  v.pipe(count, v.maxValue(limit, `The limit is ${limit.toLocaleString('en-US')} ${unit} a side`));
const cells = upTo(LIMITS.levelSide, 'cells');
const pixels = upTo(LIMITS.pictureSide, 'pixels');
const cellSize = {
  cellWidth: v.pipe(real, v.minValue(1), v.maxValue(LIMITS.pictureSide)),
  cellHeight: v.pipe(real, v.minValue(1), v.maxValue(LIMITS.pictureSide)),
};

const gridSchema = v.variant('kind', [
  v.strictObject({ kind: v.literal('square'), ...cellSize }),
  v.strictObject({
    kind: v.literal('hex'),
    axis: v.picklist(['rows', 'cols']),
    parity: v.picklist(['odd', 'even']),
    ...cellSize,
    sideLength: v.pipe(real, v.minValue(0), v.maxValue(LIMITS.pictureSide)),
  }),
]);

export const levelSchema = v.strictObject({
  id: count,
  name: text,
  notes: text,
  height: v.pipe(cells, v.minValue(1)),
  width: v.pipe(cells, v.minValue(1)),
  /** The background. Here and elsewhere, a null colour leaves the choice to the look. */
  color,
  /** The grid lines. */
  penColor: color,
  /** Back to front. */
  rooms: list(count),
  grid: gridSchema,
  /** How far one cell is in the game's world. */
  distance: v.optional(positive, 5),
  distanceUnit: v.optional(v.string(), 'ft'),
  look: v.optional(v.picklist(LOOKS), 'ink'),
  lookSettings: v.exactOptional(lookSettingsSchema),
  /** Which way a layer's cells are drawn, for tiles so large that they overlap. */
  tileOrder: v.optional(v.picklist(TILE_ORDERS), 'right-down'),
  marks: list(markSchema),
  underlay: maybe(underlaySchema),
  /** What the dungeon generator was last run with. `version` says how to read `settings`. */
  generator: maybe(
    v.strictObject({
      version: count,
      seed: v.string(),
      settings: v.record(v.string(), v.union([v.string(), real, v.boolean()])),
      /** The Level's place in its dungeon, from 0. */
      depth: v.optional(count, 0),
      /** The name that the generator gave the game, if any. */
      title: text,
      /** False where hand-made Rooms, a selection or a reroll had a say in the result. */
      repeatable: flag,
      /** A selection or this Level alone was generated again, from a seed of its own. */
      patched: flag,
      /** The Rooms and marks that the Level was left with, by which a later deletion shows. */
      parts: v.optional(count, 0),
    }),
  ),
  /** Where resizing has moved a played Level's first cell to, so that play can follow. */
  origin: v.exactOptional(cellSchema),
  plot: maybe(plotSchema),
  farm: maybe(farmSchema),
  source: v.exactOptional(mapSourceSchema),
  properties,
});

export const roomSchema = v.strictObject({
  id: count,
  level: count,
  tilexes: list(count),
  name: text,
  notes: text,
  /** An `area` is a plain layer: it has no floor and no walls. */
  kind: v.optional(v.picklist(ROOM_KINDS), 'room'),
  /** How the outline follows the floor's cells. */
  wallStyle: v.optional(v.picklist(WALL_STYLES), 'square'),
  /** What the Painted look builds the walls of, and with them the bare floor. */
  wallMaterial: v.exactOptional(v.picklist(WALL_MATERIALS)),
  hidden: flag,
  locked: flag,
  opacity: v.optional(v.pipe(real, v.minValue(0), v.maxValue(1)), 1),
  /** Shifts the drawing of the Room's Tilexes, in source pixels. */
  offset: maybe(pointSchema),
  tint: color,
  /** An imported layer of objects, which is exported as one even while it is empty. */
  objectLayer: v.exactOptional(v.boolean()),
  /** Which layer of the Level's `source` it was read from, counted from the back. */
  sourceLayer: v.exactOptional(count),
  /** Made by a generator and not edited since, so the next run may replace it. */
  generated: flag,
  /** A hallway's way from start to end. Dropped when an edit breaks it. */
  path: maybe(v.array(cellSchema)),
  /** The Room's entry in the room key. */
  key: maybe(
    v.strictObject({
      purpose: text,
      description: text,
      creatures: text,
      traps: text,
      treasure: text,
      /** What the room is to the adventure, for the game master. */
      plot: v.exactOptional(v.string()),
      danger: v.exactOptional(v.string()),
      /** The parts that it plays in the plot, between spaces, such as "climax". */
      parts: v.exactOptional(v.string()),
    }),
  ),
  properties,
});

export const tilexSchema = v.strictObject({
  id: count,
  room: count,
  level: count,
  name: text,
  /** Back to front. In a room or a hallway, the Tilex at zero is the floor. */
  zOrder: v.optional(count, 0),
  row: integer,
  col: integer,
  height: cells,
  width: cells,
  color,
  penColor: color,
  /** Which cells of the box are covered. With none, all are. */
  pattern: maybe(count),
  /** The file name of one of the game's pictures, drawn once on each covered cell. */
  picture: maybe(v.string()),
  /** The place in the picture's sheet. With none, the whole picture is drawn. */
  tile: maybe(cellSchema),
  /** A picture or an item is mirrored first, then turned clockwise by `turn` degrees. */
  flipX: flag,
  flipY: flag,
  turn: v.optional(real, 0),
  /**
   * In source pixels. A sized picture stands on its cell's bottom left corner, and a sized marker
   * hangs from the top left. With no size, a picture fills a cell and an item its footprint.
   */
  size: maybe(v.strictObject({ width: real, height: real })),
  /** In source pixels. */
  offset: maybe(pointSchema),
  ground: maybe(v.picklist(GROUNDS)),
  /** Drawn by code, with a soft edge. A `color` beside it takes the place of its own. */
  material: maybe(v.picklist(MATERIAL_NAMES)),
  item: maybe(itemSchema),
  /** The light that an item gives, in place of its symbol's own. */
  light: v.exactOptional(lightSchema),
  /** An imported object's id, by which properties and game engines refer to it. */
  objectId: v.exactOptional(count),
  /** A farm building's link to the Level that is its inside. */
  interior: v.exactOptional(count),
  hidden: flag,
  properties,
});

export const patternSchema = v.strictObject({
  id: count,
  height: cells,
  width: cells,
  /** Taken as they are, since there may be millions. `checkGame` looks at each number. */
  rows: v.custom<number[][]>(
    (rows) => Array.isArray(rows) && rows.every((runs) => Array.isArray(runs)),
    'Expected lists of numbers',
  ),
  properties,
});

export const pictureSchema = v.strictObject({
  fileName: v.pipe(v.string(), v.nonEmpty()),
  mediaType: v.picklist(['image/png', 'image/jpeg', 'image/gif', 'image/webp', 'image/bmp']),
  /** The file's bytes in base 64. Empty where an imported map came without its picture. */
  data: text,
  width: pixels,
  height: pixels,
  sheet: maybe(
    v.strictObject({
      tileWidth: v.pipe(pixels, v.minValue(1)),
      tileHeight: v.pipe(pixels, v.minValue(1)),
      margin: v.optional(pixels, 0),
      spacing: v.optional(pixels, 0),
    }),
  ),
  /** Pixels of exactly this colour are clear. */
  transparentColor: color,
  tileset: v.exactOptional(tilesetSchema),
  /** The parts of a skinned Level that this picture draws. */
  skin: v.exactOptional(v.array(skinPartSchema)),
  /** Where an imported map looks for a picture that was not supplied, so that an export does too. */
  wantedAt: v.exactOptional(v.string()),
  properties,
});

function tableSchema<Schema extends v.GenericSchema>(record: Schema) {
  return v.strictObject({
    /** By number. An unused number holds null. */
    records: v.array(v.nullable(record)),
    /** The unused numbers, in the order in which they will be used again. */
    free: list(count),
  });
}

export const gameSchema = v.strictObject({
  name: text,
  ownEntries: v.exactOptional(ownEntriesSchema),
  levelOrder: v.array(count),
  levels: tableSchema(levelSchema),
  rooms: tableSchema(compact(roomSchema)),
  tilexes: tableSchema(compact(tilexSchema)),
  patterns: tableSchema(patternSchema),
  pictures: list(pictureSchema),
  library: list(v.strictObject({ name: v.string(), pattern: count })),
  classes: list(classSchema),
  /** Links are handed out from here and never used again. */
  nextLink: v.optional(count, 1),
  play: v.exactOptional(playSchema),
  properties,
});

export type Game = Data<typeof gameSchema>;
export type Level = Data<typeof levelSchema>;
export type Room = Data<typeof roomSchema>;
export type Tilex = Data<typeof tilexSchema>;
export type PatternRecord = Data<typeof patternSchema>;
export type Picture = Data<typeof pictureSchema>;
export type RoomKind = Room['kind'];
export type LookName = Level['look'];
export type WallStyle = Room['wallStyle'];
