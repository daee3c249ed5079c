import { encloseBoxes, type Box } from '../../../grid/cell.ts';
import { findPicture } from '../../../model/lookup.ts';
import { poseOf, posedGid, tileIdOf } from '../gids.ts';
import type { Chunk } from '../layer-data.ts';
import { joinChunks } from '../layers.ts';
import { artOfGid } from '../tilesets.ts';
import { withCellText, type Encoding } from './cell-text.ts';
import {
  isXml,
  listOf,
  memberOf,
  unplaced,
  valueOf,
  withList,
  withNamed,
  withValues,
} from './nodes.ts';
import type { Node } from './syntax.ts';
import type { Comparison } from './version.ts';
import { CONTENT } from './xml-syntax.ts';

const CHUNK_SIDE = 16;
const boxOf = ({ x, y, width, height }: Chunk): Box => ({ row: y, col: x, height, width });
const isSame = (a: Uint32Array, b: Uint32Array) => a.every((gid, at) => gid === b[at]);

/** Our cells, but with the source's number wherever that stands for the same, or for no known tile. */
function mergedCells(source: Uint32Array, ours: Uint32Array, comparison: Comparison): Uint32Array {
  const { baseline, after, writtenGids } = comparison;
  const { numbering, game, level } = after;
  const hasSameIds = numbering.placed.every(
    ({ tileset, firstgid, span }) => firstgid === tileset.tiled.firstgid && span === tileset.span,
  );
  const asWritten = (gid: number) => {
    const art = artOfGid(baseline.tilesets, gid);
    if (!art) return hasSameIds || tileIdOf(gid) === 0 ? 0 : null;
    const picture = findPicture(game, art.picture.fileName);
    const id = hasSameIds && picture && numbering.idOf(picture, art.tile);
    return id ? posedGid(id, poseOf(gid, level.grid.kind), level.grid.kind) : null;
  };
  const known = new Map<number, number | null>();
  return ours.map((gid, at) => {
    const old = source[at]!;
    if (old === gid) return gid;
    if (!known.has(old)) known.set(old, asWritten(old));
    if (known.get(old) === gid) return old;
    writtenGids.add(gid);
    return gid;
  });
}

/** Edits what holds a layer's cells: in XML that is its `<data>`, and in JSON the layer itself. */
function withHolder(layer: Node, encoding: Encoding, change: (holder: Node) => Node): Node {
  const stated = {
    encoding: encoding.encoding || undefined,
    compression: encoding.compression || undefined,
  };
  if (!isXml(layer)) return change(withValues(layer, encoding.encoding === 'base64' ? stated : {}));
  const blank = { name: 'data', space: null, label: '', text: '<data/>' };
  return withNamed(layer, { data: change(memberOf(layer, 'data') ?? withValues(blank, stated)) });
}

/** The places of new chunks for the cells that none of the present ones covers. */
function chunksFor(all: Chunk, present: readonly Chunk[]): Box[] {
  const { width = CHUNK_SIDE, height = CHUNK_SIDE } = present[0] ?? {};
  const marks = present.map((chunk) => ({ ...chunk, gids: chunk.gids.map(() => 1) }));
  const covered = joinChunks(marks, boxOf(all));
  const boxes = new Map<string, Box>();
  all.gids.forEach((gid, at) => {
    if (gid === 0 || covered[at]) return;
    const row = Math.floor((all.y + Math.floor(at / all.width)) / height) * height;
    const col = Math.floor((all.x + (at % all.width)) / width) * width;
    boxes.set(`${row} ${col}`, { row, col, height, width });
  });
  return [...boxes.values()];
}

function withChunks(holder: Node, source: readonly Chunk[], all: Chunk, encoding: Encoding): Node {
  const nodes = listOf(holder, 'chunks');
  // An infinite map's layer may still have its cells in one piece, which is then given up.
  const present = source.slice(0, nodes.length);
  const chunks = present.flatMap((chunk, at) => {
    const [box, node] = [boxOf(chunk), nodes[at]!];
    const gids = joinChunks([all], box);
    if (isSame(gids, chunk.gids)) return { box, node };
    const cells = { gids, width: box.width, inPlace: true };
    return gids.some(Boolean) ? { box, node: withCellText(node, cells, encoding) } : [];
  });
  const added = chunksFor(all, present);
  for (const box of added) {
    const [name, text] = isXml(holder) ? ['chunk', '<chunk/>'] : ['', '{}'];
    const place = { x: box.col, y: box.row, width: box.width, height: box.height };
    const blank = withValues({ name, space: null, label: '', text }, place);
    const cells = { gids: joinChunks([all], box), width: box.width, inPlace: false };
    chunks.push({ box, node: unplaced(withCellText(blank, cells, encoding)) });
  }
  if (added.length > 0) chunks.sort((a, b) => a.box.row - b.box.row || a.box.col - b.box.col);
  const bare = withNamed(holder, { data: undefined, tile: undefined, [CONTENT]: undefined });
  const filled = withList(
    bare,
    'chunks',
    chunks.map(({ node }) => node),
  );
  if (isXml(holder) || added.length === 0) return filled;
  const { row, col, height, width } = chunks.map(({ box }) => box).reduce(encloseBoxes);
  return withValues(filled, { startx: col, starty: row, width, height });
}

/** A tile layer with our cells, in its own encoding. One whose cells are the same is left alone. */
export function withCells(
  layer: Node,
  source: {
    readonly chunks: readonly Chunk[];
    readonly encoding: Encoding;
    readonly isNew: boolean;
  },
  ours: Uint32Array,
  comparison: Comparison,
): Node {
  const { baseline, before, after, lost } = comparison;
  const { row, col, height, width } = after.box;
  const old = joinChunks(source.chunks, after.box);
  const gids = mergedCells(old, ours, comparison);
  const isResized = JSON.stringify(after.box) !== JSON.stringify(before.box);
  if (!source.isNew && !isResized && isSame(gids, old)) return layer;

  const { encoding } = source;
  if (encoding.compression === 'zstd') {
    lost.add('Changed layers stay in the Zstandard format, but unpacked until Tiled saves them.');
  }
  if (baseline.map.infinite) {
    const all = { x: col, y: row, width, height, gids };
    return withHolder(layer, encoding, (holder) =>
      withChunks(holder, source.chunks, all, encoding),
    );
  }
  const inPlace = valueOf(layer, 'width') === String(width);
  return withHolder(withValues(layer, { width, height }), encoding, (holder) =>
    withCellText(
      withNamed(holder, { chunk: undefined, chunks: undefined }),
      { gids, width, inPlace },
      encoding,
    ),
  );
}
