import type * as v from 'valibot';
import { LIMITS } from '../../model/limits.ts';
import { fromBase64 } from '../../model/pictures.ts';
import type { Picture } from '../../model/records.ts';
import { parseJson } from '../input/json.ts';
import { absentPicture, readPicture } from '../input/picture-file.ts';
import { checkFileSize, FileRefusal } from '../input/problems.ts';
import { parseShape } from '../input/shape.ts';
import type { Source } from '../input/source.ts';
import { readXml } from '../input/xml.ts';
import { baseName, fileNamer } from '../paths.ts';
import { fromXml } from './from-xml.ts';
import type { TiledImage } from './schema.ts';

/** A map, tileset or template, in XML or in JSON. */
export function parseTiled<Schema extends v.GenericSchema>(source: Source, schema: Schema) {
  const isXml = source.head.trimStart().startsWith('<');
  const data = isXml
    ? fromXml(readXml(source))
    : (source.json ?? parseJson(source.path, source.text));
  return parseShape(source.path, schema, data);
}

/** The files that a map draws on, and the names of those that could not be found. */
export class Siblings {
  /** The map cannot be read without these. */
  readonly needed = new Set<string>();
  /** The map opens without these, with blanks in their place. */
  readonly missingPictures = new Set<string>();
  readonly #freeName = fileNamer();
  #bytes = 0;

  async find(from: Source, written: string): Promise<Source | null> {
    const found = await from.sibling(written);
    if (!found) this.needed.add(baseName(written));
    return this.#counted(found);
  }

  /** Each call gives a Picture with a name of its own, as one file may be sliced in two ways. */
  async picture(from: Source, tiled: TiledImage, fallbackName: string): Promise<Picture> {
    const inline = /^data:[^,]*;base64,/.exec(tiled.image)?.[0];
    const name = inline ? `${fallbackName}.png` : baseName(tiled.image);
    const file = inline
      ? { path: name, bytes: inlineBytes(from, tiled.image.slice(inline.length)) }
      : this.#counted(await from.sibling(tiled.image));
    const transparentColor = tiled.transparentcolor?.slice(0, 7) ?? null;
    if (file) return { ...readPicture(file, this.#freeName(name)), transparentColor };

    this.missingPictures.add(name);
    const width = Math.min(tiled.imagewidth, LIMITS.pictureSide);
    const height = Math.min(tiled.imageheight, LIMITS.pictureSide);
    if (width * height === 0) this.needed.add(name);
    return { ...absentPicture(this.#freeName(name)), width, height, transparentColor };
  }

  #counted(file: Source | null): Source | null {
    if (file) checkFileSize(file.path, (this.#bytes += file.bytes.length), 'brings the map to');
    return file;
  }
}

function inlineBytes(from: Source, base64: string): Uint8Array {
  try {
    return fromBase64(base64);
  } catch {
    throw new FileRefusal(from.path, null, 'A picture stored inside it is damaged.');
  }
}
