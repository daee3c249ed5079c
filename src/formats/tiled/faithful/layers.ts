import type { Room } from '../../../model/records.ts';
import type { Layer } from '../document.ts';
import { isDrawnLayer } from '../load.ts';
import { withCells } from './cells.ts';
import { SETTING_NAMES, withLayers } from './group-settings.ts';
import { grouped, sourceLayers, type Branch, type SourceLayer } from './groups.ts';
import { merged } from './merge.ts';
import { isXml, valueOf, withValues, written } from './nodes.ts';
import { INHERITED_LOSS, losesInherited, sourceObjects, withObjects } from './objects.ts';
import type { Node } from './syntax.ts';
import type { Comparison, Version } from './version.ts';

/** The area that stands for each of the source's layers. Its copies are new layers. */
function heirsOf({ baseline, after }: Comparison): Map<Room, number> {
  const heirs = new Map<number, Room>();
  for (const { area } of after.layers) {
    const at = area?.sourceLayer;
    const name = at === undefined ? undefined : baseline.layers[at]?.name;
    if (!area || at === undefined || name === undefined) continue;
    const rival = heirs.get(at);
    if (!rival || (rival.name !== name && area.name === name)) heirs.set(at, area);
  }
  return new Map(Array.from(heirs, ([at, area]) => [area, at]));
}

/** An area may be written as several layers, or as one of another kind than it was read from. */
function mainPart({ layers, box }: Version, area: Room, type: string): Layer | null {
  const parts = layers.filter((layer) => layer.area === area).map(({ part }) => part);
  const same = parts.find((part) => part.type === type);
  if (same) return same;
  if (type === 'imagelayer' && area.tilexes.length > 0) return null;
  const { values, properties, type: other } = parts[0]!;
  const offset = { offsetx: area.offset?.x, offsety: area.offset?.y };
  const gids = new Uint32Array(type === 'tilelayer' ? box.height * box.width : 0);
  return { type: other, values: { ...values, ...offset }, properties, gids };
}

/** A layer's name, properties and picture. Its settings and its contents have steps of their own. */
const heading = ({ type, properties, image }: Layer, name: string): Layer => ({
  type,
  values: { name },
  properties,
  image,
});

class LayerMerger {
  nextId: number;
  readonly all: SourceLayer[];
  readonly #drawn: SourceLayer[];
  readonly #objects: ReturnType<typeof sourceObjects>;
  readonly #root: Node;
  readonly #comparison: Comparison;

  constructor(root: Node, comparison: Comparison) {
    const { everyLayer, map } = comparison.baseline;
    this.#root = root;
    this.#comparison = comparison;
    this.all = sourceLayers(root, everyLayer);
    this.#drawn = this.all.filter(({ tiled }) => isDrawnLayer(tiled.type));
    this.#objects = sourceObjects(
      this.#drawn.map(({ node }) => node),
      comparison,
    );
    const ids = this.all.map(({ node }) => Number(valueOf(node, 'id')) || 0);
    this.nextId = ids.reduce((most, id) => Math.max(most, id + 1), map.nextlayerid);
  }

  edited(at: number, area: Room, ours: Layer): Branch {
    const comparison = this.#comparison;
    const { before, baseline } = comparison;
    const source = this.#drawn[at]!;
    const { tiled } = source;
    const oldArea = before.layers.find((layer) => layer.area?.sourceLayer === at)!.area!;
    const base = mainPart(before, oldArea, tiled.type)!;
    const [was, now] = [
      heading(base, oldArea.name),
      heading({ ...ours, type: base.type }, area.name),
    ];
    if (losesInherited(source.node, was, now)) comparison.lost.add(INHERITED_LOSS);
    const asNode = (part: Layer) => written(source.node, part, 'layers');
    let node = merged(source.node, asNode(was), asNode(now));
    if (tiled.type === 'tilelayer') {
      const cells = { chunks: baseline.chunks[at]!, encoding: tiled, isNew: false };
      node = withCells(node, cells, ours.gids!, comparison);
    } else if (tiled.type === 'objectgroup') {
      node = withObjects(node, ours, at, this.#objects, comparison);
    }
    return { node, source, was: base.values, wanted: ours.values, children: null };
  }

  /** A new tile layer is encoded as the map's first one is. */
  added(ours: Layer): Branch {
    const comparison = this.#comparison;
    const { type, properties, image, gids } = ours;
    const own = Object.entries(ours.values).filter(([name]) => !SETTING_NAMES.includes(name));
    const needed = !isXml(this.#root) && { visible: true, opacity: 1 };
    const values = { ...Object.fromEntries(own), id: this.nextId++, ...needed };
    const bare: Layer = { type, values, properties, image };
    let node = written(this.#root, bare, 'layers');
    if (gids) {
      const model = comparison.baseline.layers.find((layer) => layer.type === 'tilelayer');
      const encoding = model ?? { encoding: 'csv', compression: '' };
      node = withCells(node, { chunks: [], encoding, isNew: true }, gids, comparison);
    }
    if (ours.objects) node = withObjects(node, ours, null, this.#objects, comparison);
    return { node, source: null, was: null, wanted: ours.values, children: null };
  }
}

/** The map with its layers edited, added, removed and reordered as the Level's areas were. */
export function withAreas(root: Node, comparison: Comparison): Node {
  const { baseline, after } = comparison;
  const merger = new LayerMerger(root, comparison);
  const firstNewId = merger.nextId;
  const heirs = heirsOf(comparison);
  const branches = after.layers.flatMap(({ part, area }, place): Branch | Branch[] => {
    const at = area ? heirs.get(area) : undefined;
    const main = area && at !== undefined && mainPart(after, area, baseline.layers[at]!.type);
    if (!main) return merger.added(part);
    if (main === part) return merger.edited(at, area, main);
    const isStandIn = !after.layers.some((layer) => layer.part === main);
    const isFirst = after.layers[place - 1]?.area !== area;
    return [
      ...(isStandIn && isFirst ? [merger.edited(at, area, main)] : []),
      ...(area.tilexes.length > 0 ? [merger.added(part)] : []),
    ];
  });
  const outermost = merger.all.filter(({ parent }) => !parent);
  const map = withLayers(root, grouped(branches, outermost));
  return merger.nextId > firstNewId ? withValues(map, { nextlayerid: merger.nextId }) : map;
}
