import type { Part, Scalars } from '../document.ts';
import { toJson } from '../to-json.ts';
import { toXml } from '../to-xml.ts';
import { entry, JSON_SYNTAX } from './json-syntax.ts';
import type { Node, Syntax } from './syntax.ts';
import { elementsIn, XML } from './xml-syntax.ts';

// Reads and edits Tiled's XML and its JSON alike.

export const isXml = ({ text }: Node) => text.startsWith('<');
const syntaxOf = (node: Node): Syntax => (isXml(node) ? XML : JSON_SYNTAX);

export function rootOf(file: string): Node {
  const text = file.trim();
  if (text.startsWith('<')) return elementsIn(file).elements[0]!;
  return { name: '', space: file.slice(0, file.indexOf('{')), label: '', text };
}

/** A file's text with another root. Its line endings stay, and it says that it is UTF-8. */
export function withRoot(file: string, root: Node): string {
  const old = rootOf(file);
  const prolog = old.space!.replace(/(<\?xml[^>]*encoding=["'])(?!utf-8)[^"']*/i, '$1UTF-8');
  const isRewritten = root.text !== old.text && file.includes('\r\n');
  const text = isRewritten ? root.text.replaceAll(/\r?\n/g, '\r\n') : root.text;
  return prolog + text + file.slice(old.space!.length + old.text.length);
}

export const membersOf = (node: Node) => syntaxOf(node).members(node);
export const memberOf = (node: Node, name: string) =>
  membersOf(node).find((member) => member.name === name);

/** A number or a word, without its quotes. */
export const valueOf = (node: Node, name: string) =>
  memberOf(node, name)?.text.replace(/^["']([^]*)["']$/, '$1');

export function withMembers(node: Node, members: readonly Node[]): Node {
  return { ...node, text: syntaxOf(node).withMembers(node, members) };
}

/** A node that is yet to be given its place and its indent. */
export const unplaced = (node: Node): Node => ({ ...node, space: null });

/** Sets members by name, where they stand or at the end. An undefined one is removed. */
export function withNamed(node: Node, named: Readonly<Record<string, Node | undefined>>): Node {
  const old = membersOf(node);
  const kept = old.flatMap((member) => {
    if (!Object.hasOwn(named, member.name)) return member;
    const next = named[member.name];
    return next ? { ...member, text: next.text } : [];
  });
  const added = Object.values(named).flatMap((member) =>
    member && !old.some(({ name }) => name === member.name) ? member : [],
  );
  return orSame(node, old, [...kept, ...added]);
}

export function withValues(node: Node, values: Scalars): Node {
  const named = Object.entries(values).map(
    ([name, value]) =>
      [name, value === undefined ? undefined : syntaxOf(node).scalar(name, value)] as const,
  );
  return named.length === 0 ? node : withNamed(node, Object.fromEntries(named));
}

function orSame(node: Node, old: readonly Node[], members: readonly Node[]): Node {
  const isSame =
    old.length === members.length && old.every(({ text }, at) => text === members[at]!.text);
  return isSame ? node : withMembers(node, members);
}

/** JSON has an array under each of these keys, and XML has children with these tags. */
const LISTS = {
  tilesets: ['tileset'],
  tiles: ['tile'],
  layers: ['layer', 'objectgroup', 'imagelayer', 'group'],
  objects: ['object'],
  chunks: ['chunk'],
};
type List = keyof typeof LISTS;

const isOf = (list: List) => (member: Node) => !member.label && LISTS[list].includes(member.name);

export function listOf(node: Node, list: List): Node[] {
  if (isXml(node)) return membersOf(node).filter(isOf(list));
  const array = memberOf(node, list);
  return array && /^[[{]/.test(array.text) ? membersOf(array) : [];
}

export function withList(node: Node, list: List, items: readonly Node[]): Node {
  if (!isXml(node)) {
    const array = memberOf(node, list) ?? entry(list, '[]');
    const next = orSame(array, membersOf(array), items);
    return next === array ? node : withNamed(node, { [list]: next });
  }
  const old = membersOf(node);
  const last = old.findLastIndex(isOf(list));
  // Tiled has to know a map's tilesets before it reads the layers.
  const firstLayer = list === 'tilesets' ? old.findIndex(isOf('layers')) : -1;
  const end = last >= 0 ? last + 1 : firstLayer >= 0 ? firstLayer : old.length;
  let used = 0;
  const refilled = old
    .slice(0, end)
    .flatMap((member) => (isOf(list)(member) ? (items[used++] ?? []) : member));
  return orSame(node, old, [...refilled, ...items.slice(used), ...old.slice(end)]);
}

/** A part as the ordinary export writes it, in the syntax of `like`. */
export function written(like: Node, part: Part, list?: List): Node {
  const map = list ? { values: {}, [list]: [part] } : part;
  const root = rootOf(isXml(like) ? toXml(map) : toJson(map));
  return list ? unplaced(listOf(root, list)[0]!) : root;
}
