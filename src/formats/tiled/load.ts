import { basename } from 'pathe';
import type { GridSpec } from '../../grid/grid.ts';
import { checkLevelSize, LIMITS } from '../../model/limits.ts';
import type { Picture } from '../../model/records.ts';
import { Refusal } from '../../model/refusal.ts';
import { formatNumber } from '../../model/words.ts';
import { MissingFiles } from '../input/problems.ts';
import type { Source } from '../input/source.ts';
import { quoted } from '../input/text.ts';
import { tileIdOf } from './gids.ts';
import { decodeLayers, type Chunk } from './layer-data.ts';
import { extentOf, flattenLayers } from './layers.ts';
import { mapSchema, type TiledLayer, type TiledMap, type TiledObject } from './schema.ts';
import { parseTiled, type Siblings } from './siblings.ts';
import { Templates } from './templates.ts';
import { loadTileset, type Tileset } from './tilesets.ts';

const OTHER_ORIENTATIONS = new Map([
  ['isometric', 'isometric'],
  ['staggered', 'staggered isometric'],
]);

function gridSpecOf(map: TiledMap): GridSpec {
  const { orientation, tilewidth: cellWidth, tileheight: cellHeight } = map;
  if (orientation !== 'orthogonal' && orientation !== 'hexagonal') {
    const kind = OTHER_ORIENTATIONS.get(orientation) ?? quoted(orientation);
    throw new Refusal(`The map is ${kind}, and only orthogonal and hexagonal maps can be opened.`);
  }
  if (cellWidth * cellHeight === 0 || Math.max(cellWidth, cellHeight) > LIMITS.pictureSide) {
    throw new Refusal(`Its tiles must be 1 to ${formatNumber(LIMITS.pictureSide)} pixels a side.`);
  }
  if (orientation === 'orthogonal') return { kind: 'square', cellWidth, cellHeight };
  const axis = map.staggeraxis === 'x' ? 'cols' : 'rows';
  const parity = map.staggerindex === 'even' ? 'even' : 'odd';
  const sideLength = Math.min(map.hexsidelength, axis === 'rows' ? cellHeight : cellWidth);
  return { kind: 'hex', axis, parity, cellWidth, cellHeight, sideLength };
}

/** Whether any cell or object shows a tile with an id from `first` to just before `end`. */
function usesIds(
  layers: readonly TiledLayer[],
  chunks: readonly Chunk[],
  first: number,
  end: number,
) {
  const isAmong = (gid: number) => tileIdOf(gid) >= first && tileIdOf(gid) < end;
  return (
    chunks.some(({ gids }) => gids.some(isAmong)) ||
    layers.some(({ objects }) => objects.some(({ gid }) => isAmong(Number(gid))))
  );
}

/** Loads all that the map names, so that whatever is missing can be asked for at once. */
async function loadParts(
  source: Source,
  map: TiledMap,
  layers: readonly TiledLayer[],
  chunks: readonly Chunk[],
  siblings: Siblings,
) {
  const tilesets: Tileset[] = [];
  const unused: string[] = [];
  const entries = map.tilesets.toSorted((a, b) => a.firstgid - b.firstgid);
  for (const [at, entry] of entries.entries()) {
    const isAbsent = entry.source !== '' && !(await source.sibling(entry.source));
    if (
      isAbsent &&
      !usesIds(layers, chunks, entry.firstgid, entries[at + 1]?.firstgid ?? Infinity)
    ) {
      unused.push(`The tileset ${basename(entry.source)} was not found, and no tile uses it.`);
      continue;
    }
    const tileset = await loadTileset(source, entry, siblings);
    if (tileset) tilesets.push(tileset);
  }
  const templates = new Templates(source, siblings, tilesets);
  const extras: { objects: TiledObject[]; image: Picture | null }[] = [];
  for (const layer of layers) {
    const image = layer.image ? await siblings.picture(source, layer, layer.name) : null;
    extras.push({ objects: await templates.objectsOf(layer), image });
  }
  numberObjects(map, extras);
  const missing = [...siblings.missingPictures];
  if (siblings.needed.size > 0) {
    throw new MissingFiles(source.path, [...new Set([...siblings.needed, ...missing])]);
  }
  return { tilesets, extras, missing, unused };
}

/** Old maps have objects with no id, and badly merged ones have two with the same. */
function numberObjects(map: TiledMap, layers: readonly { objects: TiledObject[] }[]): void {
  const objects = layers.flatMap((layer) => layer.objects);
  let next = objects.reduce((most, { id }) => Math.max(most, id + 1), map.nextobjectid);
  const taken = new Set([0]);
  for (const object of objects) {
    if (taken.has(object.id)) object.id = next++;
    taken.add(object.id);
  }
}

/** The kinds of layer that become areas. */
export const isDrawnLayer = (type: string) => /^(tilelayer|objectgroup|imagelayer)$/.test(type);

/** A map with its cells decoded and all its files found, still in Tiled's terms. */
export async function loadMap(source: Source, siblings: Siblings) {
  const map = parseTiled(source, mapSchema);
  const grid = gridSpecOf(map);
  if (!map.infinite) checkLevelSize(map.height, map.width);
  const everyLayer = flattenLayers(source.path, map.layers);
  const layers = everyLayer.filter(({ type }) => isDrawnLayer(type));
  const chunks = decodeLayers(source.path, map, layers);
  const extent = extentOf(map, chunks.flat());
  checkLevelSize(extent.height, extent.width);
  const parts = await loadParts(source, map, layers, chunks.flat(), siblings);
  return { map, grid, everyLayer, layers, chunks, extent, ...parts };
}

export type LoadedMap = Awaited<ReturnType<typeof loadMap>>;
