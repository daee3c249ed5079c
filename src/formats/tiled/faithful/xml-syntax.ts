import { escapeXml } from '../../output/xml.ts';
import type { Node, Syntax } from './syntax.ts';

// The text has been through the real parser, so it is known to be well formed.

const IGNORED = /<!--[^]*?-->|<!\[CDATA\[[^]*?\]\]>|<\?[^]*?\?>|<!(?:[^>[]|\[[^\]]*\])*>/;
const TAG = /<(\/?)([^\s/>]+)(?:"[^"]*"|'[^']*'|[^>"'])*>/;
const MARKUP = new RegExp(`${IGNORED.source}|${TAG.source}`, 'g');
const ATTRIBUTE = /(\s+)(([^\s=]+)\s*=\s*)("[^"]*"|'[^']*')/g;

/** The name of the member that holds an element's text. */
export const CONTENT = '#text';

/** The outermost elements of a text, and what follows the last of them. */
export function elementsIn(text: string): { elements: Node[]; rest: string } {
  const elements: Node[] = [];
  let [depth, start, done] = [0, 0, 0];
  for (const { 0: tag, 1: closes, 2: name, index } of text.matchAll(MARKUP)) {
    if (name === undefined) continue;
    if (depth === 0) start = index;
    if (closes) depth--;
    else if (!tag.endsWith('/>')) depth++;
    if (depth > 0) continue;
    const space = text.slice(done, start);
    done = index + tag.length;
    elements.push({ name, space, label: '', text: text.slice(start, done) });
  }
  return { elements, rest: text.slice(done) };
}

function split({ text }: Node) {
  const [tag] = TAG.exec(text)!;
  const inner = tag.endsWith('/>') ? '' : text.slice(tag.length, text.lastIndexOf('</'));
  const { elements, rest } = elementsIn(inner);
  const hasContent = elements.length === 0 && rest.trim() !== '';
  return { tag, elements, content: hasContent ? rest : null, rest: hasContent ? '' : rest };
}

const indentOf = (space: string | null) => /\n([ \t]*)$/.exec(space ?? '')?.[1] ?? '';

/** Moves an element's inner lines so that it can stand at an indent. Its last line tells the old one. */
export function indented(text: string, space: string | null): string {
  const old = /\n([ \t]*)<\/[^>]+>$/.exec(text)?.[1];
  if (old === undefined) return text;
  return text.replaceAll(new RegExp(`(?<=>\\r?\\n)${old}(?=[ \\t]*<)`, 'g'), indentOf(space));
}

export const XML: Syntax = {
  members(node) {
    const { tag, elements, content } = split(node);
    const attributes = Array.from(tag.matchAll(ATTRIBUTE), ([, space, label, name, text]) => ({
      name: name!,
      space: space!,
      label: label!,
      text: text!,
    }));
    const inner = content ? [{ name: CONTENT, space: '', label: '', text: content }] : elements;
    return [...attributes, ...inner];
  },

  withMembers(node, members) {
    const { elements, rest } = split(node);
    const indent = indentOf(node.space);
    const line = `\n${elements[0] ? indentOf(elements[0].space) : `${indent} `}`;
    let [start, inner] = [`<${node.name}`, ''];
    for (const { name, space, label, text } of members) {
      if (label) start += (space ?? ' ') + label + text;
      else if (name === CONTENT) inner += text;
      else inner += space === null ? line + indented(text, line) : space + text;
    }
    if (inner === '' && rest.trim() === '') return `${start}/>`;
    const isText = members.some(({ name }) => name === CONTENT);
    const end = isText ? '' : elements.length > 0 ? rest : `\n${indent}`;
    return `${start}>${inner}${end}</${node.name}>`;
  },

  scalar(name, value) {
    const text = escapeXml(String(typeof value === 'boolean' ? Number(value) : value));
    return { name, space: null, label: `${name}=`, text: `"${text}"` };
  },
};
