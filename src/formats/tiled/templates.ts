import { parseShape } from '../input/shape.ts';
import type { Source } from '../input/source.ts';
import { tileIdOf } from './gids.ts';
import { inherit } from './properties.ts';
import { objectSchema, templateSchema, type TiledLayer, type TiledObject } from './schema.ts';
import { parseTiled, type Siblings } from './siblings.ts';
import { loadTileset, type Tileset } from './tilesets.ts';

type Unchecked = TiledLayer['objects'][number];

/** Fills objects in from their templates. A tileset that only a template uses joins the map's. */
export class Templates {
  readonly #map: Source;
  readonly #siblings: Siblings;
  readonly #tilesets: Tileset[];
  readonly #known = new Map<string, Unchecked | null>();

  constructor(map: Source, siblings: Siblings, tilesets: Tileset[]) {
    this.#map = map;
    this.#siblings = siblings;
    this.#tilesets = tilesets;
  }

  async objectsOf(layer: TiledLayer): Promise<TiledObject[]> {
    const objects: TiledObject[] = [];
    for (const own of layer.objects) {
      const name = own.template;
      if (name && !this.#known.has(name)) this.#known.set(name, await this.#load(name));
      const template = this.#known.get(name);
      const data = { ...template, ...own, properties: [] };
      const object = parseShape(this.#map.path, objectSchema, data, 'object');
      objects.push({ ...object, properties: inherit(template?.properties ?? [], own.properties) });
    }
    return objects;
  }

  async #load(name: string): Promise<Unchecked | null> {
    const file = await this.#siblings.find(this.#map, name);
    if (!file) return null;
    const { object, tileset: entry } = parseTiled(file, templateSchema);
    const gid = Number(object.gid ?? 0);
    if (!entry || !tileIdOf(gid)) return object;

    // A template counts its tiles from its own tileset, and the map from all of its sets.
    const path = (await file.sibling(entry.source))?.path;
    let tileset = this.#tilesets.find((each) => each.path === path);
    if (!tileset) {
      const last = this.#tilesets.at(-1);
      const firstgid = last ? last.tiled.firstgid + last.span : 1;
      tileset = (await loadTileset(file, { ...entry, firstgid }, this.#siblings)) ?? undefined;
      if (!tileset) return null;
      this.#tilesets.push(tileset);
    }
    return { ...object, gid: gid - entry.firstgid + tileset.tiled.firstgid };
  }
}
