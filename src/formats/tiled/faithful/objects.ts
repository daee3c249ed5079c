import { edit } from '../../../model/draft.ts';
import { getLevel, getRoom, levelTilexes } from '../../../model/lookup.ts';
import type { Game, Tilex } from '../../../model/records.ts';
import { allRecords } from '../../../model/table.ts';
import type { Layer, Part } from '../document.ts';
import { backdropOf } from '../layer-writer.ts';
import type { Baseline } from './baseline.ts';
import { merged } from './merge.ts';
import { isXml, listOf, memberOf, unplaced, withList, withValues, written } from './nodes.ts';
import type { Node } from './syntax.ts';
import type { Comparison } from './version.ts';

/**
 * A copy of an object has its original's id. Here the one most like the original keeps it, and all
 * other items get ids that the map has never used.
 */
export function withObjectIds(game: Game, levelId: number, baseline: Baseline) {
  const originals = new Map(allRecords(baseline.game.tilexes).map((it) => [it.objectId, it]));
  const likeness = (tilex: Tilex) => {
    const original = tilex.objectId === undefined ? undefined : originals.get(tilex.objectId);
    if (original?.item?.type !== tilex.item?.type || !original) return 0;
    const isHome =
      getRoom(game, tilex.room).sourceLayer === getRoom(baseline.game, original.room).sourceLayer;
    return (
      1 + 2 * Number(isHome) + Number(tilex.row === original.row && tilex.col === original.col)
    );
  };
  const level = getLevel(game, levelId);
  const backdrops = new Set(level.rooms.filter((id) => backdropOf(game, getRoom(game, id))));
  const items = levelTilexes(game, level)
    .filter(({ item, room }) => item && !backdrops.has(room))
    .toSorted((a, b) => a.id - b.id);
  const heirs = new Map<number | undefined, Tilex>();
  for (const tilex of items) {
    const rival = heirs.get(tilex.objectId);
    if (likeness(tilex) > (rival ? likeness(rival) : 0)) heirs.set(tilex.objectId, tilex);
  }
  let next = baseline.map.nextobjectid;
  for (const id of originals.keys()) next = Math.max(next, (id ?? 0) + 1);
  const firstNewId = next;
  const numbered = edit(game, (draft) => {
    for (const tilex of items) {
      if (heirs.get(tilex.objectId) !== tilex) draft.tilexes.put({ ...tilex, objectId: next++ });
    }
  });
  return { game: numbered, firstNewId, nextObjectId: next };
}

export interface SourceObject {
  readonly node: Node;
  readonly base: Part;
  readonly layer: number;
  /** Its place in that layer's text. */
  readonly place: number;
}

/** The source's objects by id, from the nodes of its layers. */
export function sourceObjects(layers: readonly Node[], { baseline, before }: Comparison) {
  const parts = before.layers.flatMap(({ part }) => part.objects ?? []);
  const bases = new Map(parts.map((part) => [part.values.id, part]));
  const found = new Map<unknown, SourceObject>();
  baseline.extras.forEach(({ objects }, layer) => {
    const nodes = objects.length > 0 ? listOf(layers[layer]!, 'objects') : [];
    objects.forEach(({ id }, place) => {
      found.set(id, { node: nodes[place]!, base: bases.get(id)!, layer, place });
    });
  });
  return found;
}

/** Tiled leaves these out of its XML. */
const UNSTATED = { name: '', type: '', width: 0, height: 0, rotation: 0, visible: true };

function withoutUnstated(node: Node, { values }: Part, among: (name: string) => boolean): Node {
  if (!isXml(node) || memberOf(node, 'template')) return node;
  const plain = Object.entries(UNSTATED).filter(
    ([name, value]) => values[name] === value && among(name),
  );
  return withValues(node, Object.fromEntries(plain.map(([name]) => [name, undefined])));
}

/** Whether a property was taken away that the source does not hold itself. */
export function losesInherited(node: Node, base: Part, ours: Part): boolean {
  const kept = new Set(ours.properties?.map(({ name }) => name));
  const gone = base.properties?.filter(({ name }) => !kept.has(name)) ?? [];
  if (gone.length === 0) return false;
  const textWith = (properties: Part['properties']) => written(node, { values: {}, properties });
  return gone.some((property) => {
    const [had, has] = [textWith([property]), textWith([])];
    return merged(node, had, has).text === merged(node, has, has).text;
  });
}

export const INHERITED_LOSS =
  'Deleting a property that comes from a template or a group: it stays.';

function editedObject({ node, base }: SourceObject, ours: Part, comparison: Comparison): Node {
  if (JSON.stringify(base) === JSON.stringify(ours)) return node;
  const differs = (name: string) => base.values[name] !== ours.values[name];
  if (differs('gid')) comparison.writtenGids.add(Number(ours.values.gid));
  if (losesInherited(node, base, ours)) comparison.lost.add(INHERITED_LOSS);
  // Tiled takes an instance's size from its template unless both sides are stated.
  const size = (differs('width') || differs('height')) && { width: undefined, height: undefined };
  // Tiled 1.9 alone calls the type a class.
  const saysClass = memberOf(node, 'class') !== undefined;
  const [was, now] = [{ ...base, values: { ...base.values, ...size } }, ours].map((part) => {
    const { type, ...values } = part.values;
    return written(
      node,
      saysClass ? { ...part, values: { ...values, class: type } } : part,
      'objects',
    );
  });
  return withoutUnstated(merged(node, was!, now!), ours, differs);
}

/** An object layer with our objects. `layer` is its number in the source, if it has one. */
export function withObjects(
  node: Node,
  { objects = [] }: Layer,
  layer: number | null,
  sources: ReadonlyMap<unknown, SourceObject>,
  comparison: Comparison,
): Node {
  const placeOf = ({ values }: Part) => {
    const source = sources.get(values.id);
    return source?.layer === layer ? source.place : Number.MAX_SAFE_INTEGER;
  };
  // Other layers are drawn from the top down, whatever the order of their text.
  const isOrdered = layer === null || comparison.baseline.layers[layer]!.draworder === 'index';
  const ordered = isOrdered ? objects : objects.toSorted((a, b) => placeOf(a) - placeOf(b));
  const nodes = ordered.map((ours) => {
    const source = sources.get(ours.values.id);
    if (source) {
      const edited = editedObject(source, ours, comparison);
      return source.layer === layer ? edited : unplaced(edited);
    }
    comparison.writtenGids.add(Number(ours.values.gid ?? 0));
    return withoutUnstated(written(node, ours, 'objects'), ours, () => true);
  });
  return withList(node, 'objects', nodes);
}
