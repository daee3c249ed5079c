import { basename } from 'pathe';
import { edit } from '../model/draft.ts';
import { followBuildings } from '../model/edits/interiors.ts';
import { levelsOf } from '../model/lookup.ts';
import { LIMITS } from '../model/limits.ts';
import { Refusal } from '../model/refusal.ts';
import { parseGame } from '../model/validate.ts';
import { counted } from '../model/words.ts';
import type { Format, Imported, NamedFile } from './format.ts';
import { FORMATS } from './formats.ts';
import { gather, isZip } from './input/gather.ts';
import { isPictureFile } from './input/picture-file.ts';
import { checkSavedSize, FileRefusal, MissingFiles } from './input/problems.ts';
import { Source, type Folder } from './input/source.ts';
import { whyUnread } from './input/unsupported-files.ts';
import { addLevelsOf, withNamedLevel } from './merge.ts';
import { sizeCeiling } from './native/size.ts';
import { nativeText } from './native/write.ts';

export interface Opened extends Required<Imported> {
  /** The id of the format of each map that was read. */
  readonly formats: readonly string[];
  /** The files for want of which other maps among these were left out. */
  readonly needed?: readonly string[];
}

type Attempt = { readonly source: Source } & ({ map: Opened } | { refusal: Refusal });

function formatOf(source: Source, formats = FORMATS): Format | undefined {
  if (isPictureFile(source.bytes) || isZip(source.bytes)) return undefined;
  return formats.find(({ reading }) => reading.recognises(source));
}

/** 0 for a map, 1 for text that may be one, and 2 for the rest. Damaged JSON counts as a map. */
function rankOf(source: Source): number {
  try {
    const reading = formatOf(source)?.reading;
    return reading ? Number(reading.loose ?? false) : 2;
  } catch {
    return 0;
  }
}

async function attempt(source: Source, formats = FORMATS): Promise<Attempt> {
  try {
    const format = formatOf(source, formats);
    if (!format) throw new Refusal(whyUnread(source));
    const read = await format.reading.load();
    const imported = await read(source);
    if (!imported) return attempt(source, formats.slice(formats.indexOf(format) + 1));
    // Whatever a file held, no game is opened that could not be saved and opened again.
    const game = format.id === 'gridwright' ? imported.game : parseGame(imported.game);
    return { source, map: { missing: [], ...imported, game, formats: [format.id] } };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const isPlaced = error instanceof FileRefusal;
    return {
      source,
      refusal: isPlaced ? error : new FileRefusal(source.path, null, error.message),
    };
  }
}

/**
 * Reads the maps among some files and zips, whatever their formats. Several maps become the
 * Levels of one game, and those that are refused are listed as skipped.
 */
export async function readFiles(given: Folder): Promise<Opened> {
  return readGathered(given, await gather(given.files));
}

/** The same, for a caller that has already taken the files out of their zips. */
export async function readGathered(given: Folder, files: readonly NamedFile[]): Promise<Opened> {
  const used = new Set<string>();
  const sources = files.map((file) => new Source(file, { ...given, files }, used));
  const ranks = sources.map(rankOf);
  const best = ranks.reduce((a, b) => Math.min(a, b), 2);
  if (best === 2 && sources.length !== 1) throw noMap(given, sources);

  const attempts: Attempt[] = [];
  for (const source of sources.filter((_, at) => ranks[at] === best)) {
    if (!used.has(source.path)) attempts.push(await attempt(source));
  }
  const maps = attempts.flatMap((each) => ('map' in each ? [each.map] : []));
  const refusals = attempts.flatMap((each) => ('refusal' in each ? [each.refusal] : []));
  if (maps.length === 0) throw refusals.find((one) => one instanceof MissingFiles) ?? refusals[0];

  const passedOver = sources
    .filter(({ path }, at) => ranks[at] === 1 && best === 0 && !used.has(path))
    // A project's folder holds tilesets that this map has no use for.
    .filter((source) => formatOf(source)?.id !== 'tileset')
    .map(({ path }) => `${basename(path)} was left out; open it by itself.`);
  const needed = refusals.flatMap((one) => (one instanceof MissingFiles ? one.names : []));
  return {
    ...joined(await withSaveOnMod(maps), [
      ...refusals.map(({ message }) => message),
      ...passedOver,
    ]),
    needed,
  };
}

/** A save and a mod's map that are opened together are one farm. */
async function withSaveOnMod(maps: readonly Opened[]): Promise<readonly Opened[]> {
  const [save, mod] = ['stardew', 'stardew-mod'].map((id) =>
    maps.find(({ formats }) => formats[0] === id),
  );
  if (!save || !mod || maps.length > 2) return maps;
  const { saveOnMod } = await import('./stardew/on-mod.ts');
  return [saveOnMod(save, mod.game, levelsOf(mod.game)[0]!)];
}

function noMap({ files }: Folder, sources: readonly Source[]): Refusal {
  const cause =
    sources.length === 0
      ? 'It holds no files.'
      : `None of these ${counted(sources.length, 'file')} is a map that Gridwright reads.`;
  return files.length === 1 ? new FileRefusal(files[0]!.path, null, cause) : new Refusal(cause);
}

function joined([first, ...others]: readonly Opened[], unread: readonly string[]): Opened {
  const maps = [first!, ...others];
  const game = others.reduce(
    (sum, other) =>
      followBuildings(
        sum,
        edit(withNamedLevel(sum), (draft) => addLevelsOf(draft, other.game)),
      ),
    first!.game,
  );
  const isNative = others.length === 0 && first!.formats[0] === 'gridwright';
  const mayBeTooLarge = !isNative && sizeCeiling(game) > LIMITS.fileBytes;
  if (mayBeTooLarge) checkSavedSize(new Blob([nativeText(game)]).size);
  const missing = [...new Set(maps.flatMap((map) => map.missing))];
  const skipped = new Set([...unread, ...maps.flatMap((map) => map.skipped)]);
  const games = maps.filter(({ formats }) => formats[0] === 'gridwright').length;
  if (games > 1) skipped.add(`${counted(games, 'separate game')} became the levels of one game.`);
  return { game, missing, skipped: [...skipped], formats: maps.flatMap((map) => map.formats) };
}
