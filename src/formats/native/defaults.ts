import * as v from 'valibot';
import { isJsonObject } from '../input/json.ts';

/** The parts of a schema that say what lies inside it. */
interface Shape extends v.GenericSchema {
  readonly wrapped?: Shape;
  readonly item?: Shape;
  readonly entries?: Readonly<Record<string, Shape>>;
  readonly key?: unknown;
  readonly options?: readonly unknown[];
}

/** A copy without the fields that parsing with this schema would put back by itself. */
export function withoutDefaults(schema: Shape, value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  const { wrapped, item, entries } = schema;
  if (wrapped) return withoutDefaults(wrapped, value);
  if (Array.isArray(value)) {
    if (!item || item.type === 'number') return value;
    return value.map((element) => withoutDefaults(item, element));
  }
  if (!isJsonObject(value)) return value;
  const fields = entries ?? variantEntries(schema, value);
  if (!fields) return value;

  const kept: Record<string, unknown> = {};
  for (const name in fields) {
    const field = fields[name]!;
    if (!isDefault(field, value[name])) kept[name] = withoutDefaults(field, value[name]);
  }
  return kept;
}

function variantEntries({ key, options = [] }: Shape, value: Readonly<Record<string, unknown>>) {
  if (typeof key !== 'string') return undefined;
  return options.filter(isShape).find(({ entries }) => v.is(entries![key]!, value[key]))?.entries;
}

function isShape(option: unknown): option is Shape {
  return isJsonObject(option) && 'entries' in option;
}

function isDefault(schema: Shape, value: unknown): boolean {
  const standard: unknown = v.getDefault(schema);
  if (!Array.isArray(standard)) return value === standard || value === undefined;
  return standard.length === 0 && Array.isArray(value) && value.length === 0;
}
