import { basename } from 'pathe';
import type { GridSpec } from '../../grid/grid.ts';
import { BLANK_GAME } from '../../model/blanks.ts';
import { edit } from '../../model/draft.ts';
import { addBareLevel } from '../../model/edits/levels.ts';
import { addRooms, type NewRoom } from '../../model/edits/rooms.ts';
import { addTilexes } from '../../model/edits/tilexes.ts';
import { checkLevelSize, LIMITS } from '../../model/limits.ts';
import type { Picture } from '../../model/records.ts';
import { Refusal } from '../../model/refusal.ts';
import { counted, formatNumber } from '../../model/words.ts';
import type { Imported } from '../format.ts';
import { MissingFiles } from '../input/problems.ts';
import type { Source } from '../input/source.ts';
import { quoted } from '../input/text.ts';
import { Contents } from './contents.ts';
import { tileIdOf } from './gids.ts';
import { decodeLayers, type Chunk } from './layer-data.ts';
import { extentOf, flattenLayers } from './layers.ts';
import { mapSchema, type TiledLayer, type TiledMap, type TiledObject } from './schema.ts';
import { parseTiled, Siblings } from './siblings.ts';
import { skippedParts } from './skipped.ts';
import { Templates } from './templates.ts';
import { loadTileset, type Tileset } from './tilesets.ts';

const CLEAR = '#00000000';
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

function areaOf(layer: TiledLayer): NewRoom {
  const { name, locked, properties, offsetx: x, offsety: y, tintcolor: tint } = layer;
  const opacity = Math.max(0, Math.min(layer.opacity, 1));
  const offset = x || y ? { x, y } : null;
  const area = { name, locked, properties, opacity, tint, offset, hidden: !layer.visible };
  return { kind: 'area', ...area, ...(layer.type === 'objectgroup' && { objectLayer: true }) };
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
) {
  const siblings = new Siblings();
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
  const missing = [...siblings.missingPictures];
  if (siblings.needed.size > 0) {
    throw new MissingFiles(source.path, [...new Set([...siblings.needed, ...missing])]);
  }
  return { tilesets, extras, missing, unused };
}

export async function readTiled(source: Source): Promise<Imported> {
  const map = parseTiled(source, mapSchema);
  const grid = gridSpecOf(map);
  if (!map.infinite) checkLevelSize(map.height, map.width);
  const everyLayer = flattenLayers(source.path, map.layers);
  const layers = everyLayer.filter(({ type }) => /^(tilelayer|objectgroup|imagelayer)$/.test(type));
  const chunks = decodeLayers(source.path, map, layers);
  const extent = extentOf(map, chunks.flat());
  checkLevelSize(extent.height, extent.width);
  const { tilesets, extras, missing, unused } = await loadParts(source, map, layers, chunks.flat());

  const contents = new Contents(grid, extent, tilesets);
  const images = extras.flatMap(({ image }) => image ?? []);
  const pictures = [...tilesets.flatMap((tileset) => tileset.pictures), ...images];
  const game = edit({ ...BLANK_GAME, name: source.stem, pictures }, (draft) => {
    const level = addBareLevel(draft, {
      height: extent.height,
      width: extent.width,
      grid,
      look: 'plain',
      color: map.backgroundcolor ?? CLEAR,
      tileOrder: grid.kind === 'square' ? map.renderorder : 'right-down',
      properties: map.properties,
    });
    addRooms(draft, level.id, layers.map(areaOf)).forEach(({ id }, at) => {
      const { objects, image } = extras[at]!;
      addTilexes(draft, id, contents.tiles(chunks[at]!));
      addTilexes(draft, id, contents.objects(layers[at]!, objects));
      if (image) addTilexes(draft, id, [contents.image(image)]);
    });
  });

  const objects = extras.flatMap((extra) => extra.objects);
  const skipped = [...unused, ...skippedParts(map, everyLayer, tilesets, objects)];
  if (contents.unknownTiles > 0) {
    skipped.push(
      `${counted(contents.unknownTiles, 'tile')} with ids that no tileset has: left out.`,
    );
  }
  if (extent.row !== 0 || extent.col !== 0) {
    skipped.push(`Column ${extent.col}, row ${extent.row} of the infinite map became 0, 0.`);
  }
  return { game, skipped, missing };
}
