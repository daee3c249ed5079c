import { basename, dirname, isAbsolute } from 'pathe';
import { BLANK_GAME } from '../../model/blanks.ts';
import { edit } from '../../model/draft.ts';
import { addBareLevel, type NewLevel } from '../../model/edits/levels.ts';
import { addRooms, type NewRoom } from '../../model/edits/rooms.ts';
import { addTilexes } from '../../model/edits/tilexes.ts';
import type { MapSource } from '../../model/map-source.ts';
import { counted } from '../../model/words.ts';
import type { Imported } from '../format.ts';
import type { Source } from '../input/source.ts';
import { Contents } from './contents.ts';
import { loadMap, type LoadedMap } from './load.ts';
import { projectClasses } from './project.ts';
import type { TiledLayer } from './schema.ts';
import { carried, Siblings } from './siblings.ts';
import { skippedParts } from './skipped.ts';

const CLEAR = '#00000000';

function areaOf(layer: TiledLayer, sourceLayer: number): NewRoom {
  const { name, locked, properties, offsetx: x, offsety: y, tintcolor: tint } = layer;
  const opacity = Math.max(0, Math.min(layer.opacity, 1));
  const offset = x || y ? { x, y } : null;
  const area = { name, locked, properties, opacity, tint, offset, hidden: !layer.visible };
  return {
    kind: 'area',
    ...area,
    sourceLayer,
    ...(layer.type === 'objectgroup' && { objectLayer: true }),
  };
}

/** A game whose only Level is the map. */
export function gameOfMap(loaded: LoadedMap, name: string, fields: NewLevel = {}) {
  const { map, grid, layers, chunks, extent, tilesets, extras } = loaded;
  const contents = new Contents(grid, extent, tilesets);
  const images = extras.flatMap(({ image }) => image ?? []);
  const pictures = [...tilesets.flatMap((tileset) => tileset.pictures), ...images];
  const game = edit({ ...BLANK_GAME, name, pictures }, (draft) => {
    const level = addBareLevel(draft, {
      height: extent.height,
      width: extent.width,
      grid,
      look: 'plain',
      color: map.backgroundcolor ?? CLEAR,
      tileOrder: grid.kind === 'square' ? map.renderorder : 'right-down',
      properties: map.properties,
      ...fields,
    });
    addRooms(draft, level.id, layers.map(areaOf)).forEach(({ id }, at) => {
      const { objects, image } = extras[at]!;
      addTilexes(draft, id, contents.tiles(chunks[at]!));
      addTilexes(draft, id, contents.objects(layers[at]!, objects));
      if (image) addTilexes(draft, id, [contents.image(image)]);
    });
  });
  return { game, unknownTiles: contents.unknownTiles };
}

function sourceOf(file: Source, siblings: Siblings, { extent }: LoadedMap): MapSource {
  return {
    format: file.xmlRoot ? 'tmx' : 'tmj',
    // Where the file lies on a user's disk is not for a saved game to tell.
    folder: isAbsolute(file.path) ? '.' : dirname(file.path),
    map: carried(file, basename(file.path)),
    others: [...siblings.texts.values()],
    pictures: siblings.pictures,
    corner: { row: extent.row, col: extent.col },
  };
}

export async function readTiled(file: Source): Promise<Imported> {
  const siblings = new Siblings();
  const loaded = await loadMap(file, siblings);
  const { classes, skipped: ofProject } = projectClasses(file);
  const source = { ...sourceOf(file, siblings, loaded), ...(classes.length > 0 && { classes }) };
  const { game, unknownTiles } = gameOfMap(loaded, file.stem, { source });

  const { map, everyLayer, extent, tilesets, extras, missing, unused } = loaded;
  const objects = extras.flatMap((extra) => extra.objects);
  const skipped = [...ofProject, ...unused, ...skippedParts(map, everyLayer, tilesets, objects)];
  if (unknownTiles > 0) {
    skipped.push(`${counted(unknownTiles, 'tile')} with ids that no tileset has: left out.`);
  }
  if (extent.row !== 0 || extent.col !== 0) {
    skipped.push(`Column ${extent.col}, row ${extent.row} of the infinite map became 0, 0.`);
  }
  return { game: { ...game, classes }, skipped, missing };
}
