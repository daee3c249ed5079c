import crc32 from 'crc-32';
import type * as v from 'valibot';
import { basename, extname } from 'pathe';
import { LIMITS } from '../../model/limits.ts';
import type { SourceFile, SourcePicture } from '../../model/map-source.ts';
import { fromBase64 } from '../../model/pictures.ts';
import type { Picture } from '../../model/records.ts';
import { parseJson } from '../input/json.ts';
import { absentPicture, isPictureFile, readPicture } from '../input/picture-file.ts';
import { checkFileSize, FileRefusal } from '../input/problems.ts';
import { parseShape } from '../input/shape.ts';
import type { Source } from '../input/source.ts';
import { readXml } from '../input/xml.ts';
import { extensionOf, fileNamer, resolvePath } from '../paths.ts';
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

/** A text file as a game keeps it. The decoder drops a byte-order mark, which is put back. */
export function carried({ bytes, text }: Source, path: string): SourceFile {
  const mark = bytes[0] === 0xef && bytes[1] === 0xbb ? '\ufeff' : '';
  return { path, text: mark + text, checksum: crc32.buf(bytes) };
}

/** The files that a map draws on, and the names of those that could not be found. */
export class Siblings {
  /** The map cannot be read without these. */
  readonly needed = new Set<string>();
  /** The map opens without these, with blanks in their place. */
  readonly missingPictures = new Set<string>();
  /** The tilesets and templates that were read, by where they were found. */
  readonly texts = new Map<string, SourceFile>();
  readonly pictures: SourcePicture[] = [];
  readonly #freeName = fileNamer();
  #bytes = 0;

  async find(from: Source, written: string): Promise<Source | null> {
    const found = await from.sibling(written);
    if (!found) this.needed.add(basename(written));
    else if (!this.texts.has(found.path)) {
      this.texts.set(found.path, carried(found, this.#pathOf(from, written)));
    }
    return this.#counted(found);
  }

  /** Each call gives a Picture with a name of its own, as one file may be sliced in two ways. */
  async picture(from: Source, tiled: TiledImage, fallbackName: string): Promise<Picture> {
    const inline = /^data:[^,]*;base64,/.exec(tiled.image)?.[0];
    const name = inline ? `${fallbackName}.png` : basename(tiled.image);
    const file = inline
      ? { path: name, bytes: inlineBytes(from, tiled.image.slice(inline.length)) }
      : this.#counted(await findPictureFile(from, tiled.image));
    const picture = file ? readPicture(file, this.#freeName(name)) : this.#absent(tiled, name);
    const { fileName, width, height } = picture;
    const ending = file && !extensionOf(tiled.image) ? extname(file.path) : '';
    const path = inline ? '' : this.#pathOf(from, tiled.image + ending);
    this.pictures.push({ path, fileName, width, height, checksum: file && crc32.buf(file.bytes) });
    return { ...picture, transparentColor: tiled.transparentcolor?.slice(0, 7) ?? null };
  }

  /** From the map's folder and by the names that were written, wherever the file was found. */
  #pathOf(from: Source, written: string): string {
    return resolvePath(this.texts.get(from.path)?.path ?? '', written);
  }

  #absent(tiled: TiledImage, name: string): Picture {
    this.missingPictures.add(name);
    const width = Math.min(tiled.imagewidth, LIMITS.pictureSide);
    const height = Math.min(tiled.imageheight, LIMITS.pictureSide);
    const absent = absentPicture(this.#freeName(name));
    return { ...absent, width, height, wantedAt: tiled.image };
  }

  /** A tile cannot be placed without its size, so a picture that states none must be supplied. */
  async tilePicture(from: Source, tiled: TiledImage, fallbackName: string): Promise<Picture> {
    const picture = await this.picture(from, tiled, fallbackName);
    if (picture.width * picture.height === 0) this.needed.add(basename(tiled.image));
    return picture;
  }

  #counted(file: Source | null): Source | null {
    if (file) checkFileSize(file.path, (this.#bytes += file.bytes.length), 'brings the map to');
    return file;
  }
}

/** Tiled tries the usual extensions on a name that has none, and Stardew Valley's maps rely on it. */
async function findPictureFile(from: Source, written: string): Promise<Source | null> {
  const endings = extensionOf(written)
    ? ['']
    : ['', '.png', '.jpg', '.jpeg', '.gif', '.webp', '.bmp'];
  for (const ending of endings) {
    const found = await from.sibling(written + ending);
    if (found && (endings.length === 1 || isPictureFile(found.bytes))) return found;
  }
  return null;
}

function inlineBytes(from: Source, base64: string): Uint8Array {
  try {
    return fromBase64(base64);
  } catch {
    throw new FileRefusal(from.path, null, 'A picture stored inside it is damaged.');
  }
}
