import * as v from 'valibot';
import {
  gameSchema,
  levelSchema,
  patternSchema,
  pictureSchema,
  roomSchema,
  tilexSchema,
  type Game,
} from '../../model/records.ts';
import { allRecords, type Table } from '../../model/table.ts';
import { compact, type Color } from '../../model/values.ts';
import { withoutDefaults } from '../native/defaults.ts';
import { FORMAT_VERSION } from '../../model/migrations.ts';
import { COLOR_FIELDS, opaqueColor } from './fields.ts';

// extras.json: what the four files cannot say, by record number.

/** A colour is kept only where the four files hold less than all of it. */
const colors = {
  color: v.exactOptional(levelSchema.entries.color.wrapped),
  penColor: v.exactOptional(levelSchema.entries.color.wrapped),
};

const levelExtras = v.strictObject({
  ...v.omit(levelSchema, ['id', 'height', 'width', 'rooms']).entries,
  ...colors,
});
const roomExtras = v.omit(roomSchema, ['id', 'level', 'tilexes']);
const tilexExtras = v.strictObject({
  ...v.omit(tilexSchema, [
    'id',
    'room',
    'level',
    'zOrder',
    'row',
    'col',
    'height',
    'width',
    'picture',
    'pattern',
  ]).entries,
  ...colors,
});
const patternExtras = v.strictObject({
  properties: patternSchema.entries.properties,
  /** Only for a Pattern with no rows to show it. */
  width: v.exactOptional(patternSchema.entries.width),
});

const byNumber = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.optional(v.record(v.pipe(v.string(), v.digits()), schema), {});

export const extrasSchema = v.strictObject({
  /** The format that the file was written in. */
  version: v.number(),
  ...v.omit(gameSchema, ['levels', 'rooms', 'tilexes', 'patterns', 'pictures']).entries,
  /** `file` is the name in the folder and in tilexes.txt, made safe for every system. */
  pictures: v.optional(v.array(v.strictObject({ ...pictureSchema.entries, file: v.string() })), []),
  levels: byNumber(levelExtras),
  rooms: byNumber(compact(roomExtras)),
  tilexes: byNumber(compact(tilexExtras)),
  patterns: byNumber(patternExtras),
});
export type Extras = v.InferOutput<typeof extrasSchema>;

interface Colored {
  readonly color: Color | null;
  readonly penColor: Color | null;
}

function withInexactColors(record: Colored): object {
  const exact = COLOR_FIELDS.filter((field) => record[field] === opaqueColor(field, record[field]));
  return { ...record, ...Object.fromEntries(exact.map((field) => [field, undefined])) };
}

function tableExtras<T extends { readonly id: number }>(
  table: Table<T>,
  schema: v.GenericSchema,
  adapt: (record: T) => object = (record) => record,
) {
  const entries = allRecords(table).map(
    (record) => [record.id, withoutDefaults(schema, adapt(record))] as const,
  );
  return Object.fromEntries(entries.filter(([, extras]) => JSON.stringify(extras) !== '{}'));
}

/** `files` gives each picture's name in the folder. */
export function extrasText(game: Game, files: ReadonlyMap<string, string>): string {
  const extras = withoutDefaults(extrasSchema, {
    ...game,
    version: FORMAT_VERSION,
    pictures: game.pictures.map((picture) => ({
      ...picture,
      data: '',
      file: files.get(picture.fileName),
    })),
    levels: tableExtras(game.levels, levelExtras, withInexactColors),
    rooms: tableExtras(game.rooms, roomExtras),
    tilexes: tableExtras(game.tilexes, tilexExtras, withInexactColors),
    patterns: tableExtras(game.patterns, patternExtras, ({ properties, height, width }) =>
      height === 0 ? { properties, width } : { properties },
    ),
  });
  return `${JSON.stringify(extras, null, 1)}\n`;
}

/** A record's colours: those in the extras, unless the four files were edited since. */
export function mergedColors(plain: Colored, extras: Partial<Colored> = {}): Colored {
  const [color = null, penColor = null] = COLOR_FIELDS.map((field) => {
    const kept = extras[field];
    return kept !== undefined && opaqueColor(field, kept) === plain[field] ? kept : plain[field];
  });
  return { color, penColor };
}
