import { isAbsolute, join } from 'pathe';
import { levelLabel } from '../../../model/labels.ts';
import { findPicture, getLevel, levelTilexes } from '../../../model/lookup.ts';
import type { MapSource, SourceFile } from '../../../model/map-source.ts';
import { tileRect } from '../../../model/pictures.ts';
import type { Game } from '../../../model/records.ts';
import { Refusal } from '../../../model/refusal.ts';
import type { ExportOptions, OutputFile, Written } from '../../format.ts';
import { encodeText } from '../../input/text.ts';
import { stemOf } from '../../paths.ts';
import { baselineOf } from './baseline.ts';
import { withAreas } from './layers.ts';
import { merged } from './merge.ts';
import { rootOf, withRoot, withValues, written } from './nodes.ts';
import { withObjectIds } from './objects.ts';
import { SourcePictures } from './pictures.ts';
import type { Node } from './syntax.ts';
import { editedFile, withTilesets } from './tilesets.ts';
import { versionOf, type Comparison, type Version } from './version.ts';

function fileWith({ path, text, checksum }: SourceFile, root: Node): OutputFile {
  const isEdited = root.text !== rootOf(text).text;
  return { path, bytes: encodeText(withRoot(text, root)), original: { checksum, isEdited } };
}

/** The map keeps its tile size, and Tiled stretches a tile only where its tileset says so. */
function stretchedTiles({ game, level, numbering }: Version): string[] {
  const names = levelTilexes(game, level).flatMap(({ picture: name, tile, item, size }) => {
    const picture = name === null || item || size ? undefined : findPicture(game, name);
    if (!picture) return [];
    const { width, height } = tileRect(picture, tile);
    const set = numbering.tilesetOf(numbering.idOf(picture, tile) ?? 0)?.tileset.tiled;
    const fits = width === level.grid.cellWidth && height === level.grid.cellHeight;
    return fits || set?.tilerendersize === 'grid' ? [] : picture.fileName;
  });
  return [...new Set(names)].map(
    (name) => `The fit of ${name} to the cells: Tiled draws its tiles at their own size.`,
  );
}

/** Tiled gives objects the defaults of their project itself, so only the others are written. */
function lessProjectDefaults(game: Game, { classes: read = [] }: MapSource): Game {
  const classes = game.classes.map((own) => {
    const given = read.find(({ name }) => name === own.name)?.properties ?? [];
    const texts = new Set(given.map((it) => JSON.stringify(it)));
    return { ...own, properties: own.properties.filter((it) => !texts.has(JSON.stringify(it))) };
  });
  return { ...game, classes };
}

/** A Level's files, the map first, by their paths from the map's folder. */
async function writeLevel(
  edited: Game,
  levelId: number,
  source: MapSource,
  lost: Set<string>,
): Promise<OutputFile[]> {
  const baseline = await baselineOf(source);
  const { game, firstNewId, nextObjectId } = withObjectIds(
    lessProjectDefaults(edited, source),
    levelId,
    baseline,
  );
  const pictures = new SourcePictures(game, source);
  const { row, col } = baseline.extent;
  const read = { game: baseline.game, levelId: 0, corner: { row, col }, nextObjectId };
  const before = versionOf(read, baseline, pictures);
  const after = versionOf(
    { game, levelId, corner: source.corner, nextObjectId },
    baseline,
    pictures,
  );
  const comparison: Comparison = { baseline, before, after, lost, writtenGids: new Set() };

  let map = rootOf(source.map.text);
  map = merged(map, written(map, before.map), written(map, after.map));
  map = withAreas(map, comparison);
  map = withTilesets(map, stemOf(source.map.path), comparison);
  if (after.nextObjectId > firstNewId) map = withValues(map, { nextobjectid: after.nextObjectId });
  for (const loss of stretchedTiles(after)) lost.add(loss);
  return [
    fileWith(source.map, map),
    ...source.others.map((file) => fileWith(file, editedFile(file.path, file.text, comparison))),
    ...pictures.originals(lost),
    ...pictures.files,
  ];
}

function sourceOf(game: Game, levelId: number, format: string | null): MapSource {
  const level = getLevel(game, levelId);
  const { source } = level;
  if (!source) {
    throw new Refusal(
      `“${levelLabel(level)}” did not come from Tiled, so it has no files to be faithful to.`,
    );
  }
  if (format !== null && source.format !== format) {
    throw new Refusal(
      `A faithful copy of ${source.map.path} has its format, which is ${source.format.toUpperCase()}.`,
    );
  }
  return source;
}

/**
 * Writes Levels back as the Tiled files that they were read from, changed only by the user's edits.
 * The maps come first, and all files have the paths that they were opened by. With no `format`,
 * each map may have its own.
 */
export async function writeFaithful(
  game: Game,
  { levels, area }: Pick<ExportOptions, 'levels' | 'area'>,
  format: string | null,
): Promise<Written> {
  if (area) throw new Refusal('A faithful copy holds the whole map, and not a part of it.');
  const lost = new Set<string>();
  const maps = new Map<string, OutputFile>();
  const others = new Map<string, OutputFile>();
  for (const id of levels) {
    const source = sourceOf(game, id, format);
    const files = await writeLevel(game, id, source, lost);
    for (const [at, file] of files.entries()) {
      const path = join(source.folder, file.path);
      if (at === 0 && maps.has(path)) {
        lost.add(`“${levelLabel(getLevel(game, id))}”, which is a second level from ${file.path}.`);
        break;
      }
      if (at === 0) maps.set(path, { ...file, path });
      else if (isAbsolute(file.path) || file.path.includes(':')) {
        if (file.original?.isEdited)
          lost.add(`Changes to ${file.path}, which has an absolute path.`);
      } else if (!others.get(path)?.original?.isEdited) others.set(path, { ...file, path });
    }
  }
  return { files: [...maps.values(), ...others.values()], lost: [...lost] };
}
