import type { FloorPlan } from '../../plan/floor-plan.ts';
import { getLevel, levelBox, roomsOf, tilexesOf } from '../../model/lookup.ts';
import type { Writer } from '../format.ts';
import { encodeText } from '../input/text.ts';
import { cropped, eachLevel } from '../output/parts.ts';
import { checkWalls } from '../output/workload.ts';
import { Catalogue, PictureFiles } from './catalogue.ts';
import type { Part } from './document.ts';
import { writeFaithful } from './faithful/write.ts';
import { backdropOf, LayerWriter } from './layer-writer.ts';
import { mapPart } from './map-part.ts';
import { sourceLosses } from './source-losses.ts';
import { inTiles } from './skinned/bake.ts';
import { tileSizeOf } from './tile-size.ts';
import { toJson } from './to-json.ts';
import { toXml } from './to-xml.ts';

/**
 * A game of one Level keeps even the imported tilesets that it does not use, as engines may. A
 * skin's spare sheets are left out.
 */
function catalogueOf({ game, level }: FloorPlan, files: PictureFiles): Catalogue {
  const tilexes = roomsOf(game, level)
    .filter((room) => !backdropOf(game, room))
    .flatMap((room) => tilexesOf(game, room));
  const used = new Set(tilexes.map(({ picture }) => picture));
  const pictures = game.pictures.filter(
    ({ fileName, tileset, skin }) =>
      used.has(fileName) ||
      (tileset && game.levelOrder.length === 1 && (tileset.firstId > 0 || !skin?.length)),
  );
  return new Catalogue(files, pictures, tilexes);
}

function mapOf(plan: FloorPlan, stem: string, files: PictureFiles): Part {
  const { game, level } = plan;
  checkWalls(plan, levelBox(level));
  const size = tileSizeOf(game, level);
  const catalogue = catalogueOf(plan, files);
  const writer = new LayerWriter(plan, catalogue, size);
  const layers = writer.write();
  const { values: own, properties } = mapPart(level, size.spec);
  const values = { ...own, nextlayerid: layers.length + 1, nextobjectid: writer.objects.nextId };
  return { values, properties, tilesets: catalogue.finish(stem, size.spec), layers };
}

function tiledWriter(extension: string, textOf: (map: Part) => string): Writer {
  return async (game, options, host) => {
    if (options.faithful) return writeFaithful(game, options, extension);
    const pictures = new PictureFiles();
    const { files } = await eachLevel(cropped(game, options), options, host, (plan, stem) => [
      {
        path: `${stem}.${extension}`,
        bytes: encodeText(textOf(mapOf(inTiles(plan), stem, pictures))),
      },
    ]);
    const sources = options.levels.flatMap((id) => getLevel(game, id).source ?? []);
    const lost = new Set((await Promise.all(sources.map(sourceLosses))).flat());
    return { files: [...files, ...pictures.files], lost: [...lost] };
  };
}

export const writeTmx = tiledWriter('tmx', toXml);
export const writeTmj = tiledWriter('tmj', toJson);
