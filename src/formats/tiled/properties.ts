import { parseColor } from '../../model/color.ts';
import { Refusal } from '../../model/refusal.ts';
import { PROPERTY_TYPES, type Color, type Property } from '../../model/values.ts';
import { isJsonObject } from '../input/json.ts';

/** Tiled puts the alpha first. */
export function readColor(text: string): Color | null {
  return parseColor(text.replace(/^#?(\w{2})(\w{6})$/, '#$2$1'));
}

export function writeColor(color: Color): string {
  return `#${color.slice(7)}${color.slice(1, 7)}`;
}

/** With more, a saved game would be nested too deeply to open again. */
const MAX_PROPERTY_DEPTH = 24;

function typeOfValue(value: unknown): Property['type'] {
  if (typeof value === 'number') return Number.isInteger(value) ? 'int' : 'float';
  if (typeof value === 'boolean') return 'bool';
  if (Array.isArray(value)) return 'list';
  return isJsonObject(value) ? 'class' : 'string';
}

function plainText(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value ?? undefined) || '';
}

function typedValue(type: Property['type'], value: unknown, depth: number) {
  const text = type === 'class' || type === 'list' ? '' : plainText(value);
  switch (type) {
    case 'class':
    case 'list':
      return { type, value: readProperties(value, depth + 1) };
    case 'bool':
      return { type, value: ['true', '1'].includes(text.toLowerCase()) };
    case 'int':
    case 'float':
    case 'object':
      if (Number.isFinite(Number(text))) return { type, value: Number(text) + 0 };
      return { type: 'string', value: text } as const;
    default:
      return { type, value: type === 'color' ? (readColor(text) ?? text) : text };
  }
}

/** From a list of typed entries, or from an object of bare values as classes and old files have. */
export function readProperties(data: unknown, depth = 0): Property[] {
  if (depth > MAX_PROPERTY_DEPTH) {
    throw new Refusal(`Its properties are nested deeper than the limit of ${MAX_PROPERTY_DEPTH}.`);
  }
  const entries: unknown[] = isJsonObject(data)
    ? Object.entries(data).map(([name, value]) => ({ name, value }))
    : [data].flat();
  return entries.filter(isJsonObject).map(({ name, type, value, propertytype }) => {
    const known = PROPERTY_TYPES.find((each) => each === type) ?? typeOfValue(value);
    const property = { name: plainText(name), ...typedValue(known, value, depth) };
    return propertytype ? { ...property, typeName: plainText(propertytype) } : property;
  });
}

/** Those of `own`, after the inherited ones that it does not replace. */
export function inherit(inherited: readonly Property[], own: readonly Property[]): Property[] {
  const names = new Set(own.map(({ name }) => name));
  return [...inherited.filter(({ name }) => !names.has(name)), ...own];
}

export function writtenValue({ type, value }: Property): Property['value'] {
  const color = type === 'color' && typeof value === 'string' ? parseColor(value) : null;
  return color ? writeColor(color.padEnd(9, 'f')) : value;
}
