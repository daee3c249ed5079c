import * as v from 'valibot';
import { classSchema } from './classes.ts';
import { LIMITS } from './limits.ts';
import { cellSchema, count, integer, list, maybe, text, type Data } from './values.ts';

/** Paths are as the map names them, from its own folder. A checksum is of the file as it was read. */
const textFile = v.strictObject({ path: text, text, checksum: integer });
const pixels = v.pipe(count, v.maxValue(LIMITS.pictureSide));

/**
 * The Tiled files that a Level was read from, so that it can be written back as it was. They hold
 * everything, hidden or since deleted, and are never given to players.
 */
export const mapSourceSchema = v.strictObject({
  format: v.picklist(['tmx', 'tmj']),
  /** Where the map lay among the files that were opened. */
  folder: text,
  map: textFile,
  /** Its tilesets and templates. */
  others: list(textFile),
  /** In the order in which the map asks for them. */
  pictures: list(
    v.strictObject({
      /** Empty for a picture that is stored inside a text. */
      path: text,
      /** The game's picture that stands for it. */
      fileName: text,
      width: pixels,
      height: pixels,
      /** None if the file was not supplied. */
      checksum: maybe(integer),
    }),
  ),
  /** Those of the project that it came with, as they were read. */
  classes: v.exactOptional(v.array(classSchema)),
  /** The map's cell that is now the Level's top left one. */
  corner: cellSchema,
});

export type MapSource = Data<typeof mapSourceSchema>;
export type SourceFile = MapSource['map'];
export type SourcePicture = MapSource['pictures'][number];

export function withoutSource<T extends { readonly source?: MapSource }>(level: T) {
  const { source: _, ...rest } = level;
  return rest;
}
