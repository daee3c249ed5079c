import { patternToBits } from '../../grid/pattern.ts';
import { fromBase64 } from '../../model/pictures.ts';
import type { Game, Tilex } from '../../model/records.ts';
import { allRecords, type Table } from '../../model/table.ts';
import type { Written } from '../format.ts';
import { checkFileSize } from '../input/problems.ts';
import { writeRows } from '../input/rows.ts';
import { encodeText } from '../input/text.ts';
import { fileNamer, safeFileName } from '../paths.ts';
import { extrasText } from './extras.ts';
import { COLOR_FIELDS, colorText, EXTRAS_FILE } from './fields.ts';
import { TABLES } from './recognise.ts';

type Fields = readonly (string | number)[];

function tableText<T>(table: Table<T>, linesOf: (record: T) => Fields[]): string {
  const next = new Map(table.free.map((id, at) => [id, table.free[at + 1] ?? -1]));
  return writeRows(
    table.records.flatMap((record, id) => (record ? linesOf(record) : [[`/${next.get(id)}`]])),
  );
}

function withList(fields: Fields, list: Fields): Fields[] {
  return [fields, ...list.map((entry) => [`*${entry}`])];
}

function colorsOf(record: Pick<Tilex, 'color' | 'penColor'>): string[] {
  return COLOR_FIELDS.map((field) => colorText(field, record[field]));
}

/** Names that are safe in a folder, and that a spreadsheet does not take for formulas. */
function pictureFileNames(game: Game): Map<string, string> {
  const name = fileNamer([...TABLES.map((table) => `${table}.txt`), EXTRAS_FILE]);
  const inert = (fileName: string) => fileName.replace(/^[^\p{L}\p{N}]*[=+@-]/u, '_');
  return new Map(game.pictures.map(({ fileName }) => [fileName, name(inert(fileName))]));
}

export function writePygridz(game: Game): Written {
  const bits = allRecords(game.patterns).reduce((sum, it) => sum + it.height * (it.width + 3), 0);
  checkFileSize('patterns.txt', bits, 'would be');
  const names = pictureFileNames(game);
  const texts = {
    'levels.txt': tableText(game.levels, (level) =>
      withList([level.id, level.height, level.width, ...colorsOf(level)], level.rooms),
    ),
    'rooms.txt': tableText(game.rooms, (room) => withList([room.id, room.level], room.tilexes)),
    'tilexes.txt': tableText(game.tilexes, (tilex) => {
      const { id, room, level, zOrder, row, col, height, width, picture, pattern } = tilex;
      const file = picture === null ? '' : names.get(picture)!;
      const place = [id, room, level, zOrder, row, col, height, width];
      return [[...place, ...colorsOf(tilex), file, pattern ?? '']];
    }),
    'patterns.txt': tableText(game.patterns, (pattern) =>
      withList([pattern.id], patternToBits(pattern)),
    ),
    [EXTRAS_FILE]: extrasText(game, names),
  };

  const folder = safeFileName(game.name);
  const files = [
    ...Object.entries(texts).map(([name, text]) => ({ name, bytes: encodeText(text) })),
    ...game.pictures
      .filter(({ data }) => data !== '')
      .map(({ fileName, data }) => ({ name: names.get(fileName)!, bytes: fromBase64(data) })),
  ];
  return {
    files: files.map(({ name, bytes }) => ({ path: `${folder}/${name}`, bytes })),
  };
}
