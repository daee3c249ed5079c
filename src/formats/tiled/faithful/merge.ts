import { isXml, membersOf, unplaced, valueOf, withMembers } from './nodes.ts';
import type { Node } from './syntax.ts';
import { CONTENT, indented } from './xml-syntax.ts';

/** The field that tells the members of a list apart, by their tag or by the key of their array. */
const IDENTITIES = new Map([
  ['property', 'name'],
  ['properties', 'name'],
  ['tile', 'id'],
  ['tiles', 'id'],
  ['wangtile', 'tileid'],
  ['wangtiles', 'tileid'],
]);

/** These are written only while they hold something, and the source's may hold more than ours. */
const HOLDERS = new Set(['properties', 'tiles', 'tile']);

/** What a member is: its own name, or in a JSON array the array's. */
const kindOf = (member: Node, parent: Node) =>
  member.name ||
  (parent.name === 'tiles' ? 'tile' : parent.name === 'properties' ? 'property' : '');

function byKey(parent: Node): Map<string, Node> {
  const counts = new Map<string, number>();
  return new Map(
    membersOf(parent).map((member) => {
      const field = /^[<{]/.test(member.text) && IDENTITIES.get(member.name || parent.name);
      const key = `${member.name} ${field ? (valueOf(member, field) ?? '') : ''}`;
      counts.set(key, (counts.get(key) ?? 0) + 1);
      return [`${key} ${counts.get(key)}`, member];
    }),
  );
}

const isIdentity = ({ name }: Node) => name === 'id';
const emptied = (node: Node) => withMembers(node, membersOf(node).filter(isIdentity));
const hasMembers = ({ name, text }: Node) => name !== CONTENT && /^(<|\{|\[\s*[{\]])/.test(text);

function replaced(source: Node, ours: Node): Node {
  return { ...source, text: isXml(ours) ? indented(ours.text, source.space) : ours.text };
}

function mergedMember(kind: string, source?: Node, base?: Node, ours?: Node): Node | undefined {
  const isHolder = HOLDERS.has(kind);
  if (!source) {
    // What the base has and the source lacks is inherited, and only its changes are written.
    const own = ours && base && isHolder ? merged(emptied(ours), base, ours) : ours;
    return own && (!isHolder || membersOf(own).length > 0) ? unplaced(own) : undefined;
  }
  if (ours && kind === 'property') return replaced(source, ours);
  if (ours) return merged(source, base ?? (isHolder ? emptied(ours) : null), ours);
  if (!isHolder) return undefined;
  const rest = merged(source, base!, emptied(base!));
  return membersOf(rest).every(isIdentity) ? undefined : rest;
}

/** As Tiled has them: tiles go by id, any other child follows its like, and properties are first. */
function placeFor(members: readonly Node[], added: Node, parent: Node): number {
  const field = IDENTITIES.get(added.name || parent.name);
  const number = (node: Node) =>
    field && field !== 'name' && node.name === added.name ? Number(valueOf(node, field)) : NaN;
  const own = /^[<{]/.test(added.text) ? number(added) : NaN;
  const next = Number.isNaN(own) ? -1 : members.findIndex((member) => number(member) > own);
  if (next >= 0) return next;
  const like = members.findLastIndex(({ name }) => name === added.name);
  if (like >= 0) return like + 1;
  return isXml(added) && added.name === 'properties' ? 0 : members.length;
}

/**
 * A three-way merge. `base` is what we write for the source as it was read, and `ours` is what we
 * write now. Only their differences reach the source, so all that we do not understand stays.
 */
export function merged(source: Node, base: Node | null, ours: Node): Node {
  if (base?.text === ours.text) return source;
  const isAlike = source.text[0] === ours.text[0] && [source, ours].every(hasMembers);
  if (!base || !isAlike || !hasMembers(base)) return replaced(source, ours);

  const [kept, before, after] = [byKey(source), byKey(base), byKey(ours)];
  const added: Node[] = [];
  for (const key of new Set([...before.keys(), ...after.keys()])) {
    const [was, now] = [before.get(key), after.get(key)];
    if (was?.text === now?.text) continue;
    const next = mergedMember(kindOf((was ?? now)!, ours), kept.get(key), was, now);
    if (!next) kept.delete(key);
    else if (kept.has(key)) kept.set(key, next);
    else added.push(next);
  }
  const members = [...kept.values()];
  for (const member of added) members.splice(placeFor(members, member, source), 0, member);
  return withMembers(source, members);
}
