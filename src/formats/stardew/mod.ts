import { buildingAt, type BuildingKind } from '../../farm/buildings.ts';
import { createModGame } from '../../farm/maps/mods.ts';
import { boxContains, type Box, type Cell } from '../../grid/cell.ts';
import { forEachRun, regionWhere } from '../../grid/region.ts';
import type { Ground } from '../../model/farm-items.ts';
import { checkLevelSize } from '../../model/limits.ts';
import type { Imported } from '../format.ts';
import { MissingFiles } from '../input/problems.ts';
import type { Source } from '../input/source.ts';
import { decodeLayers } from '../tiled/layer-data.ts';
import { flattenLayers, joinChunks } from '../tiled/layers.ts';
import { mapSchema, type TiledMap } from '../tiled/schema.ts';
import { parseTiled, Siblings } from '../tiled/siblings.ts';
import { Templates } from '../tiled/templates.ts';
import { loadTileset, type Tileset } from '../tiled/tilesets.ts';
import { isBuildable, modGrounds, modLayer, type ModLayer } from './mod-ground.ts';

const USUAL_DOOR = { row: 15, col: 64 };
/** Each building's map property, and its place where the map names none. */
const SITES: readonly (readonly [BuildingKind, string, Cell])[] = [
  ['shipping-bin', 'ShippingBinLocation', { row: 14, col: 71 }],
  ['greenhouse', 'GreenhouseLocation', { row: 10, col: 25 }],
  ['pet-bowl', 'PetBowlLocation', { row: 7, col: 53 }],
];
/** A warp is its own column and row, where it leads, and the column and row there. */
const WORDS_PER_WARP = 5;

function wordsOf({ properties }: TiledMap, name: string): string[] {
  const value = properties.find((property) => property.name === name)?.value;
  return typeof value === 'string' ? value.trim().split(/\s+/) : [];
}

function cellFrom([x, y]: readonly string[]): Cell | null {
  return /^-?\d{1,4} -?\d{1,4}$/.test(`${x} ${y}`)
    ? { row: Number(y) + 0, col: Number(x) + 0 }
    : null;
}

/** A warp fires one step past the last tile that is stood on, often just off the map. */
function waysOut(map: TiledMap, box: Box) {
  const words = wordsOf(map, 'Warp');
  const exits: Cell[] = [];
  let caveMouth: Cell | null = null;
  for (let at = 0; at + WORDS_PER_WARP <= words.length; at += WORDS_PER_WARP) {
    const warp = cellFrom(words.slice(at, at + 2));
    if (!warp) continue;
    if (words[at + 2] === 'FarmCave') caveMouth ??= { row: warp.row + 1, col: warp.col };
    else {
      const within = (place: number, side: number) => Math.max(0, Math.min(place, side - 1));
      exits.push({ row: within(warp.row, box.height), col: within(warp.col, box.width) });
    }
  }
  return { exits, caveMouth };
}

function unbuildableRuns(map: TiledMap, box: Box, back: ModLayer, grounds: readonly Ground[]) {
  const isLoose = map.properties.some(({ name }) => name === 'LooserBuildRestrictions');
  const [x = 0, y = 0, width = 0, height = 0] = wordsOf(map, 'ValidBuildRect').map(Number);
  const valid = width * height > 0 ? { row: y, col: x, height, width } : box;
  const refused = regionWhere(box, (row, col) => {
    const at = row * box.width + col;
    if (['blocked', 'water', 'walkway'].includes(grounds[at]!)) return false;
    return !boxContains(valid, row, col) || !isBuildable(back[at]!, isLoose);
  });
  const runs: { row: number; col: number; width: number }[] = [];
  forEachRun(refused, (row, col, end) => runs.push({ row, col, width: end - col }));
  return runs;
}

/** The sheets' properties decide the ground, so a missing .tsx is asked for. No picture ever is. */
async function loadSheets(source: Source, map: TiledMap) {
  const siblings = new Siblings();
  const tilesets: Tileset[] = [];
  for (const entry of map.tilesets.toSorted((a, b) => a.firstgid - b.firstgid)) {
    const tileset = await loadTileset(source, entry, siblings);
    if (tileset) tilesets.push(tileset);
  }
  const absent = [...siblings.needed].filter((name) => !siblings.missingPictures.has(name));
  if (absent.length > 0) throw new MissingFiles(source.path, absent);
  const hasPictures =
    siblings.missingPictures.size === 0 && tilesets.some(({ pictures }) => pictures.length > 0);
  return { tilesets, hasPictures, templates: new Templates(source, siblings, tilesets) };
}

/**
 * Reads a farm mod's map as a farm. It declines one with no soil, and one that came with all its
 * pictures, since no mod ships the game's: whoever has them is editing the tiles.
 */
export async function readFarmMod(source: Source): Promise<Imported | null> {
  const map = parseTiled(source, mapSchema);
  if (map.infinite || map.orientation !== 'orthogonal') return null;
  checkLevelSize(map.height, map.width);
  const box = { row: 0, col: 0, height: map.height, width: map.width };
  const { tilesets, templates, hasPictures } = await loadSheets(source, map);
  if (hasPictures) return null;

  const layers = flattenLayers(source.path, map.layers);
  async function layerNamed(name: string) {
    const named = layers.filter((layer) => layer.name === name);
    const [chunks = []] = decodeLayers(
      source.path,
      map,
      named.filter(({ type }) => type === 'tilelayer'),
    );
    const objects = await Promise.all(named.map((layer) => templates.objectsOf(layer)));
    return modLayer(
      joinChunks(chunks, box),
      box.width,
      tilesets.map(({ tiled }) => tiled),
      objects.flat(),
    );
  }
  const back = await layerNamed('Back');
  const grounds = modGrounds(
    box.width,
    back,
    await layerNamed('Buildings'),
    await layerNamed('Paths'),
  );
  if (!grounds.includes('soil') && !grounds.includes('sand')) return null;

  const door = cellFrom(wordsOf(map, 'FarmHouseEntry')) ?? USUAL_DOOR;
  const buildings = [
    buildingAt('farmhouse', { row: door.row - 3, col: door.col - 5 }),
    ...SITES.map(([kind, name, usual]) => buildingAt(kind, cellFrom(wordsOf(map, name)) ?? usual)),
  ].filter(({ row, col }) => boxContains(box, row, col));
  const doorstep = { row: door.row + 2, col: door.col };
  const farm = { name: source.stem, width: box.width, grounds, doorstep, buildings };
  const mod = { ...waysOut(map, box), unbuildable: unbuildableRuns(map, box, back, grounds) };
  return { game: createModGame({ ...farm, mod }), skipped: [] };
}
