import { basename, parse } from 'pathe';
import type { Picture } from '../../model/records.ts';
import { messageOf } from '../../model/refusal.ts';
import { checkGame } from '../../model/validate.ts';
import type { Imported } from '../format.ts';
import { parseJson } from '../input/json.ts';
import { absentPicture, readPicture } from '../input/picture-file.ts';
import { FileRefusal, MissingFiles } from '../input/problems.ts';
import { parseShape } from '../input/shape.ts';
import type { Source } from '../input/source.ts';
import { FORMAT_VERSION, migrate } from '../../model/migrations.ts';
import { stemOf } from '../paths.ts';
import { assemble } from './assemble.ts';
import { extrasSchema, type Extras } from './extras.ts';
import { EXTRAS_FILE } from './fields.ts';
import { readSlots } from './lines.ts';
import { Numbering } from './numbering.ts';
import { tableOf, TABLES, type TableName } from './recognise.ts';
import { readRecords, type Files, type PlainRecords } from './records.ts';

/** Reads the whole set, given any one of its four files. */
export async function readPygridz(source: Source): Promise<Imported> {
  const { files, plain } = await readPlain(source);
  const extrasFile = await source.neighbour(EXTRAS_FILE);
  const extras = readExtras(source, extrasFile);
  const { pictures, missing } = await readPictures(source, plain, extras);
  const { game, skipped } = assemble({ files, plain, extras, pictures });
  try {
    checkGame(game);
  } catch (error) {
    throw new FileRefusal(extrasFile ? EXTRAS_FILE : 'levels.txt', null, messageOf(error));
  }
  return { game, skipped, missing: [...(await unseenExtras(source)), ...missing] };
}

/** The lines and the raw JSON take half the memory of a large game, so neither outlives its step. */
async function readPlain(source: Source) {
  const files = await readFourFiles(source);
  const plain = readRecords(files);
  if (plain.levels.every((level) => level === null)) {
    throw new FileRefusal('levels.txt', null, 'It has no Level, and a game needs one.');
  }
  for (const table of TABLES) files[table].forgetLines();
  return { files, plain };
}

function readExtras(source: Source, file: Source | null): Extras {
  const data = file
    ? parseJson(file.path, file.text)
    : { version: FORMAT_VERSION, name: nameOfFolder(source), levelOrder: [] };
  return parseShape(EXTRAS_FILE, extrasSchema, upToDate(data));
}

/** Files that were picked one by one do not show whether their folder has extras, so they are asked for. */
async function unseenExtras(source: Source): Promise<string[]> {
  const isWholeFolder = source.path.includes('/');
  return isWholeFolder || (await source.neighbour(EXTRAS_FILE)) ? [] : [EXTRAS_FILE];
}

function upToDate(extras: unknown): unknown {
  try {
    return migrate('extras', extras, Reflect.get(Object(extras), 'version'));
  } catch (error) {
    throw new FileRefusal(EXTRAS_FILE, null, messageOf(error));
  }
}

function nameOfFolder({ path }: Source): string {
  const name = basename(parse(path).dir);
  return (/\.zip$/i.test(name) ? stemOf(name) : name) || 'Pygridz game';
}

async function findTable(source: Source, table: TableName): Promise<Source | null> {
  if (tableOf(source) === table) return source;
  for (const extension of ['.txt', '.csv', '.tsv', '']) {
    const found = await source.neighbour(table + extension);
    if (found) return found;
  }
  return null;
}

async function readFourFiles(source: Source): Promise<Files> {
  const found = await Promise.all(TABLES.map((table) => findTable(source, table)));
  const [levelFile, roomFile, tilexFile, patternFile] = found;
  if (!levelFile || !roomFile || !tilexFile || !patternFile) {
    const names = TABLES.filter((_, at) => !found[at]).map((table) => `${table}.txt`);
    throw new MissingFiles(source.path, [...names, ...(await unseenExtras(source))]);
  }
  const levels = new Numbering('Level', readSlots(levelFile));
  return {
    levels,
    rooms: new Numbering('Room', readSlots(roomFile), levels.base),
    tilexes: new Numbering('Tilex', readSlots(tilexFile), levels.base),
    patterns: new Numbering('Pattern', readSlots(patternFile), levels.base),
  };
}

async function readPictures(source: Source, plain: PlainRecords, extras: Extras) {
  const pictures = new Map<string, Picture>(
    extras.pictures.map(({ file, ...picture }) => [file, picture]),
  );
  for (const tilex of plain.tilexes) {
    const name = tilex?.picture;
    if (name && !pictures.has(name)) pictures.set(name, absentPicture(name));
  }
  const missing: string[] = [];
  for (const [name, known] of pictures) {
    const file = await source.sibling(basename(name));
    if (!file) missing.push(basename(name));
    else {
      const { mediaType, data, width, height } = readPicture(file, name);
      pictures.set(name, { ...known, mediaType, data, width, height });
    }
  }
  return { pictures, missing };
}
