import type { XmlNode } from '../input/xml.ts';

// Reshapes Tiled's XML into the form of its JSON, so that one reader serves both.

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);

const all = (node: XmlNode | undefined, name: string) =>
  node?.children.filter((child) => child.name === name) ?? [];
const one = (node: XmlNode | undefined, name: string) => all(node, name)[0];

function propertyOf(node: XmlNode): object {
  const { type, value = node.text } = node.attributes;
  if (type === 'class') return { ...node.attributes, value: propertiesOf(node) };
  return { ...node.attributes, value: type === 'list' ? all(node, 'item').map(propertyOf) : value };
}

function propertiesOf(node: XmlNode): object[] {
  return all(one(node, 'properties'), 'property').map(propertyOf);
}

function basics(node: XmlNode) {
  return { ...node.attributes, line: node.line, properties: propertiesOf(node) };
}

function imageOf(node: XmlNode) {
  const image = one(node, 'image');
  const inline = one(image, 'data');
  return {
    image: inline ? `data:;base64,${inline.text}` : image?.attributes.source,
    imagewidth: image?.attributes.width,
    imageheight: image?.attributes.height,
    transparentcolor: image?.attributes.trans,
  };
}

function wangSetOf(node: XmlNode): object {
  return {
    ...basics(node),
    colors: all(node, 'wangcolor').map(basics),
    cornercolors: all(node, 'wangcornercolor').map(basics),
    edgecolors: all(node, 'wangedgecolor').map(basics),
    wangtiles: all(node, 'wangtile').map(basics),
  };
}

function collisionOf(group: XmlNode | undefined) {
  return group && { ...basics(group), objects: all(group, 'object').map(objectOf) };
}

function tilesetOf(node: XmlNode): object {
  return {
    ...basics(node),
    ...imageOf(node),
    tileoffset: one(node, 'tileoffset')?.attributes,
    transformations: one(node, 'transformations')?.attributes,
    wangsets: all(one(node, 'wangsets'), 'wangset').map(wangSetOf),
    terrains: all(one(node, 'terraintypes'), 'terrain').map(basics),
    tiles: all(node, 'tile').map((tile) => ({
      ...basics(tile),
      ...imageOf(tile),
      animation: all(one(tile, 'animation'), 'frame').map((frame) => frame.attributes),
      objectgroup: collisionOf(one(tile, 'objectgroup')),
    })),
  };
}

function pointsOf(node: XmlNode | undefined) {
  const pairs = node?.attributes.points?.split(/\s+/).filter(Boolean);
  return pairs?.map((pair) => pair.split(',')).map(([x, y]) => ({ x, y }));
}

/** What is absent is left out, so that it does not hide the value from a template. */
function objectOf(node: XmlNode): object {
  const text = one(node, 'text');
  const shape = {
    ellipse: one(node, 'ellipse') && true,
    capsule: one(node, 'capsule') && true,
    point: one(node, 'point') && true,
    polygon: pointsOf(one(node, 'polygon')),
    polyline: pointsOf(one(node, 'polyline')),
    text: text && { ...text.attributes, text: text.text },
  };
  return { ...basics(node), ...Object.fromEntries(Object.entries(shape).filter(([, has]) => has)) };
}

function cellsOf(node: XmlNode, encoding: string | undefined) {
  return encoding ? node.text : all(node, 'tile').map((tile) => Number(tile.attributes.gid ?? 0));
}

function dataOf(data: XmlNode | undefined) {
  if (!data) return {};
  const { encoding, compression } = data.attributes;
  const chunks = all(data, 'chunk').map((chunk) => ({
    ...chunk.attributes,
    line: chunk.line,
    data: cellsOf(chunk, encoding),
  }));
  return { encoding, compression, chunks, data: cellsOf(data, encoding), line: data.line };
}

function layersOf(node: XmlNode): object[] {
  return node.children
    .filter((child) => LAYER_TYPES.has(child.name))
    .map((child) => ({
      ...basics(child),
      ...imageOf(child),
      ...dataOf(one(child, 'data')),
      type: LAYER_TYPES.get(child.name),
      objects: all(child, 'object').map(objectOf),
      layers: layersOf(child),
    }));
}

/** A map, a tileset or an object template. */
export function fromXml(root: XmlNode): object {
  if (root.name === 'tileset') return tilesetOf(root);
  const tilesets = all(root, 'tileset').map(tilesetOf);
  const object = one(root, 'object');
  if (root.name === 'template') return { tileset: tilesets[0], object: object && objectOf(object) };
  return { ...basics(root), tilesets, layers: layersOf(root) };
}
