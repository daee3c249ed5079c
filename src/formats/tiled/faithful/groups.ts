import { isDrawnLayer } from '../load.ts';
import { writeColor } from '../properties.ts';
import type { TiledLayer } from '../schema.ts';
import type { Scalars } from '../document.ts';
import { listOf } from './nodes.ts';
import type { Node } from './syntax.ts';

/** A layer or a group of the source. */
export interface SourceLayer {
  readonly node: Node;
  readonly tiled: TiledLayer;
  readonly parent: SourceLayer | null;
  readonly children: SourceLayer[];
}

/** Every layer and group from back to front, each with its text. */
export function sourceLayers(root: Node, everyLayer: readonly TiledLayer[]): SourceLayer[] {
  const all: SourceLayer[] = [];
  function visit(holder: Node, parent: SourceLayer | null): void {
    for (const node of listOf(holder, 'layers')) {
      const layer = { node, tiled: everyLayer[all.length]!, parent, children: [] };
      all.push(layer);
      parent?.children.push(layer);
      if (layer.tiled.type === 'group') visit(node, layer);
    }
  }
  visit(root, null);
  return all;
}

/** A layer or a group of the map that is written. */
export interface Branch {
  readonly node: Node;
  readonly source: SourceLayer | null;
  /** Its settings with those of its groups worked in: as they were read, and as they are to be. */
  readonly was: Scalars | null;
  readonly wanted: Scalars;
  /** Null for all but a group. */
  readonly children: readonly Branch[] | null;
}

export function settingsOf(layer: TiledLayer): Scalars {
  const { visible, locked, opacity, offsetx, offsety, tintcolor } = layer;
  const tint = tintcolor ? writeColor(tintcolor) : undefined;
  return { visible, locked, opacity, offsetx, offsety, tintcolor: tint };
}

function isWithin(layer: SourceLayer | null, group: SourceLayer): boolean {
  return layer !== null && (layer === group || isWithin(layer.parent, group));
}

function branchOf(source: SourceLayer, children: readonly Branch[] | null): Branch {
  const settings = settingsOf(source.tiled);
  return { node: source.node, source, was: settings, wanted: settings, children };
}

/**
 * The stretch of layers that a group now stands for: the one where its members most outnumber the
 * strangers. A new layer between two members joins them.
 */
function spanOf(branches: readonly Branch[], group: SourceLayer) {
  let best = { start: 0, end: 0, score: 0 };
  let [start, score] = [-1, 0];
  branches.forEach(({ source, children }, at) => {
    if (isWithin(source, group)) {
      if (start < 0) [start, score] = [at, 0];
      if (++score >= best.score) best = { start, end: at + 1, score };
    } else if (children || (source && --score < 0)) start = -1;
  });
  return best;
}

/** Gathers a flat list of layers into the source's groups, as far as their new order allows. */
export function grouped(layers: readonly Branch[], siblings: readonly SourceLayer[]): Branch[] {
  let branches = [...layers];
  for (const group of siblings.filter(({ tiled }) => tiled.type === 'group')) {
    const { start, end } = spanOf(branches, group);
    if (start === end) continue;
    const children = grouped(branches.slice(start, end), group.children);
    branches = branches.toSpliced(start, end - start, branchOf(group, children));
  }
  // Empty groups and layers of unknown kinds are not in the game, and stay after what they followed.
  let place = 0;
  for (const source of siblings) {
    const at = branches.findIndex((branch) => branch.source === source);
    if (at >= 0) place = at + 1;
    else if (!isDrawnLayer(source.tiled.type)) {
      const children = source.tiled.type === 'group' ? grouped([], source.children) : null;
      branches.splice(place++, 0, branchOf(source, children));
    }
  }
  return branches;
}
