import type { Point } from '../../grid/cell.ts';
import type { Property } from '../../model/values.ts';
import { element, escapeXml, XML_DECLARATION, type Attributes } from '../output/xml.ts';
import type { Image, Part, Scalars } from './document.ts';
import { writtenValue } from './properties.ts';

const LAYER_NAMES = { tilelayer: 'layer', objectgroup: 'objectgroup', imagelayer: 'imagelayer' };

function attributesOf(values: Scalars): Attributes {
  const numbered = (value: Scalars[string]) => (typeof value === 'boolean' ? Number(value) : value);
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [key, numbered(value)]));
}

function parent(name: string, attributes: Attributes, children: readonly (string | undefined)[]) {
  const inner = children.filter(Boolean).join('\n');
  return element(name, attributes, inner && `\n ${inner.replaceAll(/\n(?= *<)/g, '\n ')}\n`);
}

function propertyXml(property: Property, tag: 'property' | 'item'): string {
  const { name, type, typeName: propertytype } = property;
  const attributes = { name: tag === 'item' ? null : name, type, propertytype };
  const value = writtenValue(property);
  if (typeof value !== 'object') return element(tag, { ...attributes, value: String(value) });
  const members =
    type === 'list' ? value.map((item) => propertyXml(item, 'item')) : [propertiesXml(value)];
  return parent(tag, attributes, members);
}

function propertiesXml(properties: readonly Property[] = []): string {
  const entries = properties.map((property) => propertyXml(property, 'property'));
  return entries.length === 0 ? '' : parent('properties', {}, entries);
}

function imageXml({ image, imagewidth, imageheight, transparentcolor }: Image): string {
  const trans = transparentcolor?.slice(1);
  return element('image', { source: image, trans, width: imagewidth, height: imageheight });
}

function pointsXml(name: string, points: readonly Point[]): string {
  return element(name, { points: points.map(({ x, y }) => `${x},${y}`).join(' ') });
}

function textXml({ text, ...style }: NonNullable<Part['text']>): string {
  return element('text', attributesOf(style), escapeXml(text));
}

function dataXml(gids: Uint32Array, width: number): string {
  const rows = Array.from({ length: gids.length / width }, (_, row) =>
    gids.subarray(row * width, (row + 1) * width).join(),
  );
  return element('data', { encoding: 'csv' }, `\n${rows.join(',\n')}\n`);
}

function partXml(name: string, part: Part): string {
  const frames = part.animation?.map((frame) => element('frame', frame));
  const wangsets = part.wangsets?.map((set) => partXml('wangset', set));
  return parent(name, attributesOf(part.values), [
    part.tileoffset && element('tileoffset', { ...part.tileoffset }),
    part.transformations && element('transformations', attributesOf(part.transformations)),
    ...(part.colors ?? []).map((color) => partXml('wangcolor', color)),
    ...(part.wangtiles ?? []).map((it) => element('wangtile', { ...it, wangid: it.wangid.join() })),
    propertiesXml(part.properties),
    part.image && imageXml(part.image),
    part.objectgroup && partXml('objectgroup', part.objectgroup),
    frames && parent('animation', {}, frames),
    part.shape && element(part.shape),
    part.polygon && pointsXml('polygon', part.polygon),
    part.polyline && pointsXml('polyline', part.polyline),
    part.text && textXml(part.text),
    part.gids && dataXml(part.gids, Number(part.values.width)),
    ...(part.tiles ?? []).map((tile) => partXml('tile', tile)),
    wangsets && parent('wangsets', {}, wangsets),
    ...(part.tilesets ?? []).map((tileset) => partXml('tileset', tileset)),
    ...(part.layers ?? []).map((layer) => partXml(LAYER_NAMES[layer.type], layer)),
    ...(part.objects ?? []).map((object) => partXml('object', object)),
  ]);
}

export function toXml(map: Part): string {
  return `${XML_DECLARATION}\n${partXml('map', map)}\n`;
}
