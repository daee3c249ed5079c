import * as v from 'valibot';

/** The type that a schema produces, read-only all the way down. */
export type Data<Schema extends v.GenericSchema> = Frozen<v.InferOutput<Schema>>;
type Frozen<T> = T extends object ? { readonly [Key in keyof T]: Frozen<T[Key]> } : T;

export const real = v.pipe(v.number(), v.finite());
export const positive = v.pipe(real, v.gtValue(0));
export const integer = v.pipe(v.number(), v.safeInteger());
export const count = v.pipe(integer, v.minValue(0));
export const text = v.optional(v.string(), '');
export const flag = v.optional(v.boolean(), false);
export const pointSchema = v.strictObject({ x: real, y: real });
export const cellSchema = v.strictObject({ row: integer, col: integer });

/** A field that is null when it is left out. */
export function maybe<Schema extends v.GenericSchema>(schema: Schema) {
  return v.optional(v.nullable(schema), null);
}

/** A list that is empty when it is left out. */
export function list<Schema extends v.GenericSchema>(schema: Schema) {
  return v.optional(v.array(schema), []);
}

/**
 * For records that come by the hundred thousand. V8 keeps a wide parse result as a hash table,
 * which is several times larger than a copy and 30 times slower to spread.
 */
export function compact<Schema extends v.GenericSchema<unknown, object>>(schema: Schema) {
  return v.pipe(
    schema,
    v.transform((record): v.InferOutput<Schema> => ({ ...record })),
  );
}

/** `#rrggbb`, or `#rrggbbaa` when it is not opaque; lower case. */
export type Color = string;
export const color = maybe(
  v.pipe(v.string(), v.regex(/^#[0-9a-f]{6}([0-9a-f]{2})?$/, 'Expected a colour like #40a0ff')),
);

/** Things that hold the same link belong together: a key and its door, or two stairs. */
export const link = maybe(count);

export const PROPERTY_TYPES = [
  'string',
  'int',
  'float',
  'bool',
  'color',
  'file',
  'object',
  'class',
  'list',
] as const;

/** A user's own key and value. A `class` or a `list` holds further properties. */
export interface Property {
  readonly name: string;
  readonly type: (typeof PROPERTY_TYPES)[number];
  readonly value: string | number | boolean | readonly Property[];
  /** The name of a custom class or enumeration in the user's game. */
  readonly typeName?: string;
}

const propertySchema: v.GenericSchema<Property> = v.strictObject({
  name: v.string(),
  type: v.picklist(PROPERTY_TYPES),
  value: v.union([v.string(), real, v.boolean(), v.array(v.lazy(() => propertySchema))]),
  typeName: v.exactOptional(v.string()),
});

export const properties = list(propertySchema);
