import { encloseBoxes, type Box } from '../../grid/cell.ts';
import { tinted } from '../../model/color.ts';
import { parseShape } from '../input/shape.ts';
import type { Chunk } from './layer-data.ts';
import { inherit } from './properties.ts';
import { layerSchema, type TiledLayer, type TiledMap } from './schema.ts';

/** Every layer from back to front, with what its groups add to it worked in. */
export function flattenLayers(
  path: string,
  layers: readonly unknown[],
  group?: TiledLayer,
): TiledLayer[] {
  return layers.flatMap((data, at) => {
    const own = withOldPlace(parseShape(path, layerSchema, data, `layers.${at}`));
    const layer = group ? within(group, own) : own;
    return layer.type === 'group' ? [layer, ...flattenLayers(path, layer.layers, layer)] : [layer];
  });
}

function withOldPlace(layer: TiledLayer): TiledLayer {
  const isOld = layer.type === 'imagelayer' && !layer.offsetx && !layer.offsety;
  return isOld ? { ...layer, offsetx: layer.x, offsety: layer.y } : layer;
}

function within(group: TiledLayer, layer: TiledLayer): TiledLayer {
  return {
    ...layer,
    visible: group.visible && layer.visible,
    locked: group.locked || layer.locked,
    opacity: group.opacity * layer.opacity,
    offsetx: group.offsetx + layer.offsetx,
    offsety: group.offsety + layer.offsety,
    tintcolor: layer.tintcolor ? tinted(layer.tintcolor, group.tintcolor) : group.tintcolor,
    properties: inherit(group.properties, layer.properties),
  };
}

/** Tiled measures an infinite map in blocks of this many cells. It is even, as hexes need. */
const BLOCK = 16;

function usedBlocks({ x, y, width, gids }: Chunk): Box[] {
  const boxes: Box[] = [];
  const block = (at: number) => Math.floor(at / BLOCK) * BLOCK;
  for (let start = 0; start < gids.length; start += width) {
    const line = gids.subarray(start, start + width);
    const first = line.findIndex(Boolean);
    if (first < 0) continue;
    const [col, last] = [block(x + first), block(x + line.findLastIndex(Boolean))];
    boxes.push({ row: block(y + start / width), col, height: BLOCK, width: last - col + BLOCK });
  }
  return boxes;
}

/** The cells of the map that become the Level. */
export function extentOf(map: TiledMap, chunks: readonly Chunk[]): Box {
  const stated = { row: 0, col: 0, height: map.height, width: map.width };
  if (!map.infinite) return stated;
  const used = chunks.flatMap(usedBlocks);
  if (used.length > 0) return used.reduce(encloseBoxes);
  return { ...stated, height: map.height || BLOCK, width: map.width || BLOCK };
}

/** One layer's chunks as one array that covers the extent. It may be a chunk's own array. */
export function joinChunks(chunks: readonly Chunk[], extent: Box) {
  const [only] = chunks;
  const isWhole = ({ x, y, width, height }: Chunk) =>
    x === extent.col && y === extent.row && width === extent.width && height === extent.height;
  if (chunks.length === 1 && isWhole(only!)) return only!.gids;
  const gids = new Uint32Array(extent.height * extent.width);
  for (const chunk of chunks) {
    const from = Math.max(0, extent.col - chunk.x);
    const to = Math.min(chunk.width, extent.col + extent.width - chunk.x);
    if (from >= to) continue;
    for (let line = 0; line < chunk.height; line++) {
      const row = chunk.y + line - extent.row;
      if (row < 0 || row >= extent.height) continue;
      const part = chunk.gids.subarray(line * chunk.width + from, line * chunk.width + to);
      gids.set(part, row * extent.width + chunk.x + from - extent.col);
    }
  }
  return gids;
}
