import type { MapSource, SourcePicture } from '../../../model/map-source.ts';
import type { Picture } from '../../../model/records.ts';
import { Refusal } from '../../../model/refusal.ts';
import { absentPicture } from '../../input/picture-file.ts';
import { Source } from '../../input/source.ts';
import { encodeText } from '../../input/text.ts';
import { loadMap } from '../load.ts';
import { gameOfMap } from '../read.ts';
import type { TiledImage } from '../schema.ts';
import { Siblings } from '../siblings.ts';

/** Answers for the pictures with the names and sizes that they had, and no pixels. */
class RememberedSiblings extends Siblings {
  readonly #pictures: Iterator<SourcePicture, undefined>;

  constructor({ pictures }: MapSource) {
    super();
    this.#pictures = pictures.values();
  }

  override async picture(_: Source, tiled: TiledImage): Promise<Picture> {
    const { value } = this.#pictures.next();
    if (!value) throw new Refusal('The Tiled files that this map carries are damaged.');
    const { fileName, width, height } = value;
    const transparentColor = tiled.transparentcolor?.slice(0, 7) ?? null;
    return { ...absentPicture(fileName), width, height, transparentColor };
  }
}

/** The source, read again. Its game has no tiles, since cells are compared as numbers. */
export async function baselineOf(source: MapSource) {
  const files = [source.map, ...source.others].map(({ path, text }) => ({
    path,
    bytes: encodeText(text),
  }));
  const siblings = new RememberedSiblings(source);
  const loaded = await loadMap(new Source(files[0]!, { files }), siblings);
  const { game } = gameOfMap({ ...loaded, chunks: loaded.chunks.map(() => []) }, '');
  return { ...loaded, game };
}

export type Baseline = Awaited<ReturnType<typeof baselineOf>>;
