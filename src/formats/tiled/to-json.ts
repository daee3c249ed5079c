import type { Property } from '../../model/values.ts';
import type { Part } from './document.ts';
import { writtenValue } from './properties.ts';

/** A class's members are bare values, while a list's items keep their types. */
function valueOf(property: Property): unknown {
  const value = writtenValue(property);
  if (typeof value !== 'object') return value;
  if (property.type === 'list') return value.map((item) => ({ ...entryOf(item), name: undefined }));
  return Object.fromEntries(value.map((member) => [member.name, valueOf(member)]));
}

function entryOf(property: Property) {
  const { name, type, typeName } = property;
  return { name, type, propertytype: typeName, value: valueOf(property) };
}

function jsonOf({ values, properties, image, shape, gids, ...nested }: Part): object {
  return {
    ...values,
    ...image,
    ...nested,
    ...(shape && { [shape]: true }),
    properties: properties?.length ? properties.map(entryOf) : undefined,
    data: gids && Array.from(gids),
    tiles: nested.tiles?.map(jsonOf),
    objectgroup: nested.objectgroup && { type: 'objectgroup', ...jsonOf(nested.objectgroup) },
    wangsets: nested.wangsets?.map(jsonOf),
    colors: nested.colors?.map(jsonOf),
    tilesets: nested.tilesets?.map(jsonOf),
    layers: nested.layers?.map((layer) => ({ x: 0, y: 0, ...jsonOf(layer) })),
    objects: nested.objects?.map(jsonOf),
  };
}

export function toJson(map: Part): string {
  return `${JSON.stringify({ type: 'map', ...jsonOf(map) })}\n`;
}
