import { quoted } from '../input/text.ts';
import type { TiledLayer, TiledMap, TiledObject } from './schema.ts';
import { partOnGrid, type Tileset } from './tilesets.ts';

const LAYER_TYPES = ['tilelayer', 'objectgroup', 'imagelayer', 'group'];
const TEXT_STYLES = ['fontfamily', 'bold', 'italic', 'underline', 'strikeout', 'wrap'];
const MAX_NAMES = 5;

/** "Parallax is left out: "Sky", "Hills"." for the things that match, if any do. */
function listed<T extends { name: string }>(
  words: string,
  things: readonly T[],
  matches: (thing: T) => unknown,
): string[] {
  const names = things
    .filter(matches)
    .map(({ name }) => (name ? quoted(name) : 'one with no name'));
  const unique = [...new Set(names)];
  const more = unique.length > MAX_NAMES ? ` and ${unique.length - MAX_NAMES} more` : '';
  return names.length === 0 ? [] : [`${words}: ${unique.slice(0, MAX_NAMES).join(', ')}${more}.`];
}

export function skippedOfTilesets(tilesets: readonly Tileset[]): string[] {
  const sets = tilesets.map(({ tiled }) => tiled);
  const isRecut = ({ tiled, pictures }: Tileset) => !tiled.image && pictures.some((it) => it.sheet);
  const recut = new Set(tilesets.filter(isRecut).map(({ tiled }) => tiled));
  return [
    listed('Tiles cut from a part of a picture show all of it', sets, ({ tiles }) =>
      tiles.some((tile) => tile.image && tile.width && !partOnGrid(tile)),
    ),
    listed('Tiles cut from one picture became a sheet, with new ids', sets, (it) => recut.has(it)),
  ].flat();
}

/** What the map holds that has no place in a Level. */
export function skippedParts(
  map: TiledMap,
  layers: readonly TiledLayer[],
  tilesets: readonly Tileset[],
  objects: readonly TiledObject[],
): string[] {
  const sets = tilesets.map(({ tiled }) => tiled);
  const classed = [{ name: 'the map', class: map.class }, ...layers, ...sets];
  return [
    listed('Groups became separate layers', layers, ({ type }) => type === 'group'),
    listed('Layers of unknown kinds are left out', layers, (it) => !LAYER_TYPES.includes(it.type)),
    listed('Parallax is left out', layers, (it) => it.parallaxx !== 1 || it.parallaxy !== 1),
    listed('Blend modes are left out', layers, ({ mode }) => mode !== 'normal'),
    listed('Repeating pictures are drawn once', layers, (it) => it.repeatx || it.repeaty),
    listed('The classes of maps, layers and tilesets are left out', classed, (it) => it.class),
    skippedOfTilesets(tilesets),
    listed('Capsules became ellipses', objects, ({ capsule }) => capsule),
    listed('The opacity of single objects is left out', objects, ({ opacity }) => opacity !== 1),
    listed('Fonts, text styles and wrapping are left out', objects, ({ text }) =>
      TEXT_STYLES.some((style) => text?.[style]),
    ),
  ].flat();
}
