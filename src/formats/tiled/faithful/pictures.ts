import crc32 from 'crc-32';
import { findPicture } from '../../../model/lookup.ts';
import type { MapSource } from '../../../model/map-source.ts';
import { fromBase64 } from '../../../model/pictures.ts';
import type { Game, Picture } from '../../../model/records.ts';
import type { OutputFile } from '../../format.ts';
import { PictureFiles } from '../catalogue.ts';
import type { Image } from '../document.ts';

/** The source's pictures keep their paths. Only new ones are added, beside the map. */
export class SourcePictures extends PictureFiles {
  readonly #game: Game;
  readonly #source: MapSource;

  constructor(game: Game, source: MapSource) {
    super();
    this.#game = game;
    this.#source = source;
    for (const { path } of source.pictures) if (!path.includes('/')) this.add(path, null);
  }

  override imageOf(picture: Picture): Image {
    const known = this.#source.pictures.find(({ fileName }) => fileName === picture.fileName);
    if (!known) return super.imageOf(picture);
    const { mediaType, data } = findPicture(this.#game, picture.fileName) ?? picture;
    return {
      image: known.path || `data:${mediaType};base64,${data}`,
      imagewidth: picture.width,
      imageheight: picture.height,
      transparentcolor: picture.transparentColor?.slice(0, 7),
    };
  }

  /** The source's picture files as they are now, and a sentence for any change that has no file. */
  originals(lost: Set<string>): OutputFile[] {
    return this.#source.pictures.flatMap(({ path, fileName, checksum }) => {
      const data = findPicture(this.#game, fileName)?.data;
      if (!data) return [];
      const bytes = fromBase64(data);
      const isEdited = checksum !== null && crc32.buf(bytes) !== checksum;
      if (path) return { path, bytes, original: { checksum, isEdited } };
      if (isEdited) lost.add(`The new pixels of ${fileName}, which is stored inside the map.`);
      return [];
    });
  }
}
